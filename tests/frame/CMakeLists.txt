# Only the frame's kernels differ between this instruction set and avx2.
list(APPEND instruction_sets vpclmul)
xorboard_test(frame EACH_ISA)
target_compile_definitions(frame_test PRIVATE
  XORBOARD_KNIGHT_TABLE="${PROJECT_SOURCE_DIR}/examples/survey/knight_nullity.txt")
