find_package(GTest REQUIRED)

add_library(test_support STATIC support/main.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC xorboard xorboard_internals GTest::gtest)
# Tests spend their time in the library; a light optimisation halves their build.
target_compile_options(test_support PUBLIC -O1)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(instruction_sets portable neon)
else()
  set(instruction_sets portable avx2 avx512 gfni)
endif()

# Makes one test program of the calling folder's sources. With EACH_ISA it runs once for each
# instruction set, and is skipped at those that the machine lacks.
function(xorboard_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg EACH_ISA "" LIBRARIES)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_test ${sources})
  xorboard_unite_folders(${name}_test)
  target_link_libraries(${name}_test PRIVATE test_support ${arg_LIBRARIES})
  if(NOT arg_EACH_ISA)
    add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
    return()
  endif()
  foreach(isa IN LISTS instruction_sets)
    add_test(NAME ${name}.${isa} COMMAND ${name}_test --gtest_brief=1)
    set_tests_properties(${name}.${isa} PROPERTIES
      ENVIRONMENT XORBOARD_ISA=${isa} SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

file(GLOB topics CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(topic IN LISTS topics)
  get_filename_component(folder ${topic} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
