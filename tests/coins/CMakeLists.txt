xorboard_test(coins EACH_ISA)
