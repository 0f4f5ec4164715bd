pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The inspected agent's current goal, and the score of each goal.
Item {
    id: inspector

    required property AgentInspectorModel model

    SystemPalette {
        id: systemPalette
    }

    SecondaryLabel {
        anchors.fill: parent
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Click an agent to see its goal, scores and path.\nLeaders are the darker ones.")
        verticalAlignment: Text.AlignVCenter
        visible: inspector.model.title === ""
    }

    ColumnLayout {
        spacing: 4
        visible: inspector.model.title !== ""
        width: parent.width

        RowLayout {
            Rectangle {
                color: inspector.model.color
                implicitHeight: 12
                implicitWidth: 12
                radius: 6
            }

            Label {
                Layout.fillWidth: true
                elide: Text.ElideMiddle
                font.bold: true
                text: inspector.model.title
                textFormat: Text.PlainText
            }

            Button {
                objectName: "removeAgentButton"
                text: qsTr("Remove")
                onClicked: inspector.model.removeRequested()
            }
        }

        Label {
            Layout.fillWidth: true
            text: inspector.model.goalDescription
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
        }

        Flow {
            Layout.fillWidth: true
            spacing: 3

            Repeater {
                model: inspector.model.goalScores

                Label {
                    id: scoreLabel

                    required property int index
                    required property string modelData

                    color: index === inspector.model.selectedGoalIndex ? systemPalette.highlightedText : systemPalette.text
                    leftPadding: 6
                    padding: 2
                    rightPadding: 6
                    text: modelData

                    background: Rectangle {
                        color: scoreLabel.index === inspector.model.selectedGoalIndex ? systemPalette.highlight : systemPalette.base
                        radius: height / 2
                    }
                }
            }
        }
    }
}
