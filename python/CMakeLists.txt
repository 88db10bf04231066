# The module xorboard._core. pip builds it, through the pyproject.toml above.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(xorboard_python STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(xorboard_python PRIVATE xorboard xorboard_headers)
foreach(runtime IN ITEMS nanobind-static nanobind-static-abi3)
  if(TARGET ${runtime})
    target_compile_options(${runtime} PRIVATE -Wno-shadow)
  endif()
endforeach()
target_compile_definitions(xorboard_python PRIVATE XORBOARD_VERSION="${PROJECT_VERSION}")
set_target_properties(xorboard_python PROPERTIES OUTPUT_NAME _core)
# The loops over an array's cells need the vectoriser, which nanobind's -Os leaves out.
set_source_files_properties(bindings/arrays.cpp bindings/boards.cpp bindings/gf2.cpp
  bindings/packing.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(xorboard_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
  install(TARGETS xorboard_python DESTINATION xorboard COMPONENT wheel)
  install(TARGETS xorboard_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
endif()
