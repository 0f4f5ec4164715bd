import QtQuick
import QtQuick.Controls.Fusion
import Keepsmith

// Edits the minimum and the maximum of one level metric.
Row {
    id: row

    required property MetricRangeField range

    spacing: 3

    Label {
        anchors.verticalCenter: parent.verticalCenter
        elide: Text.ElideRight
        text: row.range.label
        width: 84
    }

    LimitField {
        objectName: row.range.label + " from"
        placeholderText: qsTr("from")
        text: row.range.minimumText
        onTextEdited: row.range.minimumText = text
    }

    LimitField {
        objectName: row.range.label + " to"
        placeholderText: qsTr("to")
        text: row.range.maximumText
        onTextEdited: row.range.maximumText = text
    }

    component LimitField: TextField {
        Accessible.name: objectName
        height: 23
        placeholderTextColor: "#808290"
        selectByMouse: true
        width: 52

        validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,9}/
        }
    }
}
