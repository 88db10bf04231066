# The engine as WebAssembly. web/build configures this folder with emcmake.
cmake_minimum_required(VERSION 3.22)
project(xorboard_web LANGUAGES CXX)
if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "This folder builds with Emscripten: run web/build")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
get_filename_component(root ${PROJECT_SOURCE_DIR} DIRECTORY)

# The host's copies of the header libraries serve. Each gets a link in a folder of their own,
# because the host's C library lies beside them.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header IN ITEMS hwy/highway.h fmt/format.h nlohmann/json.hpp utf8/checked.h)
  get_filename_component(library ${header} DIRECTORY)
  find_path(XORBOARD_${library}_INCLUDE ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/local/include /usr/include /opt/homebrew/include PATH_SUFFIXES utf8cpp)
  file(CREATE_LINK ${XORBOARD_${library}_INCLUDE}/${library} ${headers}/${library} SYMBOLIC)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
# What the page never calls is left out, to spare libpng and time.
list(FILTER sources EXCLUDE REGEX "/src/(io/pictures/.*|question/judges/.*|algebra/gf2)\\.cpp$")
# Only the inner loops are compiled for speed, and the rest for size.
set(fast "/src/(kernels|lights/patterns)/|/src/base/(bit_grid|bits)\\.")
string(APPEND fast "|/src/algebra/(bit_.*|binary_forms|residue_forms)\\.")
string(APPEND fast "|/src/lights/(chase/(grid_planner|stage_runner|shifted_checks)|polynomial/row_.*)\\.")
string(APPEND fast "|/src/lights/(answers/effect|fewest/(enumerate_(binary|fourier)|walsh_columns)|fold/spill|generate/census)\\.")
set(edge_sources ${sources})
list(FILTER edge_sources EXCLUDE REGEX "${fast}")
list(FILTER sources INCLUDE REGEX "${fast}")
add_library(library STATIC ${sources})
add_library(edge STATIC ${edge_sources} bridge/fmt.cpp)
include(${root}/cmake/Unity.cmake)
foreach(target IN ITEMS library edge)
  target_include_directories(${target} PUBLIC ${root}/include PRIVATE ${root}/src)
  target_include_directories(${target} SYSTEM PUBLIC ${headers})
  target_compile_options(${target} PUBLIC -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                         -O2 -DNDEBUG -msimd128 -fwasm-exceptions)
  xorboard_unite_folders(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
endforeach()
target_compile_options(edge PRIVATE -Oz)
target_compile_definitions(edge PRIVATE XORBOARD_WITHOUT_HEAPS)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9]+[0-9.]+" version "${version}")
set_source_files_properties(${root}/src/kernels/info.cpp PROPERTIES
  COMPILE_DEFINITIONS XORBOARD_VERSION="${version}")

add_executable(engine bridge/bridge.cpp)
target_include_directories(engine PRIVATE ${root}/src)
target_link_libraries(engine PRIVATE edge library)
set_target_properties(engine PROPERTIES SUFFIX .mjs
                      LINK_DEPENDS ${PROJECT_SOURCE_DIR}/bridge/imports.js)
# Above -O1 the link runs Binaryen, and conda-forge pairs this Emscripten with one too old for it.
target_link_options(engine PRIVATE -O1 -msimd128 -fwasm-exceptions --no-entry
  -Wno-version-check -Wl,--strip-debug -Wl,--compress-relocations
  --js-library=${PROJECT_SOURCE_DIR}/bridge/imports.js
  -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString -sEXPORTED_FUNCTIONS=_ask,_free)
