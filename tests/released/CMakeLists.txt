file(GLOB programs CONFIGURE_DEPENDS */library.cpp)
foreach(program IN LISTS programs)
  get_filename_component(folder ${program} DIRECTORY)
  get_filename_component(version ${folder} NAME)
  set(name released_${version})

  # For each header, a file that includes it alone and names all that it gave.
  set(sources ${program})
  file(STRINGS ${folder}/headers.txt lines)
  foreach(line IN LISTS lines)
    string(REPLACE " " ";" names "${line}")
    list(POP_FRONT names header)
    list(TRANSFORM names REPLACE ".+" "using xorboard::\\0;  // NOLINT\n")
    string(REPLACE "\n;" "\n" uses "${names}")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${version}/${header}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "#include <xorboard/${header}>\n${uses}")
    list(APPEND sources ${source})
  endforeach()

  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE xorboard)
  add_test(NAME released.${version}.library COMMAND ${name} ${folder}/files)

  if(XORBOARD_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME released.${version}.command
             COMMAND Python3::Interpreter -B ${folder}/command_test.py)
    set_tests_properties(released.${version}.command PROPERTIES
      ENVIRONMENT XORBOARD=$<TARGET_FILE:xorboard_cli>)
  endif()
endforeach()
