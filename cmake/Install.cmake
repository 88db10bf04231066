# Installs the libraries with their headers and licences, a CMake package and pkg-config files.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/xorboard)

set(libraries xorboard)
set(pc_files xorboard.pc)
if(XORBOARD_C)
  list(APPEND libraries xorboard_c)
  list(APPEND pc_files xorboard-c.pc)
endif()
install(TARGETS ${libraries} EXPORT xorboardTargets)
install(DIRECTORY include/xorboard TYPE INCLUDE PATTERN support EXCLUDE)
install(EXPORT xorboardTargets NAMESPACE xorboard:: DESTINATION ${package_dir})
write_basic_package_version_file(xorboardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/xorboardConfig.cmake.in package/xorboardConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/xorboardConfig.cmake
              ${PROJECT_BINARY_DIR}/xorboardConfigVersion.cmake
        DESTINATION ${package_dir})

# The .pc file finds its prefix from its own place, so `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
foreach(file IN LISTS pc_files)
  configure_file(cmake/${file}.in ${file} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/xorboard)
set(notices licenses/engine licenses/native)
if(WIN32)
  list(APPEND notices licenses/windows)
endif()
install(FILES LICENSE DESTINATION ${doc_dir})
install(FILES licenses/README.md DESTINATION ${doc_dir}/licenses)
install(DIRECTORY ${notices} DESTINATION ${doc_dir}/licenses)
