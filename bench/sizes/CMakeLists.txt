find_library(XORBOARD_NTL ntl REQUIRED)
xorboard_bench(sizes ${XORBOARD_NTL})
