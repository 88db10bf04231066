# Makes the target xorboard_gmp, with which the program writes very long numbers in decimal.
# GMP's own build cannot run on Windows, where MSYS2's archive of it is the best to be had.
if(NOT XORBOARD_FETCH STREQUAL all OR CMAKE_HOST_WIN32)
  if(MINGW)
    set(archive libgmp.a)  # in place of a DLL that would have to travel with the program
  endif()
  find_path(XORBOARD_GMP_INCLUDE gmp.h)
  find_library(XORBOARD_GMP_LIBRARY NAMES ${archive} gmp)
  if(XORBOARD_GMP_INCLUDE AND XORBOARD_GMP_LIBRARY)
    add_library(xorboard_gmp INTERFACE)
    target_include_directories(xorboard_gmp SYSTEM INTERFACE ${XORBOARD_GMP_INCLUDE})
    target_link_libraries(xorboard_gmp INTERFACE ${XORBOARD_GMP_LIBRARY})
    return()
  endif()
endif()

enable_language(C)
xorboard_fetch(gmp GMP)
set(built ${PROJECT_BINARY_DIR}/gmp)
find_program(XORBOARD_MAKE NAMES gmake make)

# GMP's own build needs a POSIX shell, make, and paths without spaces.
if(NOT XORBOARD_MAKE OR CMAKE_HOST_WIN32 OR "${source}${built}" MATCHES " ")
  message(STATUS "GMP's own build cannot run here, so mini-gmp serves. It is slow on numbers of "
                 "a million digits and more.")
  configure_file(${source}/mini-gmp/mini-gmp.h ${built}/gmp.h COPYONLY)
  add_library(xorboard_gmp STATIC ${source}/mini-gmp/mini-gmp.c)
  target_compile_options(xorboard_gmp PRIVATE -w)
  target_include_directories(xorboard_gmp SYSTEM INTERFACE ${built})
  return()
endif()

include(ExternalProject)
# Its assembly needs m4, and would be chosen for this processor alone. Its probes are not C23.
set(flags -O2 -std=gnu17)
set(settings --disable-shared --disable-assembly M4=m4-not-needed --with-pic --quiet)
if(CMAKE_CROSSCOMPILING)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpmachine
                  OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND settings --host=${host} CC_FOR_BUILD=cc)
endif()
if(APPLE)
  list(TRANSFORM CMAKE_OSX_ARCHITECTURES PREPEND "-arch " OUTPUT_VARIABLE architectures)
  list(APPEND flags ${architectures})
  if(CMAKE_OSX_SYSROOT)
    list(APPEND flags "-isysroot ${CMAKE_OSX_SYSROOT}")
  endif()
endif()
list(JOIN flags " " flags)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
ExternalProject_Add(xorboard_gmp_build SOURCE_DIR ${source} BINARY_DIR ${built}
  CONFIGURE_COMMAND sh ${source}/configure ${settings} CC=${CMAKE_C_COMPILER} "CFLAGS=${flags}"
  BUILD_COMMAND ${XORBOARD_MAKE} -j${cores} "SUBDIRS=mpn mpz mpq mpf printf scanf rand"
  INSTALL_COMMAND "" BUILD_BYPRODUCTS ${built}/.libs/libgmp.a
  LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)
add_library(xorboard_gmp INTERFACE)
add_dependencies(xorboard_gmp xorboard_gmp_build)
target_include_directories(xorboard_gmp SYSTEM INTERFACE ${built})
target_link_libraries(xorboard_gmp INTERFACE ${built}/.libs/libgmp.a)
