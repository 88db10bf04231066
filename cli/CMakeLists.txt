file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(xorboard_cli ${sources})
target_link_libraries(xorboard_cli PRIVATE xorboard)
set_target_properties(xorboard_cli PROPERTIES
  OUTPUT_NAME xorboard RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS xorboard_cli)
