# An NSIS installer, for a build with MSYS2's UCRT64 packages. Untested.

keepsmith_add_icon(256 keepsmith.ico)
set(ico ${CMAKE_CURRENT_BINARY_DIR}/keepsmith.ico)
install(FILES ${ico} DESTINATION bin)
install(TARGETS keepsmithw DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND bash \"${CMAKE_CURRENT_LIST_DIR}/deploy\" \"\${CMAKE_INSTALL_PREFIX}\")")

set(CPACK_GENERATOR NSIS)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Keepsmith)
set(CPACK_NSIS_DISPLAY_NAME Keepsmith)
set(CPACK_NSIS_PACKAGE_NAME Keepsmith)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_MUI_ICON ${ico})
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\keepsmith.ico]])
set(CPACK_NSIS_CREATE_ICONS_EXTRA
    [[CreateShortCut '$SMPROGRAMS\$STARTMENU_FOLDER\Keepsmith.lnk' '$INSTDIR\bin\keepsmithw.exe' '' '$INSTDIR\bin\keepsmith.ico']])
set(CPACK_NSIS_DELETE_ICONS_EXTRA [[Delete '$SMPROGRAMS\$MUI_TEMP\Keepsmith.lnk']])
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX 'Software\Classes\.keepsmith' '' 'Keepsmith.Project'
    WriteRegStr SHCTX 'Software\Classes\Keepsmith.Project\DefaultIcon' '' '$INSTDIR\bin\keepsmith.ico'
    WriteRegStr SHCTX 'Software\Classes\Keepsmith.Project\shell\open\command' '' '"$INSTDIR\bin\keepsmithw.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX 'Software\Classes\.keepsmith'
    DeleteRegKey SHCTX 'Software\Classes\Keepsmith.Project'
]])
