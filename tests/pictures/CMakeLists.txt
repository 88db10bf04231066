xorboard_test(pictures)
