xorboard_test(io)
