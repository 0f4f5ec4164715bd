import QtQuick
import QtQuick.Controls.Fusion

// A button that is only as wide as its text, with a tooltip.
Button {
    property string toolTipText

    Accessible.description: toolTipText
    Accessible.name: text
    ToolTip.delay: 600
    ToolTip.text: toolTipText
    ToolTip.visible: hovered && !down
    implicitWidth: implicitContentWidth + 14
}
