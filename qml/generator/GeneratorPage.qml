pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The form for a generator or a recipe.
ThemedPane {
    id: page

    required property GeneratorModel model

    padding: 8

    ColumnLayout {
        anchors.fill: parent
        spacing: 6

        Button {
            id: generatorMenuButton

            Accessible.name: qsTr("Generator")
            Layout.fillWidth: true
            ToolTip.delay: 600
            ToolTip.text: page.model.help
            ToolTip.visible: hovered && !down && page.model.help !== ""
            objectName: "generatorMenuButton"
            onClicked: page.model.generatorMenuRequested(generatorMenuButton.mapToItem(page, 0, height))

            contentItem: RowLayout {
                Label {
                    Layout.fillWidth: true
                    elide: Text.ElideRight
                    font.bold: true
                    leftPadding: 4
                    text: page.model.title
                    textFormat: Text.PlainText
                }

                Label {
                    rightPadding: 4
                    text: "▾"
                }
            }
        }

        RowLayout {
            spacing: 4

            PrimaryButton {
                Layout.fillWidth: true
                objectName: "generateButton"
                padding: 6
                text: qsTr("Generate")
                onClicked: page.model.generateRequested()
            }

            CompactButton {
                implicitHeight: 29
                objectName: "galleryButton"
                text: qsTr("Gallery")
                toolTipText: qsTr("Choose from many seeds")
                onClicked: page.model.galleryRequested()
            }

            CompactButton {
                implicitHeight: 29
                objectName: "timelineButton"
                text: qsTr("Watch")
                toolTipText: qsTr("See how this seed is made, stage by stage")
                onClicked: page.model.timelineRequested()
            }
        }

        SecondaryLabel {
            Layout.fillWidth: true
            color: page.model.error === "" ? page.systemPalette.windowText : "#e8554e"
            elide: Text.ElideRight
            maximumLineCount: 8
            opacity: page.model.error === "" ? 0.65 : 1
            text: page.model.error === "" ? page.model.scopeDescription : page.model.error
        }

        SecondaryLabel {
            Layout.fillWidth: true
            color: page.systemPalette.window.hslLightness < 0.5 ? "#ffc24b" : "#8a5a00"
            elide: Text.ElideRight
            maximumLineCount: 6
            opacity: 1
            text: page.model.warning
            visible: page.model.warning !== "" && page.model.error === ""
        }

        Flickable {
            id: flickable

            Layout.fillHeight: true
            Layout.fillWidth: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            contentHeight: formColumn.implicitHeight

            ScrollBar.vertical: ScrollBar {
                id: scrollBar

                policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            // Qt 6.4 crashes when a Repeater in a layout removes its items, so this is a Column.
            Column {
                id: formColumn

                spacing: 3
                width: flickable.width - (scrollBar.size < 1 ? 12 : 0)

                OutlinedCheckBox {
                    ToolTip.delay: 600
                    ToolTip.text: qsTr("Without this, the new layout is built around what these made: %1").arg(page.model.otherGenerators)
                    ToolTip.visible: hovered
                    checked: page.model.replacesOtherGenerators
                    objectName: "replaceCheckBox"
                    padding: 2
                    text: qsTr("Replace other generators’ work")
                    visible: page.model.otherGenerators !== ""
                    width: formColumn.width
                    onToggled: page.model.replacesOtherGenerators = checked
                }

                RowLayout {
                    width: formColumn.width

                    Label {
                        text: qsTr("Seed")
                    }

                    TextField {
                        Accessible.name: qsTr("Seed")
                        Layout.fillWidth: true
                        Layout.preferredWidth: 60
                        objectName: "seedField"
                        selectByMouse: true
                        text: page.model.seed
                        onAccepted: page.model.generateRequested()
                        onTextEdited: {
                            page.model.seed = text;
                            page.model.randomizesSeed = false;
                        }
                    }

                    OutlinedCheckBox {
                        checked: page.model.randomizesSeed
                        padding: 2
                        text: qsTr("New each time")
                        onToggled: page.model.randomizesSeed = checked
                    }
                }

                Repeater {
                    id: stepRepeater

                    model: page.model.steps

                    StepForm {
                        required property FormField modelData

                        hasMultipleSteps: stepRepeater.count > 1
                        labelWidth: Math.max(80, Math.min(150, page.width * 0.38))
                        showsAdvanced: page.model.showsAdvanced
                        step: modelData
                        width: formColumn.width
                    }
                }
            }
        }

        RowLayout {
            spacing: 3

            OutlinedCheckBox {
                Layout.fillWidth: true
                ToolTip.delay: 600
                ToolTip.text: qsTr("Show every setting")
                ToolTip.visible: hovered
                checked: page.model.showsAdvanced
                objectName: "advancedCheckBox"
                padding: 2
                text: qsTr("More")
                onToggled: page.model.showsAdvanced = checked
            }

            CompactButton {
                text: qsTr("Reset")
                toolTipText: qsTr("Go back to the usual settings")
                onClicked: page.model.resetRequested()
            }

            CompactButton {
                id: addStepButton

                objectName: "addStepButton"
                text: qsTr("Add Step")
                toolTipText: qsTr("Run another generator after this, as one")
                onClicked: page.model.addStepMenuRequested(addStepButton.mapToItem(page, 0, height))
            }

            CompactButton {
                objectName: "saveRecipeButton"
                text: qsTr("Save…")
                toolTipText: qsTr("Save these steps and settings as a recipe")
                onClicked: page.model.saveRequested()
            }
        }
    }
}
