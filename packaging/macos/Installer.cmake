# A disk image with Keepsmith.app, for a build with Homebrew's libraries. Untested.

set(contents Keepsmith.app/Contents)
keepsmith_add_icon(512 keepsmith.icns)
configure_file(macos/Info.plist.in Info.plist)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/keepsmith.icns ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${contents}/Resources)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND bash \"${CMAKE_CURRENT_LIST_DIR}/deploy\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Keepsmith.app\")")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_COMPONENTS_ALL editor)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DMG_VOLUME_NAME Keepsmith)
