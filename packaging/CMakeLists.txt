# What `cmake --install` lays out. Every path within it is relative, so the prefix can be moved.

set(bin bin)
set(lib lib)
set(origin $ORIGIN)
if(APPLE)
    set(bin Keepsmith.app/Contents/MacOS)
    set(lib Keepsmith.app/Contents/lib)
    set(origin @loader_path)
endif()

get_property(plugins GLOBAL PROPERTY KEEPSMITH_PLUGINS)
set_target_properties(keepsmith PROPERTIES INSTALL_RPATH ${origin}/../lib/keepsmith)
set_target_properties(app_gui model generators_api PROPERTIES INSTALL_RPATH ${origin})
set_target_properties(${plugins} PROPERTIES INSTALL_RPATH ${origin}/..)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
install(TARGETS keepsmith DESTINATION ${bin})
install(TARGETS app_gui DESTINATION ${lib}/keepsmith)
install(TARGETS model generators_api EXPORT KeepsmithTargets
    RUNTIME DESTINATION ${bin}
    LIBRARY DESTINATION ${lib}/keepsmith
    ARCHIVE DESTINATION lib/keepsmith COMPONENT development
    INCLUDES DESTINATION include/keepsmith)
install(TARGETS ${plugins} DESTINATION ${lib}/keepsmith/generators)
install(DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/keepsmith/generators DESTINATION ${lib}/keepsmith
    FILES_MATCHING PATTERN *.js PATTERN *.json)

install(TARGETS plugin_api_headers
    FILE_SET HEADERS DESTINATION include/keepsmith COMPONENT development
    FILE_SET generated_headers DESTINATION include/keepsmith COMPONENT development)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/generators/examples DESTINATION share/keepsmith COMPONENT development)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(KeepsmithConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT KeepsmithTargets NAMESPACE Keepsmith:: DESTINATION lib/cmake/Keepsmith COMPONENT development)
install(FILES KeepsmithConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/KeepsmithConfigVersion.cmake
    DESTINATION lib/cmake/Keepsmith COMPONENT development)

add_executable(keepsmith-icon icon/main.cpp)
target_link_libraries(keepsmith-icon PRIVATE Qt6::Gui)
set(icon ${PROJECT_SOURCE_DIR}/app/resources/icons/keepsmith.svg)

# Renders the icon at `pixels` by `pixels` to `file` in the current binary directory.
function(keepsmith_add_icon pixels file)
    add_custom_command(OUTPUT ${file} COMMAND keepsmith-icon ${icon} ${pixels} ${file}
        DEPENDS keepsmith-icon ${icon})
    add_custom_target(icon_${pixels} DEPENDS ${file})
    add_dependencies(keepsmith icon_${pixels})
endfunction()

set(CPACK_PACKAGE_NAME keepsmith)
set(CPACK_PACKAGE_VENDOR "The Keepsmith authors")
set(CPACK_PACKAGE_CONTACT "The Keepsmith authors <keepsmith@example.org>")
if(DEFINED ENV{KEEPSMITH_CONTACT})
    set(CPACK_PACKAGE_CONTACT $ENV{KEEPSMITH_CONTACT})
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for generated and hand-made dungeons")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

if(WIN32)
    include(windows/Installer.cmake)
elseif(APPLE)
    include(macos/Installer.cmake)
else()
    include(linux/Desktop.cmake)
    include(linux/Runtime.cmake)
    include(linux/Debian.cmake)
endif()
include(CPack)
