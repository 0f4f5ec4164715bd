# These do not link Qt Widgets.
keepsmith_add_directory(editor/localization STATIC PCH gui)
keepsmith_add_directory(editor/rendering STATIC PCH gui USES model LINKS Qt6::Concurrent)
keepsmith_add_directory(editor/files STATIC PCH gui USES editor/rendering LINKS PNG::PNG)
keepsmith_add_directory(editor/scripting STATIC PCH gui USES generators/host LINKS Qt6::Qml)
keepsmith_add_directory(editor/document STATIC MOC PCH gui USES editor/files)
keepsmith_add_directory(editor/recovery STATIC MOC PCH gui USES editor/document)
keepsmith_add_directory(editor/playback STATIC MOC PCH gui USES editor/document)
keepsmith_add_directory(editor/tools STATIC MOC PCH gui USES editor/playback)
keepsmith_add_directory(editor/view_models STATIC MOC PCH gui USES editor/playback generators/host qml)

keepsmith_add_directory(editor/widgets STATIC MOC PCH widgets USES editor/rendering qml
    LINKS Qt6::QuickWidgets Qt6::Svg Qt6::Widgets)
keepsmith_add_directory(editor/canvas STATIC MOC PCH widgets USES editor/tools LINKS Qt6::Widgets)
keepsmith_add_directory(editor/dialogs STATIC MOC PCH widgets USES editor/document editor/widgets)

# Adds editor/panels/<name>, which may use editor/widgets and the directories in ARGN, but no other
# panel. Only the window uses the panels.
function(keepsmith_add_panel name)
    keepsmith_add_directory(editor/panels/${name} STATIC MOC PCH widgets USES editor/widgets ${ARGN})
    list(APPEND panel_directories editor/panels/${name})
    return(PROPAGATE panel_directories)
endfunction()

keepsmith_add_panel(console editor/document editor/scripting)
keepsmith_add_panel(gallery editor/view_models)
keepsmith_add_panel(generator editor/view_models)
keepsmith_add_panel(layers editor/dialogs editor/tools)
keepsmith_add_panel(levels editor/document)
keepsmith_add_panel(materials editor/tools)
keepsmith_add_panel(prefabs editor/tools)
keepsmith_add_panel(problems editor/dialogs)
keepsmith_add_panel(properties editor/dialogs editor/view_models)
keepsmith_add_panel(simulation editor/view_models)
keepsmith_add_panel(tiles editor/dialogs editor/tools)
keepsmith_add_panel(timeline editor/view_models)

keepsmith_add_directory(editor/window STATIC MOC PCH widgets
    USES editor/canvas editor/dialogs editor/localization editor/recovery ${panel_directories})
