#include "editor/dialogs/FilePrompts.h"

#include "model/base/Tr.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>

#include <memory>

namespace keepsmith::editor {

namespace {

std::unique_ptr<QMessageBox> makePlainMessageBox(QWidget *parent, QMessageBox::Icon icon,
                                                 const QString &text,
                                                 QMessageBox::StandardButtons buttons)
{
    auto messageBox = std::make_unique<QMessageBox>(icon, QApplication::applicationDisplayName(),
                                                    QString(), buttons, parent);
    messageBox->setTextFormat(Qt::PlainText);
    messageBox->setText(text);
    return messageBox;
}

QString formatBulletList(const QStringList &lines)
{
    constexpr int maxLineCount = 10;
    QStringList visibleLines = lines.mid(0, maxLineCount);
    if (lines.size() > maxLineCount)
        visibleLines.last() = Tr::tr("And %1 more").arg(lines.size() - maxLineCount + 1);
    return "•  " + visibleLines.join("\n•  ");
}

// Returns the suffix of a name filter, for example "tmx" for "Tiled map (*.tmx)".
QString getFilterSuffix(const QString &filter)
{
    return filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

// Returns the first of `filters` that matches the suffix of `path`, or an empty string.
QString findFilterForPath(const QString &path, const QStringList &filters)
{
    const QString pattern = "*." + QFileInfo(path).suffix() + ' ';
    for (const QString &filter : filters) {
        if (QString(filter).replace(')', ' ').contains(pattern, Qt::CaseInsensitive))
            return filter;
    }
    return {};
}

} // namespace

int promptToSave(QWidget *parent, const QString &question, const QString &saveText,
                 const QString &discardText)
{
    const auto messageBox =
        makePlainMessageBox(parent, QMessageBox::Warning, question,
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    messageBox->button(QMessageBox::Save)->setText(saveText);
    messageBox->button(QMessageBox::Discard)->setText(discardText);
    messageBox->setDefaultButton(QMessageBox::Save);
    return messageBox->exec();
}

int promptAboutDataLoss(QWidget *parent, const QString &mapPath, const QStringList &losses)
{
    return promptToSave(parent,
                        Tr::tr("A map holds less than a project. “%1” would be saved without:")
                                .arg(QFileInfo(mapPath).fileName())
                            + "\n\n" + formatBulletList(losses),
                        Tr::tr("Save as Project…"), Tr::tr("Save Map Anyway"));
}

bool promptToReplace(QWidget *parent, const QString &path)
{
    const auto messageBox = makePlainMessageBox(
        parent, QMessageBox::Warning,
        Tr::tr("“%1” is there already. Replace it?").arg(QDir::toNativeSeparators(path)),
        QMessageBox::Yes | QMessageBox::Cancel);
    messageBox->button(QMessageBox::Yes)->setText(Tr::tr("Replace"));
    messageBox->setDefaultButton(QMessageBox::Cancel);
    return messageBox->exec() == QMessageBox::Yes;
}

// The suffix is appended before the dialog's overwrite confirmation, so that the confirmation
// always applies to the returned path.
QString promptForSavePath(QWidget *parent, const QString &title, const QString &suggestedPath,
                          const QStringList &filters, QFileDialog::Options options)
{
    const QString matchingFilter = findFilterForPath(suggestedPath, filters);
    const QString initialFilter = matchingFilter.isEmpty() ? filters.first() : matchingFilter;
    QFileDialog dialog(parent, title);
    dialog.setOptions(options);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(initialFilter);
    dialog.setDefaultSuffix(getFilterSuffix(initialFilter));
    dialog.setDirectory(QFileInfo(suggestedPath).path());
    dialog.selectFile(QFileInfo(suggestedPath).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(getFilterSuffix(filter));
    });
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = dialog.selectedFiles().first();
        if (!findFilterForPath(path, filters).isEmpty())
            return path;
        // A name such as "cave v1.2" has an unsupported suffix. Prompt again with the default
        // suffix appended.
        dialog.selectFile(path + '.' + dialog.defaultSuffix());
    }
    return {};
}

void showImportNotes(QWidget *parent, const QString &path, const QStringList &notes)
{
    if (notes.isEmpty())
        return;
    const QString text = Tr::tr("About “%1”:").arg(QFileInfo(path).fileName()) + "\n\n"
                         + (notes.size() == 1 ? notes.first() : formatBulletList(notes));
    QMessageBox *messageBox =
        makePlainMessageBox(parent, QMessageBox::Information, text, QMessageBox::Ok).release();
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    messageBox->open();
}

} // namespace keepsmith::editor
