find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_path(XORBOARD_GMP_INCLUDE gmp.h REQUIRED)
find_library(XORBOARD_GMP_LIBRARY gmp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(xorboard_cli ${sources})
target_include_directories(xorboard_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(xorboard_cli SYSTEM PRIVATE ${XORBOARD_GMP_INCLUDE})
target_link_libraries(xorboard_cli PRIVATE xorboard CLI11::CLI11 fmt::fmt ${XORBOARD_GMP_LIBRARY})
# The program spends its time in the library; a light optimisation halves its build.
target_compile_options(xorboard_cli PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(xorboard_cli PROPERTIES
  OUTPUT_NAME xorboard RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS xorboard_cli)
