import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// The thumbnail and the metrics of one seed.
Button {
    id: button

    readonly property int tabFocusReason: 1 // Qt.TabFocusReason, which qmllint 6.4 cannot resolve.
    required property SeedCard card
    readonly property bool isActive: hovered || visualFocus

    Accessible.description: card.metricsDescription
    Accessible.name: qsTr("Seed %1").arg(card.seed)
    hoverEnabled: true
    opacity: card.isStale ? 0.45 : 1
    padding: 3
    Keys.onLeftPressed: nextItemInFocusChain(false).forceActiveFocus(tabFocusReason)
    Keys.onRightPressed: nextItemInFocusChain(true).forceActiveFocus(tabFocusReason)
    onClicked: card.clicked()
    onIsActiveChanged: card.activeChanged(isActive)

    background: Rectangle {
        border.color: button.isActive ? systemPalette.windowText : systemPalette.highlight
        border.width: button.isActive || button.highlighted ? 2 : 0
        color: systemPalette.base
        radius: 4
    }

    contentItem: ColumnLayout {
        spacing: 1

        Rectangle {
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: button.card.backgroundColor

            ImageItem {
                anchors.fill: parent
                image: button.card.thumbnail
            }

            SecondaryLabel {
                anchors.fill: parent
                anchors.topMargin: 16
                elide: Text.ElideRight
                font.pixelSize: 11
                horizontalAlignment: Text.AlignHCenter
                text: button.card.error
                verticalAlignment: Text.AlignVCenter
            }

            Label {
                color: "white"
                font.pixelSize: 10
                leftPadding: 3
                rightPadding: 3
                text: button.card.seed

                background: Rectangle {
                    color: "#b0101018"
                }
            }
        }

        Label {
            Layout.fillWidth: true
            clip: true
            font.pixelSize: 10
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
            leftPadding: 1
            minimumPixelSize: 8
            rightPadding: 1
            text: button.card.metricsSummary
        }
    }

    SystemPalette {
        id: systemPalette
    }
}
