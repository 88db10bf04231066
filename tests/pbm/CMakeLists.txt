xorboard_test(pbm EACH_ISA)
