xorboard_test(base)
