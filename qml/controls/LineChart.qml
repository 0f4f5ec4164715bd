pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Keepsmith

// A line chart of time series, with a legend of their values at the cursor.
ColumnLayout {
    id: chart

    required property ChartModel model

    spacing: 2

    LineChartItem {
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.minimumHeight: 36
        Layout.preferredHeight: 80
        model: chart.model
    }

    Flow {
        Layout.fillWidth: true
        spacing: 12

        Repeater {
            model: chart.model.legend

            Label {
                id: legendEntry

                required property int index
                required property string modelData

                leftPadding: 17
                text: modelData
                textFormat: Text.PlainText

                ImageItem {
                    anchors.verticalCenter: parent.verticalCenter
                    height: 14
                    image: chart.model.renderLegendIcon(legendEntry.index)
                    width: 14
                }
            }
        }
    }
}
