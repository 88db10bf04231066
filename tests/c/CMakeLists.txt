if(XORBOARD_C)
  add_executable(c_test c_test.cpp)
  target_compile_options(c_test PRIVATE -O0)
  target_link_libraries(c_test PRIVATE xorboard_c GTest::gtest_main Threads::Threads)
  # Windows looks for a DLL in the current folder.
  add_test(NAME c COMMAND c_test --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
  # With glibc, a locale can be compiled for this test alone.
  if(EXISTS /usr/share/i18n/locales/de_DE AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT de_DE.UTF-8/LC_NUMERIC COMMAND localedef -i de_DE -f UTF-8 ./de_DE.UTF-8)
    target_sources(c_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8/LC_NUMERIC)
    set_tests_properties(c PROPERTIES ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
  endif()
endif()
