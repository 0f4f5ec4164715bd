pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// Playback controls for the recorded stages of a generator run.
ThemedPane {
    id: page

    required property TimelineModel model

    padding: 6

    ColumnLayout {
        anchors.fill: parent
        spacing: 5

        RowLayout {
            spacing: 4

            PrimaryButton {
                Layout.minimumWidth: 76
                objectName: "playStagesButton"
                padding: 4
                text: page.model.isPlaying ? qsTr("Pause") : qsTr("Play")
                onClicked: page.model.playOrPauseRequested()
            }

            GlyphButton {
                Accessible.name: qsTr("Previous stage")
                autoRepeat: true
                enabled: page.model.stageIndex > 0
                text: "‹"
                onClicked: page.model.stageRequested(page.model.stageIndex - 1)
            }

            GlyphButton {
                Accessible.name: qsTr("Next stage")
                autoRepeat: true
                enabled: page.model.stageIndex < page.model.stageCount - 1
                objectName: "nextStageButton"
                text: "›"
                onClicked: page.model.stageRequested(page.model.stageIndex + 1)
            }

            Slider {
                Accessible.name: qsTr("Stage")
                Layout.fillWidth: true
                enabled: page.model.stageCount > 1
                stepSize: 1
                to: Math.max(1, page.model.stageCount - 1)
                value: page.model.stageIndex
                onMoved: page.model.stageRequested(Math.round(value))
            }

            Button {
                enabled: page.model.stageCount > 0
                objectName: "applyStagesButton"
                text: qsTr("Use Result")
                onClicked: page.model.applyRequested()
            }

            Button {
                enabled: page.model.isPreviewVisible
                text: qsTr("Back to Level")
                onClicked: page.model.closeRequested()
            }
        }

        RowLayout {
            spacing: 10

            Flickable {
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 100
                boundsBehavior: Flickable.StopAtBounds
                clip: true
                contentHeight: phaseFlow.implicitHeight
                visible: page.model.stageCount > 0

                Flow {
                    id: phaseFlow

                    spacing: 4
                    width: parent.width

                    Repeater {
                        model: page.model.phaseNames

                        Button {
                            id: phaseButton

                            required property int index
                            required property string modelData

                            Accessible.name: modelData
                            leftPadding: 10
                            objectName: modelData
                            padding: 3
                            rightPadding: 10
                            onClicked: page.model.phaseRequested(index)

                            background: Rectangle {
                                border.color: page.systemPalette.windowText
                                border.width: phaseButton.visualFocus ? 1 : 0
                                color: phaseButton.index === page.model.phaseIndex ? page.systemPalette.highlight : phaseButton.hovered ? page.systemPalette.midlight : page.systemPalette.base
                                radius: height / 2
                            }

                            contentItem: Label {
                                color: phaseButton.index === page.model.phaseIndex ? page.systemPalette.highlightedText : page.systemPalette.text
                                text: phaseButton.modelData
                                textFormat: Text.PlainText
                            }
                        }
                    }
                }
            }

            LineChart {
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: page.model.phaseNames.length > 4 ? 70 : 400
                model: page.model.chart
                visible: page.model.hasChart
            }

            SecondaryLabel {
                Layout.fillHeight: true
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: page.model.message
                verticalAlignment: Text.AlignVCenter
                visible: page.model.stageCount === 0
            }
        }
    }
}
