xorboard_test(lights EACH_ISA LIBRARIES GTest::gmock)
# At -O1 GCC cannot see that a variant's destructor reads only its live member.
target_compile_options(lights_test PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
