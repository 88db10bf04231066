# The pinned sources of each library, for a machine that lacks it or has too old a one.
include_guard()
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(XORBOARD_FETCH missing CACHE STRING "Which libraries to download: missing, all or none")
if(NOT XORBOARD_FETCH MATCHES "^(missing|all|none)$")
  message(FATAL_ERROR "XORBOARD_FETCH is '${XORBOARD_FETCH}', but takes missing, all or none")
endif()

# A SOURCE_SUBDIR that is not there keeps the library's own CMake project out of ours.
function(xorboard_pin name sha256)
  FetchContent_Declare(xorboard_${name} URL ${ARGN} URL_HASH SHA256=${sha256} SOURCE_SUBDIR none)
endfunction()

xorboard_pin(highway 07b3c1ba2c1096878a85a31a5b9b3757427af963b1141ca904db2f9f4afe0bc2
  https://github.com/google/highway/archive/refs/tags/1.3.0.tar.gz)
xorboard_pin(fmt 8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0
  https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz)
xorboard_pin(json 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
  https://github.com/nlohmann/json/archive/v3.11.3.tar.gz)
xorboard_pin(utfcpp 6920a6a5d6a04b9a89b2a89af7132f8acefd46e0c2a7b190350539e9213816c0
  https://github.com/nemtrif/utfcpp/archive/v4.0.6.tar.gz)
xorboard_pin(libpng 86a3e4b501f7f50e392c4e456ea158893e9a595b1c63eb88c7bb9f6cf8772dad
  https://downloads.sourceforge.net/project/libpng/libpng16/1.6.59/libpng-1.6.59.tar.gz)
xorboard_pin(libjpeg 3a13a5ba767dc8264bc40b185e41368a80d5d5f945944d1dbaa4b2fb0099f4e5
  https://github.com/libjpeg-turbo/libjpeg-turbo/archive/refs/tags/3.1.3.tar.gz)
xorboard_pin(zlib bb329a0a2cd0274d05519d61c667c062e06990d72e125ee2dfa8de64f0119d16
  https://github.com/madler/zlib/releases/download/v1.3.2/zlib-1.3.2.tar.gz
  https://gnupg.org/ftp/gcrypt/zlib/zlib-1.3.2.tar.gz)
xorboard_pin(gmp a3c2b80201b89e68616f4ad30bc66aee4927c3ce50e33929ca819d5c43538898
  https://ftp.gnu.org/gnu/gmp/gmp-6.3.0.tar.xz
  https://gmplib.org/download/gmp/gmp-6.3.0.tar.xz)

# Sets `source` to the library's folder. `need` says what the system lacks.
function(xorboard_fetch name need)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_XORBOARD_${name} local_copy)
  if(NOT ${local_copy})
    if(XORBOARD_FETCH STREQUAL none)
      message(FATAL_ERROR "xorboard needs ${need}. Install it, or leave out XORBOARD_FETCH=none.")
    endif()
    message(STATUS "xorboard needs ${need}, and downloads it. Without a network, install it, "
                   "or name a folder with its sources in ${local_copy}.")
  endif()
  FetchContent_MakeAvailable(xorboard_${name})
  set(source ${xorboard_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Sets NAME_folder to the include folder of a library of headers: the system's, or else `below` in
# the fetched sources, which also joins `fetched_folders`.
# Where there is a LEAST version, the headers in VERSION_IN define its PARTS.
function(xorboard_find_headers name header below)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" LEAST "PARTS;VERSION_IN;FIND")
  string(TOUPPER XORBOARD_${name}_INCLUDE found)
  if(NOT XORBOARD_FETCH STREQUAL all)
    find_path(${found} ${header} ${arg_FIND})
  endif()
  set(usable ${${found}})
  set(need ${name})
  if(arg_LEAST)
    set(need "${name} ${arg_LEAST} or later")
    set(text "")
    foreach(file IN LISTS arg_VERSION_IN)
      if(EXISTS ${usable}/${file})
        file(STRINGS ${usable}/${file} lines REGEX "^#define [A-Z_]+ +[0-9]+")
        string(APPEND text "${lines};")
      endif()
    endforeach()
    set(version "")
    foreach(part IN LISTS arg_PARTS)
      string(REGEX MATCH "define ${part} +([0-9]+)" line "${text}")
      list(APPEND version ${CMAKE_MATCH_1})
    endforeach()
    list(JOIN version . version)
    if(usable AND "${version}" VERSION_LESS arg_LEAST)
      string(APPEND need " (not the one in ${usable})")
      set(usable "")
    endif()
  endif()
  if(NOT usable OR XORBOARD_FETCH STREQUAL all)
    xorboard_fetch(${name} "${need}")
    set(usable ${source}/${below})
    set(fetched_folders ${fetched_folders} ${usable} PARENT_SCOPE)
  endif()
  set(${name}_folder ${usable} PARENT_SCOPE)
endfunction()

# Sets highway_folder, json_folder and utfcpp_folder. Arguments go to find_path. Highway serves as
# headers alone: kernels/isa.cpp does the choosing, so that XORBOARD_ISA leaves other users of
# Highway in the same process undisturbed.
macro(xorboard_find_header_libraries)
  xorboard_find_headers(highway hwy/highway.h . LEAST 1.0.3 PARTS HWY_MAJOR HWY_MINOR HWY_PATCH
    VERSION_IN hwy/highway.h hwy/base.h FIND ${ARGN})
  xorboard_find_headers(json nlohmann/json.hpp include LEAST 3.10
    PARTS NLOHMANN_JSON_VERSION_MAJOR NLOHMANN_JSON_VERSION_MINOR
    VERSION_IN nlohmann/json.hpp nlohmann/detail/abi_macros.hpp FIND ${ARGN})
  xorboard_find_headers(utfcpp utf8/checked.h source FIND PATH_SUFFIXES utf8cpp ${ARGN})
endmacro()
