pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The win rate of each faction over many seeds.
ColumnLayout {
    id: report

    required property BalanceModel model

    spacing: 4

    SystemPalette {
        id: systemPalette
    }

    RowLayout {
        spacing: 8

        IntegerField {
            label: qsTr("Seeds")
            objectName: "runCountField"
            text: report.model.runCountText
            onEdited: text => report.model.runCountText = text
        }

        IntegerField {
            label: qsTr("Seconds")
            text: report.model.durationText
            onEdited: text => report.model.durationText = text
        }

        Button {
            implicitWidth: implicitContentWidth + 20
            objectName: "runBalanceButton"
            text: report.model.progressPercent < 0 ? qsTr("Run") : qsTr("Cancel")
            onClicked: report.model.runOrCancelRequested()
        }

        ProgressBar {
            Layout.fillWidth: true
            to: 100
            value: report.model.progressPercent
            visible: report.model.progressPercent >= 0
        }

        SecondaryLabel {
            Layout.fillWidth: true
            elide: Text.ElideRight
            text: report.model.message
            visible: listView.count > 0
            wrapMode: Text.NoWrap
        }
    }

    SecondaryLabel {
        Layout.fillHeight: true
        Layout.fillWidth: true
        color: report.model.hasFailed ? "#e8554e" : systemPalette.windowText
        opacity: report.model.hasFailed ? 1 : 0.65
        text: report.model.message
        visible: listView.count === 0
    }

    ListView {
        id: listView

        Layout.fillHeight: true
        Layout.fillWidth: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: report.model.rows
        spacing: 2
        visible: count > 0

        ScrollBar.vertical: ScrollBar {
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        delegate: Row {
            id: row

            required property var modelData

            spacing: 6

            Label {
                elide: Text.ElideRight
                text: row.modelData.name
                textFormat: Text.PlainText
                width: listView.width * 0.22
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                color: systemPalette.base
                height: 11
                width: listView.width * 0.3

                Rectangle {
                    color: row.modelData.color
                    height: parent.height
                    width: parent.width * row.modelData.winRate
                }
            }

            Label {
                elide: Text.ElideRight
                text: row.modelData.summary
                width: listView.width - x
            }
        }
    }
}
