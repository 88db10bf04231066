# A cross-compiled build has no NTL to compare with.
if(NOT CMAKE_CROSSCOMPILING)
  find_library(XORBOARD_NTL ntl REQUIRED)
  xorboard_test(polynomial EACH_ISA LIBRARIES ${XORBOARD_NTL})
endif()
