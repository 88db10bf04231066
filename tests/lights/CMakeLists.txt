xorboard_test(lights EACH_ISA)
