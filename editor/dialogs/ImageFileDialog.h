#pragma once

#include <QString>

class QWidget;

namespace keepsmith::editor {

// Returns the file dialog patterns of every readable image format, as "*.bmp *.gif".
QString getImageNamePatterns();

// Returns an empty string if the user cancels.
QString promptForImagePath(QWidget *parent);

} // namespace keepsmith::editor
