xorboard_test(question)
