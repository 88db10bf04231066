xorboard_test(frame EACH_ISA)
