#include "editor/dialogs/ImageFileDialog.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QImageReader>

namespace keepsmith::editor {

QString getImageNamePatterns()
{
    return "*." + QImageReader::supportedImageFormats().join(" *.");
}

QString promptForImagePath(QWidget *parent)
{
    return QFileDialog::getOpenFileName(
        parent, QCoreApplication::translate("keepsmith::Tr", "Choose Image"), {},
        QCoreApplication::translate("keepsmith::Tr", "Images (%1)").arg(getImageNamePatterns()));
}

} // namespace keepsmith::editor
