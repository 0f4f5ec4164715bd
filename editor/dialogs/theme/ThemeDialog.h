#pragma once

#include "editor/document/Document.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace keepsmith::editor {

class MaterialForm;

// Edits a copy of the current level's theme. Accepting the dialog applies the copy as one undo
// step.
class ThemeDialog final : public QDialog {
    Q_OBJECT

public:
    ThemeDialog(Document &document, QWidget *parent);

    void accept() override;

private:
    QWidget *makeMaterialListPanel();
    Theme getEditedTheme() const;
    int getCurrentRow() const { return m_materialList->currentRow(); }
    void setTheme(const Theme &theme, int row);
    void showCurrentMaterial();
    void addMaterial();
    void promptForBackgroundColor();
    void saveThemeToFile();

    Document &m_document;
    QList<Tileset> m_tilesets;
    Theme m_theme;
    QString m_replacedName; // Empty for a built-in theme, which is never replaced.
    std::optional<Scene> m_blankScene;
    QLineEdit *m_nameEdit = new QLineEdit;
    QPushButton *m_backgroundButton;
    QListWidget *m_materialList = new QListWidget;
    QAction *m_removeAction = nullptr;
    MaterialForm *m_materialForm;
    QLabel *m_sampleLabel = new QLabel;
    QLabel *m_noteLabel;
};

// Prompts for a theme file, and assigns its theme to the current level.
void promptAndLoadTheme(Document &document, QWidget *parent);

} // namespace keepsmith::editor
