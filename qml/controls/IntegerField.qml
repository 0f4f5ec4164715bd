import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts

// A label and a text field that accepts up to nine digits.
RowLayout {
    id: row

    required property string label
    property alias text: textField.text

    signal edited(string text)

    Layout.fillWidth: false
    spacing: 4

    Label {
        text: row.label
    }

    TextField {
        id: textField

        Accessible.name: row.label
        implicitHeight: 24
        implicitWidth: Math.max(52, contentWidth + 14)
        opacity: enabled ? 1 : 0.5
        selectByMouse: true
        onTextEdited: row.edited(text)

        validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,9}/
        }
    }
}
