pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// Edits a list field. Each row has its basic fields side by side and its advanced fields below.
Column {
    id: editor

    required property real labelWidth
    required property FormField field
    required property bool showsAdvanced

    spacing: 3

    RowLayout {
        width: editor.width

        Label {
            Layout.fillWidth: true
            ToolTip.delay: 400
            ToolTip.text: editor.field.help
            ToolTip.visible: hoverHandler.hovered
            text: editor.field.label
            textFormat: Text.PlainText

            HoverHandler {
                id: hoverHandler
            }
        }

        GlyphButton {
            Accessible.name: qsTr("Add a row")
            enabled: rowRepeater.count < editor.field.maximum
            objectName: "addRowButton"
            text: "+"
            onClicked: editor.field.addRowRequested()
        }
    }

    Repeater {
        id: rowRepeater

        model: editor.field.fields

        Column {
            id: row

            required property FormField modelData

            spacing: 3
            width: editor.width - x
            x: 10

            Row {
                spacing: 4

                Repeater {
                    id: basicFieldRepeater

                    model: row.modelData.basicFields

                    FieldEditor {
                        required property FormField modelData

                        field: modelData
                        labelWidth: 0
                        width: Math.floor((row.width - removeButton.width) / basicFieldRepeater.count) - 4
                    }
                }

                GlyphButton {
                    id: removeButton

                    Accessible.name: qsTr("Remove this row")
                    text: "×"
                    onClicked: row.modelData.removeRequested()
                }
            }

            Repeater {
                model: editor.showsAdvanced ? row.modelData.fields : []

                FieldEditor {
                    required property FormField modelData

                    field: modelData
                    labelWidth: editor.labelWidth - row.x
                    visible: modelData.isAdvanced
                    width: row.width
                }
            }
        }
    }
}
