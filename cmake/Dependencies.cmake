# Finds each library on the system, or else fetches it. It makes two targets:
#   xorboard_headers    the include folders, for all of our own code
#   xorboard_fetched    if libpng is fetched, its objects and zlib's, which join the library's
# xorboard_packages and xorboard_links name what a program that links the library needs too.
include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake)

find_package(Threads REQUIRED)
set(xorboard_packages Threads)
set(xorboard_links Threads::Threads)
set(xorboard_pc_requires "")
add_library(xorboard_headers INTERFACE)
set(fetched_folders "")
xorboard_find_header_libraries()

if(NOT XORBOARD_FETCH STREQUAL all)
  find_package(fmt 8.1 CONFIG QUIET)
  find_package(PNG 1.6 QUIET)
endif()

if(fmt_FOUND AND NOT XORBOARD_FETCH STREQUAL all)
  target_link_libraries(xorboard_headers INTERFACE fmt::fmt)
  list(APPEND xorboard_packages fmt)
  list(APPEND xorboard_links fmt::fmt)
  string(APPEND xorboard_pc_requires " fmt")
else()
  xorboard_fetch(fmt "fmt 8.1 or later")
  list(APPEND fetched_folders ${source}/include)
  target_compile_definitions(xorboard_headers INTERFACE FMT_HEADER_ONLY)
endif()

if(PNG_FOUND AND NOT XORBOARD_FETCH STREQUAL all)
  target_link_libraries(xorboard_headers INTERFACE PNG::PNG)
  list(APPEND xorboard_packages PNG)
  list(APPEND xorboard_links PNG::PNG)
  string(APPEND xorboard_pc_requires " libpng")
else()
  enable_language(C)
  xorboard_fetch(zlib "zlib, for libpng")
  set(zlib ${source})
  xorboard_fetch(libpng "libpng 1.6")
  set(generated ${PROJECT_BINARY_DIR}/libpng)
  configure_file(${source}/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
  file(GLOB sources ${zlib}/*.c ${source}/png*.c)
  list(FILTER sources EXCLUDE REGEX "/(gz[a-z]*|example|pngtest)\\.c$")
  add_library(xorboard_fetched OBJECT ${sources})
  target_include_directories(xorboard_fetched PRIVATE ${generated} ${zlib})
  target_compile_definitions(xorboard_fetched PRIVATE PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0)
  target_compile_options(xorboard_fetched PRIVATE -w)
  set_target_properties(xorboard_fetched PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  list(APPEND fetched_folders ${zlib} ${source} ${generated})
endif()

# What is fetched comes first, since a folder of the system's may hold too old a copy of it.
target_include_directories(xorboard_headers SYSTEM INTERFACE
  ${fetched_folders} ${highway_folder} ${json_folder} ${utfcpp_folder})
