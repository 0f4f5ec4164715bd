# The packages keepsmith and keepsmith-dev.

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME keepsmith)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
    "Generate a dungeon, edit its rooms and roads by hand while the tiles follow,
watch crowds play it, and export it as a Tiled map.")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
# Plugins and QML modules are loaded at run time, so dpkg-shlibdeps does not find them.
file(STRINGS packages.txt runtime_packages REGEX "^run ")
list(JOIN runtime_packages " " runtime_packages)
string(REPLACE "run " "" runtime_packages "${runtime_packages}")
string(REPLACE " " ", " CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS "${runtime_packages}")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SUGGESTS tiled)
if(bundled_libstdcxx)
    # CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION would make triggers executable, against policy.
    configure_file(linux/postinst.in postinst @ONLY
        FILE_PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS}) # 0755
    file(GENERATE OUTPUT triggers CONTENT "interest-noawait ${system_libstdcxx_link}\n" NO_SOURCE_PERMISSIONS)
    set(CPACK_DEBIAN_EDITOR_PACKAGE_CONTROL_EXTRA
        ${CMAKE_CURRENT_BINARY_DIR}/postinst ${CMAKE_CURRENT_BINARY_DIR}/triggers)
endif()

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME keepsmith-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "Headers, CMake files and an example for writing Keepsmith's generators in C++.
They require GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, and CMake ${CMAKE_MINIMUM_REQUIRED_VERSION}.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "keepsmith (= ${PROJECT_VERSION}), qt6-base-dev")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_RECOMMENDS "libc6-dev, make")

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(linux/copyright.in copyright)
configure_file(linux/changelog.in changelog)
execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)
set(notices ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ${CMAKE_CURRENT_BINARY_DIR}/copyright)
install(FILES ${notices} DESTINATION share/doc/keepsmith)
install(FILES ${notices} DESTINATION share/doc/keepsmith-dev COMPONENT development)
