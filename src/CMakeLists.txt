# What the library's sources, and the tests that look inside it, are compiled with.
add_library(xorboard_internals INTERFACE)
target_include_directories(xorboard_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(xorboard_internals INTERFACE xorboard_headers)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX ^system/posix/)
else()
  list(FILTER sources EXCLUDE REGEX ^system/windows/)
endif()
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
# Its file is libxorboard-cpp.a, since -lxorboard is the shared library of the C interface.
add_library(xorboard STATIC ${sources})
xorboard_unite_folders(xorboard)
if(TARGET xorboard_fetched)
  target_sources(xorboard PRIVATE $<TARGET_OBJECTS:xorboard_fetched>)
endif()
add_library(xorboard::xorboard ALIAS xorboard)
target_compile_features(xorboard PUBLIC cxx_std_20)
target_include_directories(xorboard PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(xorboard PRIVATE $<BUILD_INTERFACE:xorboard_internals> ${xorboard_links})
set_target_properties(xorboard PROPERTIES
  OUTPUT_NAME xorboard-cpp POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(xorboard PRIVATE -fno-semantic-interposition)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  target_compile_options(xorboard PRIVATE -Wno-stringop-overread)  # it takes a view's size for npos
endif()
set_source_files_properties(kernels/info.cpp PROPERTIES
  COMPILE_DEFINITIONS XORBOARD_VERSION="${PROJECT_VERSION}")
# With little optimisation, these take nearly half of the time to compile a folder.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  target_precompile_headers(xorboard PRIVATE <algorithm> <chrono> <functional> <map> <memory>
    <optional> <span> <string> <thread> <variant> <vector> <fmt/format.h>)
endif()
