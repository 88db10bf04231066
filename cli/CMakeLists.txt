file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(xorboard_cli ${sources})
xorboard_unite_folders(xorboard_cli)
target_include_directories(xorboard_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(xorboard_cli PRIVATE xorboard xorboard_headers xorboard_gmp)
# The program spends its time in the library; a light optimisation halves its build.
target_compile_options(xorboard_cli PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
set_target_properties(xorboard_cli PROPERTIES
  OUTPUT_NAME xorboard RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS xorboard_cli)

# The program writes its own man page and completions, so they cannot fall behind its help.
if(NOT CMAKE_CROSSCOMPILING)
  function(install_manual form folder name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/manual.${form})
    add_custom_command(OUTPUT ${file} COMMAND xorboard_cli manual ${form} > ${file}
                       DEPENDS xorboard_cli)
    add_custom_target(manual_${form} ALL DEPENDS ${file})
    install(FILES ${file} DESTINATION ${folder} RENAME ${name})
  endfunction()
  install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 xorboard.1)
  install_manual(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions xorboard)
  install_manual(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _xorboard)
  install_manual(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d xorboard.fish)
endif()
