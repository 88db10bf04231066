cmake_minimum_required(VERSION 3.22)
project(xorboard VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "An exact, very fast engine for lights puzzles and coin-turning games")

option(XORBOARD_PROGRAM "Build the xorboard program" ${PROJECT_IS_TOP_LEVEL})
option(XORBOARD_TESTS "Build the tests" OFF)
option(XORBOARD_BENCH "Build the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # it fires inside std::string's own operator+
endif()

include(GNUInstallDirs)
add_subdirectory(src)
include(cmake/Install.cmake)

if(XORBOARD_PROGRAM)
  add_subdirectory(cli)
endif()
if(XORBOARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(XORBOARD_BENCH)
  add_subdirectory(bench)
endif()
