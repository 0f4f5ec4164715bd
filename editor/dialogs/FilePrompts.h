#pragma once

#include <QFileDialog>

// Modal prompts and notifications about files.

namespace keepsmith::editor {

// Returns QMessageBox::Save, Discard or Cancel. `saveText` and `discardText` label the first two
// buttons.
int promptToSave(QWidget *parent, const QString &question, const QString &saveText,
                 const QString &discardText);
// Lists the data that saving to `mapPath` would lose. Returns QMessageBox::Save to save as a
// project instead, Discard to save the map anyway, or Cancel.
int promptAboutDataLoss(QWidget *parent, const QString &mapPath, const QStringList &losses);

// Returns true if the user agrees to overwrite the file at `path`.
bool promptToReplace(QWidget *parent, const QString &path);

// Returns a path whose suffix matches one of `filters`, or an empty string if the user cancels. The
// filter that matches the suffix of `suggestedPath` is selected initially.
QString promptForSavePath(QWidget *parent, const QString &title, const QString &suggestedPath,
                          const QStringList &filters, QFileDialog::Options options = {});

// Shows the `notes` that reading the file at `path` produced. Does nothing if `notes` is empty.
void showImportNotes(QWidget *parent, const QString &path, const QStringList &notes);

} // namespace keepsmith::editor
