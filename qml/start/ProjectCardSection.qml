pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// A heading and a flow of project cards. Hidden if `cards` is empty.
ColumnLayout {
    id: section

    required property string title
    property alias cards: repeater.model

    spacing: 8
    visible: repeater.count > 0

    SystemPalette {
        id: systemPalette
    }

    Label {
        font.bold: true
        font.pixelSize: 16
        text: section.title
    }

    Flow {
        Layout.fillWidth: true
        spacing: 14

        Repeater {
            id: repeater

            AbstractButton {
                id: card

                required property ProjectCard modelData

                Accessible.name: modelData.title
                hoverEnabled: true
                objectName: modelData.title
                padding: 8
                width: 214
                onClicked: modelData.clicked()

                background: Rectangle {
                    border.color: card.hovered || card.visualFocus ? systemPalette.highlight : systemPalette.midlight
                    color: systemPalette.base
                    radius: 6
                }

                contentItem: ColumnLayout {
                    spacing: 3

                    Image {
                        Layout.fillWidth: true
                        Layout.preferredHeight: 116
                        fillMode: Image.PreserveAspectCrop
                        source: card.modelData.thumbnail
                    }

                    Label {
                        Layout.fillWidth: true
                        elide: Text.ElideRight
                        font.bold: true
                        text: card.modelData.title
                        textFormat: Text.PlainText
                    }

                    SecondaryLabel {
                        Layout.fillWidth: true
                        elide: Text.ElideMiddle
                        text: card.modelData.description
                        wrapMode: Text.NoWrap
                    }
                }
            }
        }
    }
}
