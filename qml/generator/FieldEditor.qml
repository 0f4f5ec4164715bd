import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The label and the control for one field that is not a Group.
RowLayout {
    id: editor

    required property FormField field
    required property real labelWidth // 0 hides the label.

    function formatNumber(value: real): string {
        return String(Math.round(value * 10000) / 10000);
    }

    // Accepts a comma as the decimal separator. Returns the current value if `text` is not a
    // number. The range is validated when the generator runs.
    function parseNumber(text: string): real {
        const number = Number(text.replace(",", "."));
        return text.trim() !== "" && isFinite(number) ? number : field.value;
    }

    spacing: 4

    Label {
        Layout.preferredWidth: editor.labelWidth
        ToolTip.delay: 400
        ToolTip.text: editor.field.help
        ToolTip.visible: hoverHandler.hovered
        elide: Text.ElideRight
        text: editor.field.label
        textFormat: Text.PlainText
        visible: editor.labelWidth > 0

        HoverHandler {
            id: hoverHandler
        }
    }

    OutlinedCheckBox {
        Accessible.name: editor.field.label
        Layout.fillWidth: true
        checked: editor.field.value !== 0
        objectName: editor.field.label + " checkBox"
        padding: 3
        visible: editor.field.kind === FormField.Boolean
        onToggled: editor.field.value = checked ? 1 : 0
    }

    PlainTextComboBox {
        Accessible.name: editor.field.label
        Layout.fillWidth: true
        Layout.preferredWidth: 40
        currentIndex: editor.field.kind === FormField.Choice ? editor.field.value : -1
        displayText: currentIndex < 0 ? editor.field.text : currentText
        model: editor.field.choiceLabels
        objectName: editor.field.label + " comboBox"
        visible: editor.field.kind === FormField.Choice
        onActivated: editor.field.value = currentIndex
    }

    TextField {
        Accessible.name: editor.field.label
        Layout.fillWidth: true
        Layout.preferredWidth: 40
        selectByMouse: true
        text: editor.field.text
        visible: editor.field.kind === FormField.Text
        onTextEdited: editor.field.text = text
    }

    Slider {
        Accessible.name: editor.field.label
        Layout.fillWidth: true
        Layout.preferredWidth: 40
        from: editor.field.minimum
        objectName: editor.field.label + " slider"
        snapMode: Slider.SnapAlways
        stepSize: editor.field.step
        to: editor.field.sliderMaximum
        value: editor.field.value
        visible: editor.field.isNumeric
        onMoved: editor.field.value = editor.parseNumber(editor.formatNumber(value))
    }

    // Updates the value on each keystroke, and reformats the text on Enter or a focus change.
    TextField {
        readonly property string formattedValue: editor.formatNumber(editor.field.value)

        Accessible.name: editor.field.label
        Layout.preferredWidth: 52
        font.strikeout: editor.field.value < editor.field.minimum || editor.field.value > editor.field.maximum
        horizontalAlignment: Text.AlignRight
        objectName: editor.field.label
        selectByMouse: true
        text: formattedValue
        visible: editor.field.isNumeric
        onAccepted: text = formattedValue
        onActiveFocusChanged: text = formattedValue
        onTextEdited: editor.field.value = editor.parseNumber(text)
        onFormattedValueChanged: {
            if (!activeFocus)
                text = formattedValue;
        }
    }
}
