import QtQuick
import QtQuick.Controls.Fusion

// A Pane that passes the application's palette to its controls, which default to the desktop's.
Pane {
    readonly property SystemPalette systemPalette: SystemPalette {
    }

    palette.base: systemPalette.base
    palette.button: systemPalette.button
    palette.buttonText: systemPalette.buttonText
    palette.dark: systemPalette.dark
    palette.highlight: systemPalette.highlight
    palette.highlightedText: systemPalette.highlightedText
    palette.mid: systemPalette.midlight
    palette.text: systemPalette.text
    palette.toolTipBase: systemPalette.button
    palette.toolTipText: systemPalette.buttonText
    palette.window: systemPalette.window
    palette.windowText: systemPalette.windowText
}
