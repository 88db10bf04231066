xorboard_test(heaps EACH_ISA)
