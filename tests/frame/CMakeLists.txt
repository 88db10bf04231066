# Only the frame's kernels differ between this instruction set and avx2.
list(APPEND instruction_sets vpclmul)
xorboard_test(frame EACH_ISA)
