xorboard_bench(io)
