xorboard_test(methods EACH_ISA)
