xorboard_test(io)
set_tests_properties(io PROPERTIES TIMEOUT 600)
