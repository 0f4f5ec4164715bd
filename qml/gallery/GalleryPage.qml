pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// A grid of thumbnails for consecutive seeds, with an optional search by level metrics.
ThemedPane {
    id: page

    required property GalleryModel model
    readonly property int visibleCardCount: grid.columns * visibleRowCount
    readonly property int visibleRowCount: Math.ceil((flickable.contentY + flickable.height) / (grid.cardHeight + grid.spacing))

    padding: 6
    onVisibleCardCountChanged: model.visibleCardCount = visibleCardCount

    RowLayout {
        anchors.fill: parent
        spacing: 8

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 100
            spacing: 4

            Button {
                Layout.fillWidth: true
                objectName: "nextSeedsButton"
                text: qsTr("Next Seeds")
                onClicked: {
                    page.model.nextPageRequested();
                    flickable.contentY = 0;
                }
            }

            OutlinedCheckBox {
                Layout.fillWidth: true
                ToolTip.delay: 600
                ToolTip.text: qsTr("Show only seeds whose figures lie within bounds")
                ToolTip.visible: hovered
                checked: page.model.isSearchEnabled
                objectName: "searchCheckBox"
                padding: 2
                text: qsTr("Search")
                onToggled: page.model.isSearchEnabled = checked
            }

            SecondaryLabel {
                Layout.fillHeight: true
                Layout.fillWidth: true
                elide: Text.ElideRight
                font.pixelSize: 11
                text: page.model.status
            }

            Button {
                Layout.fillWidth: true
                objectName: "stopGalleryButton"
                text: qsTr("Stop")
                visible: page.model.isBusy
                onClicked: page.model.stopRequested()
            }
        }

        Column {
            Layout.fillHeight: true
            spacing: 2
            visible: page.model.isSearchEnabled

            Repeater {
                model: page.model.metricRanges

                MetricRangeEditor {
                    required property MetricRangeField modelData

                    range: modelData
                }
            }
        }

        SecondaryLabel {
            Layout.fillHeight: true
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: page.model.message
            verticalAlignment: Text.AlignVCenter
            visible: text !== ""
        }

        Flickable {
            id: flickable

            function scrollToCard(cardDelegate: Item) {
                contentY = Math.min(cardDelegate.y, Math.max(contentY, cardDelegate.y + cardDelegate.height - height));
            }

            Layout.fillHeight: true
            Layout.fillWidth: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            contentHeight: grid.implicitHeight
            visible: page.model.message === ""

            ScrollBar.vertical: ScrollBar {
                policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            Grid {
                id: grid

                readonly property int availableWidth: flickable.width - 12
                readonly property int cardHeight: Math.min(flickable.height, cardWidth + 20)
                readonly property int cardWidth: Math.floor((availableWidth + spacing) / columns) - spacing

                columns: Math.max(1, Math.floor((availableWidth + spacing) / 132))
                spacing: 5

                Repeater {
                    model: page.model.cards

                    SeedCardDelegate {
                        id: cardDelegate

                        required property int index
                        required property SeedCard modelData

                        card: modelData
                        height: grid.cardHeight
                        highlighted: modelData.seed === page.model.appliedSeed
                        objectName: "card" + index
                        visible: modelData.seed !== ""
                        width: grid.cardWidth
                        onVisualFocusChanged: {
                            if (visualFocus)
                                flickable.scrollToCard(cardDelegate);
                        }
                    }
                }
            }
        }
    }
}
