xorboard_test(lights EACH_ISA LIBRARIES GTest::gmock)
