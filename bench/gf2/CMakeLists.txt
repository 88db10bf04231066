find_library(XORBOARD_M4RI m4ri REQUIRED)
xorboard_bench(gf2 ${XORBOARD_M4RI})
target_include_directories(gf2_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)

# Two versions of M4RI have the same symbols, so a newer one gets a program of its own.
set(prefixes $ENV{M4RI_PREFIX} $ENV{CONDA_PREFIX})
find_file(XORBOARD_NEWER_M4RI lib/pkgconfig/m4ri.pc PATHS ${prefixes} NO_DEFAULT_PATH)
if(EXISTS ${XORBOARD_NEWER_M4RI})
  file(STRINGS ${XORBOARD_NEWER_M4RI} version REGEX "^Version:")
  string(REGEX REPLACE "^Version: *" "" version "${version}")
  get_filename_component(prefix ${XORBOARD_NEWER_M4RI}/../../.. ABSOLUTE)
  xorboard_bench(gf2_newer -L${prefix}/lib -Wl,-rpath,${prefix}/lib -lm4ri)
  # Only its own headers: the prefix may hold another version of fmt.
  file(COPY ${prefix}/include/m4ri DESTINATION newer)
  target_include_directories(gf2_newer_bench SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/newer)
  target_include_directories(gf2_newer_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(gf2_newer_bench PRIVATE XORBOARD_M4RI_VERSION="${version}")
endif()
