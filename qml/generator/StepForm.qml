pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The preset selector and the parameter fields of one recipe step.
Column {
    id: form

    required property bool hasMultipleSteps
    required property real labelWidth
    required property bool showsAdvanced
    required property FormField step

    spacing: 3
    topPadding: hasMultipleSteps ? 8 : 0

    RowLayout {
        spacing: 4
        visible: form.hasMultipleSteps || form.step.choiceLabels.length > 1
        width: form.width

        Label {
            Layout.fillWidth: presetComboBox.count <= 1
            Layout.preferredWidth: form.labelWidth
            elide: Text.ElideRight
            font.bold: form.hasMultipleSteps
            text: form.hasMultipleSteps ? form.step.label : qsTr("Preset")
            textFormat: Text.PlainText
        }

        PlainTextComboBox {
            id: presetComboBox

            Accessible.name: qsTr("Preset")
            Layout.fillWidth: true
            Layout.preferredWidth: 40
            currentIndex: form.step.value
            displayText: currentIndex < 0 ? qsTr("Custom") : currentText
            model: form.step.choiceLabels
            objectName: "presetComboBox"
            visible: count > 1
            onActivated: form.step.value = currentIndex
        }

        GlyphButton {
            Accessible.name: qsTr("Remove step")
            text: "×"
            visible: form.hasMultipleSteps
            onClicked: form.step.removeRequested()
        }
    }

    Repeater {
        model: form.step.fields

        Column {
            id: fieldDelegate

            required property FormField modelData

            visible: !modelData.isAdvanced || form.showsAdvanced

            FieldEditor {
                field: fieldDelegate.modelData
                labelWidth: form.labelWidth
                visible: fieldDelegate.modelData.kind !== FormField.Group
                width: form.width
            }

            ListFieldEditor {
                labelWidth: form.labelWidth
                field: fieldDelegate.modelData
                showsAdvanced: form.showsAdvanced
                visible: fieldDelegate.modelData.kind === FormField.Group
                width: form.width
            }
        }
    }
}
