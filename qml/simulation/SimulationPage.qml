import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The simulation controls, the population chart, and the agent inspector or the balance report.
ThemedPane {
    id: page

    required property SimulationModel model

    padding: 6

    ColumnLayout {
        anchors.fill: parent
        spacing: 6

        RowLayout {
            spacing: 4

            PrimaryButton {
                Layout.minimumWidth: 76
                objectName: "playButton"
                padding: 4
                text: page.model.isRunning ? qsTr("Pause") : qsTr("Play")
                onClicked: page.model.playOrPauseRequested()
            }

            Button {
                autoRepeat: true
                implicitWidth: implicitContentWidth + 20
                objectName: "stepButton"
                text: qsTr("Step")
                onClicked: page.model.stepRequested()
            }

            Button {
                enabled: page.model.isActive
                implicitWidth: implicitContentWidth + 20
                objectName: "resetSimulationButton"
                text: qsTr("Reset")
                onClicked: page.model.resetRequested()
            }

            PlainTextComboBox {
                Accessible.name: qsTr("Speed")
                currentIndex: page.model.speedIndex
                implicitWidth: 68
                model: page.model.speedLabels
                objectName: "speedComboBox"
                onActivated: index => page.model.speedIndex = index
            }

            Label {
                Layout.fillWidth: true
                Layout.leftMargin: 6
                elide: Text.ElideRight
                font.bold: true
                text: page.model.status
                textFormat: Text.PlainText
            }

            IntegerField {
                enabled: !page.model.isActive
                label: qsTr("Seed")
                objectName: "simulationSeedField"
                text: page.model.seed
                onEdited: text => page.model.seed = text
            }

            PlainTextComboBox {
                Accessible.name: qsTr("Heat map")
                currentIndex: page.model.heatMapIndex
                implicitWidth: 140
                model: [qsTr("No heat map"), qsTr("Traffic"), qsTr("Jams"), qsTr("Deaths")]
                objectName: "heatMapComboBox"
                onActivated: index => page.model.heatMapIndex = index
            }

            Button {
                down: pressed || page.model.isBalanceVisible
                implicitWidth: implicitContentWidth + 20
                objectName: "balanceButton"
                text: qsTr("Balance")
                onClicked: page.model.isBalanceVisible = !page.model.isBalanceVisible
            }
        }

        Item {
            Layout.fillHeight: true
            Layout.fillWidth: true
            clip: true

            SecondaryLabel {
                id: messageLabel

                color: page.model.error === "" ? page.systemPalette.windowText : "#e8554e"
                opacity: page.model.error === "" ? 0.65 : 1
                text: page.model.error || qsTr("Press Play to watch this level's spawners and monsters elect leaders, roam and fight. You can go on editing meanwhile.")
                visible: !page.model.isActive || page.model.error !== ""
                width: detailPane.visible ? detailPane.x - 12 : parent.width
            }

            LineChart {
                height: parent.height - y
                model: page.model.chart
                visible: page.model.isActive
                width: messageLabel.width
                y: messageLabel.visible ? messageLabel.height + 4 : 0
            }

            Item {
                id: detailPane

                anchors.right: parent.right
                height: parent.height
                visible: page.model.isActive || page.model.isBalanceVisible
                width: Math.round(parent.width * 0.59)

                AgentInspector {
                    anchors.fill: parent
                    model: page.model.inspector
                    visible: !page.model.isBalanceVisible
                }

                BalanceReport {
                    anchors.fill: parent
                    model: page.model.balance
                    visible: page.model.isBalanceVisible
                }
            }
        }
    }
}
