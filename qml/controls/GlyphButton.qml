import QtQuick
import QtQuick.Controls.Fusion

// A square button with a single character. Its tooltip is its accessible name.
Button {
    ToolTip.delay: 600
    ToolTip.text: Accessible.name
    ToolTip.visible: hovered
    implicitHeight: 24
    implicitWidth: 24
    objectName: Accessible.name
    padding: 0
}
