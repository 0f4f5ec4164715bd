# What a Linux desktop and shell look for.

set(id org.keepsmith.Keepsmith)
install(FILES linux/${id}.desktop DESTINATION share/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES linux/${id}.xml DESTINATION share/mime/packages)
install(FILES linux/completion.bash DESTINATION share/bash-completion/completions RENAME keepsmith)
install(FILES ${icon} DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
foreach(pixels IN ITEMS 48 64 128 256)
    keepsmith_add_icon(${pixels} icon-${pixels}.png)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/icon-${pixels}.png
        DESTINATION share/icons/hicolor/${pixels}x${pixels}/apps RENAME ${id}.png)
endforeach()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/keepsmith)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/keepsmith)

# The man page is the program's own help, so it can be written only once that is built.
set(page ${CMAKE_CURRENT_BINARY_DIR}/keepsmith.1.gz)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_FILE \"${page}\"
    COMMAND bash \"${CMAKE_CURRENT_LIST_DIR}/man-page\" \"$<TARGET_FILE:keepsmith>\" COMMAND gzip -9n)")
install(FILES ${page} DESTINATION share/man/man1)
