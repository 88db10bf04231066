if(XORBOARD_PEERS)
  find_library(XORBOARD_NTL ntl REQUIRED)
  xorboard_test(polynomial EACH_ISA LIBRARIES ${XORBOARD_NTL})
endif()
