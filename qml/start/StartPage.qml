import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The page that the window displays while no project is open.
ThemedPane {
    id: page

    required property StartModel model

    focus: true
    padding: 0

    Flickable {
        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        contentHeight: column.y + column.implicitHeight + 24

        ScrollBar.vertical: ScrollBar {
        }

        ColumnLayout {
            id: column

            spacing: 20
            width: Math.min(page.width - 48, 900)
            x: (page.width - width) / 2
            y: Math.max(24, (page.height - implicitHeight) * 0.4)

            RowLayout {
                spacing: 18

                Image {
                    Layout.preferredHeight: 72
                    Layout.preferredWidth: 72
                    source: page.model.logo
                }

                ColumnLayout {
                    spacing: 2

                    Label {
                        font.bold: true
                        font.pixelSize: 32
                        text: "Keepsmith"
                    }

                    SecondaryLabel {
                        Layout.fillWidth: true
                        font.pixelSize: 15
                        text: qsTr("Generate a level, shape it by hand, and the tiles follow.")
                    }
                }
            }

            RowLayout {
                spacing: 10

                PrimaryButton {
                    focus: true
                    objectName: "generateButton"
                    text: qsTr("Generate a Dungeon")
                    onClicked: page.model.generateRequested()
                }

                Button {
                    horizontalPadding: 16
                    padding: 8
                    text: qsTr("New Empty Project")
                    onClicked: page.model.newProjectRequested()
                }

                Button {
                    horizontalPadding: 16
                    padding: 8
                    text: qsTr("Open…")
                    onClicked: page.model.openRequested()
                }

                Button {
                    horizontalPadding: 16
                    padding: 8
                    text: qsTr("Tutorial")
                    onClicked: page.model.tutorialRequested()
                }
            }

            ProjectCardSection {
                cards: page.model.recentProjects
                title: qsTr("Recent projects")
            }

            ProjectCardSection {
                cards: page.model.exampleProjects
                title: qsTr("Examples")
            }
        }
    }
}
