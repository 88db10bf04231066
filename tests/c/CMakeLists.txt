if(XORBOARD_C)
  add_executable(c_test c_test.cpp)
  target_compile_options(c_test PRIVATE -O0)
  target_link_libraries(c_test PRIVATE xorboard_c GTest::gtest_main Threads::Threads)
  # Windows looks for a DLL in the current folder.
  add_test(NAME c COMMAND c_test --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
