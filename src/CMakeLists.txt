find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
# Highway serves as headers alone: kernels/isa.cpp does the choosing, so that XORBOARD_ISA
# leaves other users of Highway in the same process undisturbed.
find_path(XORBOARD_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(XORBOARD_UTFCPP_INCLUDE utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)

# What the library's sources, and the tests that look inside it, are compiled with.
add_library(xorboard_internals INTERFACE)
target_include_directories(xorboard_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(xorboard_internals SYSTEM INTERFACE
  ${XORBOARD_HIGHWAY_INCLUDE} ${XORBOARD_UTFCPP_INCLUDE})
target_link_libraries(xorboard_internals INTERFACE nlohmann_json::nlohmann_json fmt::fmt)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(xorboard ${sources})
xorboard_unite_folders(xorboard)
add_library(xorboard::xorboard ALIAS xorboard)
target_compile_features(xorboard PUBLIC cxx_std_20)
target_include_directories(xorboard PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(xorboard PRIVATE
  $<BUILD_INTERFACE:xorboard_internals> fmt::fmt PNG::PNG Threads::Threads)
set_target_properties(xorboard PROPERTIES
  POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(xorboard PRIVATE -fno-semantic-interposition)
endif()
set_source_files_properties(kernels/info.cpp PROPERTIES
  COMPILE_DEFINITIONS XORBOARD_VERSION="${PROJECT_VERSION}")
