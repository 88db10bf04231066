# The shared library libxorboard, which exports the two functions of xorboard.h and nothing else.
add_library(xorboard_c SHARED xorboard.cpp)
add_library(xorboard::c ALIAS xorboard_c)
target_link_libraries(xorboard_c PRIVATE xorboard)
target_include_directories(xorboard_c INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(xorboard_c PROPERTIES
  OUTPUT_NAME xorboard EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  target_sources(xorboard_c PRIVATE exports.def)
  set_target_properties(xorboard_c PROPERTIES PREFIX "")  # as DllImport("xorboard") looks for it
elseif(APPLE)
  target_link_options(xorboard_c PRIVATE
    LINKER:-exported_symbol,_xorboard_ask LINKER:-exported_symbol,_xorboard_free)
else()
  target_link_options(xorboard_c PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
