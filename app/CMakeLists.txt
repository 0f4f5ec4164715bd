add_subdirectory(theme_builder)

# The built-in themes are drawn by the build, and read like any user's.
set(theme_files)
foreach(theme IN ITEMS blueprint dungeon overworld)
    foreach(suffix IN ITEMS json png tsx)
        list(APPEND theme_files ${CMAKE_CURRENT_BINARY_DIR}/themes/${theme}.${suffix})
    endforeach()
endforeach()
add_custom_command(OUTPUT ${theme_files}
    COMMAND keepsmith-theme-builder ${CMAKE_CURRENT_BINARY_DIR}/themes
    DEPENDS keepsmith-theme-builder
    COMMENT "Drawing the built-in themes")

file(GLOB files CONFIGURE_DEPENDS resources/icons/*.svg resources/examples/*.keepsmith)
add_library(app_resources OBJECT)
target_link_libraries(app_resources PUBLIC Qt6::Core)
qt_add_resources(app_resources themes PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${theme_files})
qt_add_resources(app_resources files PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR}/resources FILES ${files})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
add_library(app_manual OBJECT)
target_link_libraries(app_manual PUBLIC Qt6::Core)
qt_add_resources(app_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(app_resources TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(app_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs only its plurals.
set(lupdate Qt6::lupdate -I . -locations none -no-obsolete app editor generators model qml ${PROJECT_BINARY_DIR}/strings)
list(FILTER translations EXCLUDE REGEX "_en.ts$")
add_custom_target(update_ts
    COMMAND ${lupdate} -pluralonly -ts translations/keepsmith_en.ts
    COMMAND ${lupdate} -ts ${translations}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

keepsmith_add_directory(app/cli STATIC PCH gui USES editor/files editor/localization editor/scripting)
# These need the generators and Qt Qml, which `keepsmith` must not link, so they form a separate batch.
file(GLOB cli_sources cli/*.cpp)
set_source_files_properties(${cli_sources} PROPERTIES UNITY_GROUP executable)
set_source_files_properties(cli/GenerateCommand.cpp cli/GenerateOptions.cpp cli/GeneratorsCommand.cpp
    cli/ScriptCommand.cpp PROPERTIES UNITY_GROUP module)
set_target_properties(app_cli PROPERTIES UNITY_BUILD_MODE GROUP)
keepsmith_add_directory(app/gui MODULE PCH widgets USES app/cli editor/window LINKS app_manual app_resources)
set_target_properties(app_gui PROPERTIES PREFIX "" OUTPUT_NAME editor
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/keepsmith)

add_executable(keepsmith main.cpp)
set(programs keepsmith)
if(WIN32)
    # A Windows executable uses either the console or the GUI subsystem. Shortcuts start the GUI one.
    add_executable(keepsmithw WIN32 main.cpp)
    list(APPEND programs keepsmithw)
endif()
foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE app_cli app_resources)
    keepsmith_use_pch(${program} gui)
    add_dependencies(${program} app_gui generator_plugins)
endforeach()
if(WIN32)
    add_dependencies(keepsmith keepsmithw)
elseif(LINUX)
    # --as-needed drops Qt Qml. --exclude-libs avoids dynamic lookups of the module's own symbols.
    target_link_options(keepsmith PRIVATE LINKER:--as-needed)
    target_link_options(app_gui PRIVATE LINKER:--exclude-libs,ALL)
endif()
