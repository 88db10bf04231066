find_library(XORBOARD_M4RI m4ri)
add_library(gfni_model OBJECT ${PROJECT_SOURCE_DIR}/src/kernels/matrix_product_gfni.cpp)
target_compile_definitions(gfni_model PRIVATE XORBOARD_GFNI_MODEL)
target_compile_options(gfni_model PRIVATE -O1 -Wno-psabi)
target_link_libraries(gfni_model PRIVATE xorboard_internals)
# SIMDe is headers alone, so the host's serves any target. The link leaves its C library behind.
find_path(XORBOARD_SIMDE_INCLUDE simde/x86/gfni.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(CREATE_LINK ${XORBOARD_SIMDE_INCLUDE}/simde ${CMAKE_CURRENT_BINARY_DIR}/headers/simde
     SYMBOLIC COPY_ON_ERROR)
target_include_directories(gfni_model SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers)

xorboard_test(gf2 EACH_ISA LIBRARIES gfni_model)
if(XORBOARD_M4RI AND XORBOARD_PEERS)
  target_compile_definitions(gf2_test PRIVATE XORBOARD_HAS_M4RI)
  target_link_libraries(gf2_test PRIVATE ${XORBOARD_M4RI})
endif()
