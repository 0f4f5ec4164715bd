import QtQuick
import QtQuick.Controls.Fusion

// A dimmed, word-wrapped label for plain text.
Label {
    opacity: 0.65
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
}
