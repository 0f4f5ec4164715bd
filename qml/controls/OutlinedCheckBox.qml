import QtQuick
import QtQuick.Controls.Fusion

// A CheckBox with an extra outline, because Fusion's is invisible with a dark palette.
CheckBox {
    id: checkBox

    Rectangle {
        anchors.fill: parent
        border.color: "#808290"
        color: "transparent"
        parent: checkBox.indicator
        visible: !checkBox.visualFocus
    }
}
