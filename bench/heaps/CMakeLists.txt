xorboard_bench(heaps)
