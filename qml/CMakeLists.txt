file(GLOB models CONFIGURE_DEPENDS models/*)
file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.qml)

qt_add_library(qml_pages STATIC)
set_target_properties(qml_pages PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${models}")
qt_add_qml_module(qml_pages
    URI Keepsmith
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Keepsmith
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    SOURCES ${models}
    QML_FILES ${qml_files})
# The generated registration code includes the headers by file name only.
target_include_directories(qml_pages PRIVATE models)
target_link_libraries(qml_pages PUBLIC Qt6::Quick)
keepsmith_use_pch(qml_pages gui)

add_library(qml INTERFACE)
target_link_libraries(qml INTERFACE qml_pages qml_pagesplugin)
set_target_properties(qml PROPERTIES KEEPSMITH_INCLUDABLE_DIRECTORIES qml)
