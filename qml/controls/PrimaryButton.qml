import QtQuick
import QtQuick.Controls.Fusion

// The highlighted button for a page's primary action.
Button {
    id: button

    font.bold: true
    padding: 8
    leftPadding: 16
    rightPadding: 16

    contentItem: Label {
        color: systemPalette.highlightedText
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: button.text
    }

    background: Rectangle {
        border.color: systemPalette.windowText
        border.width: button.visualFocus ? 1 : 0
        color: Qt.lighter(systemPalette.highlight, button.down ? 0.85 : button.hovered ? 1.15 : 1)
        radius: 4
    }

    SystemPalette {
        id: systemPalette
    }
}
