import QtQuick
import QtQuick.Controls.Fusion

// A ComboBox that displays plain text and ignores wheel events, so that they scroll the page.
ComboBox {
    id: comboBox

    implicitHeight: 24
    wheelEnabled: false

    contentItem: Label {
        elide: Text.ElideRight
        leftPadding: 6
        text: comboBox.displayText
        textFormat: Text.PlainText
        verticalAlignment: Text.AlignVCenter
    }
}
