xorboard_test(dials)
