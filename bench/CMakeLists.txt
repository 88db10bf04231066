file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
add_library(bench_harness STATIC ${harness})
target_include_directories(bench_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(bench_harness PUBLIC xorboard xorboard_internals)
target_compile_definitions(bench_harness PRIVATE XORBOARD_PROGRAM="$<TARGET_FILE:xorboard_cli>"
  XORBOARD_RELEASED="${PROJECT_BINARY_DIR}/released")
add_dependencies(bench_harness xorboard_cli)
# The baselines get every instruction of this machine; the library is built as it ships.
target_compile_options(bench_harness INTERFACE -march=native)

# Makes one benchmark program of the calling folder's sources.
function(xorboard_bench name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_bench ${sources})
  xorboard_unite_folders(${name}_bench)
  target_link_libraries(${name}_bench PRIVATE bench_harness ${ARGN})
  set_target_properties(${name}_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

file(GLOB topics CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(topic IN LISTS topics)
  get_filename_component(folder ${topic} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
