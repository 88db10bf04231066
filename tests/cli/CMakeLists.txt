# Each file runs the program as a user would.
if(NOT XORBOARD_PROGRAM OR CMAKE_CROSSCOMPILING)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
string(FIND "${CMAKE_CXX_FLAGS}" "-fsanitize" sanitizer_flag)
if(sanitizer_flag GREATER -1)
  set(sanitized XORBOARD_SANITIZED=1)
endif()

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  string(REPLACE "_test" "" name ${name})
  add_test(NAME cli.${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(cli.${name} PROPERTIES
    ENVIRONMENT "XORBOARD=$<TARGET_FILE:xorboard_cli>;${sanitized}")
endforeach()
