xorboard_bench(coins)
