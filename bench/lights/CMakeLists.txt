xorboard_bench(lights)
