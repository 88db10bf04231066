find_library(XORBOARD_M4RI m4ri REQUIRED)
xorboard_bench(gf2 ${XORBOARD_M4RI})
target_include_directories(gf2_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
