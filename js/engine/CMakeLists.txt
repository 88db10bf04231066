# The engine as WebAssembly. js/build configures this folder with emcmake.
cmake_minimum_required(VERSION 3.22)
project(xorboard_js LANGUAGES CXX)
if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "This folder builds with Emscripten: run js/build")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)

# The host's copies of the header libraries serve. Each gets a link in a folder of their own,
# because the host's C library lies beside them.
include(${root}/cmake/Sources.cmake)
set(on_host NO_CMAKE_FIND_ROOT_PATH PATHS /usr/local/include /usr/include /opt/homebrew/include)
xorboard_find_header_libraries(${on_host})
xorboard_find_headers(fmt fmt/format.h include FIND ${on_host})
file(STRINGS ${fmt_folder}/fmt/core.h is_fmt_10 REGEX "define FMT_VERSION 10")
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS ${highway_folder}/hwy ${json_folder}/nlohmann ${utfcpp_folder}/utf8
                        ${fmt_folder}/fmt)
  get_filename_component(name ${folder} NAME)
  file(CREATE_LINK ${folder} ${headers}/${name} SYMBOLIC)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
# What JavaScript never calls is left out, to spare libpng, libjpeg and time.
list(FILTER sources EXCLUDE REGEX "/src/(io/pictures/(heat_map|image|picture|png|scene|tiling|.*_reader)|io/files/screenshot|question/judges/.*|algebra/gf2|system/(windows/.*|cgroups|posix/process))\\.cpp$")
# Only the inner loops are compiled for speed, and the rest for size.
set(fast "/src/(kernels|lights/patterns)/|/src/base/(bit_grid|bits)\\.")
string(APPEND fast "|/src/algebra/(bit_.*|binary_forms|residue_forms)\\.")
string(APPEND fast "|/src/lights/(chase/(grid_planner|stage_runner|shifted_checks)|polynomial/row_.*)\\.")
string(APPEND fast "|/src/lights/(answers/effect|fewest/(enumerate_(binary|fourier)|walsh_columns)|fold/spill|generate/census)\\.")
set(edge_sources ${sources})
list(FILTER edge_sources EXCLUDE REGEX "${fast}")
list(FILTER sources INCLUDE REGEX "${fast}")
add_library(library STATIC ${sources})
add_library(edge STATIC ${edge_sources})
include(${root}/cmake/Unity.cmake)
foreach(target IN ITEMS library edge)
  target_include_directories(${target} PUBLIC ${root}/include PRIVATE ${root}/src)
  target_include_directories(${target} SYSTEM PUBLIC ${headers})
  target_compile_options(${target} PUBLIC -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                         -O2 -DNDEBUG -msimd128 -fwasm-exceptions)
  # Nothing here uses fmt's locales, floats or long doubles. Its versions differ in how to say so.
  target_compile_definitions(${target} PUBLIC FMT_HEADER_ONLY FMT_USE_LOCALE=0
    "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0)
  if(is_fmt_10)
    # From Clang 20, it fails its own check of format strings. The native build checks ours.
    target_compile_definitions(${target} PUBLIC FMT_CONSTEVAL=)
  endif()
  xorboard_unite_folders(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
endforeach()
# Optimizing them as one program takes 30 kB off the download.
target_compile_options(edge PRIVATE -Oz -flto)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9]+[0-9.]+" version "${version}")
set_source_files_properties(${root}/src/kernels/info.cpp PROPERTIES
  COMPILE_DEFINITIONS XORBOARD_VERSION="${version}")

add_executable(engine bridge.cpp)
target_include_directories(engine PRIVATE ${root}/src)
target_compile_options(engine PRIVATE -Oz -flto)
target_link_libraries(engine PRIVATE edge library)
set_target_properties(engine PROPERTIES SUFFIX .js LINK_DEPENDS ${PROJECT_SOURCE_DIR}/imports.js)
# Above -O1 the link runs Binaryen with flags that are too new for the one that conda-forge pairs
# with this Emscripten. So it runs afterwards, with plain ones. A second pass saves a kilobyte.
target_link_options(engine PRIVATE -O1 -msimd128 -fwasm-exceptions --no-entry
  -Wno-version-check -Wl,--strip-debug --js-library=${PROJECT_SOURCE_DIR}/imports.js
  -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sEXPORTED_FUNCTIONS=_ask,_draw,_malloc,_free)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
                OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
set(features simd exception-handling bulk-memory sign-ext nontrapping-float-to-int mutable-globals
             multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(TARGET engine POST_BUILD
  COMMAND ${binaryen}/bin/wasm-opt ${features} -Os -Os engine.wasm -o engine.wasm)
