# Installs the library with its headers, a CMake package and a pkg-config file.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/xorboard)

install(TARGETS xorboard EXPORT xorboardTargets)
install(DIRECTORY include/xorboard TYPE INCLUDE)
install(EXPORT xorboardTargets NAMESPACE xorboard:: DESTINATION ${package_dir})
write_basic_package_version_file(xorboardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/xorboardConfig.cmake ${PROJECT_BINARY_DIR}/xorboardConfigVersion.cmake
        DESTINATION ${package_dir})

# The .pc file finds its prefix from its own place, so `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(cmake/xorboard.pc.in xorboard.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/xorboard.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
