#pragma once

#include "editor/document/Workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace keepsmith::editor {

// Prompts for an export path and options. The initial target is the level's last export, or else a
// default file name, in the directory of another level's export or in `directory`.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget *parent, const OpenProject &project, const QString &directory);

    ExportTarget getTarget() const;
    bool exportsOnSave() const { return m_exportOnSaveCheckBox->isChecked(); }
    void setExportsOnSave(bool isEnabled) { m_exportOnSaveCheckBox->setChecked(isEnabled); }

    void accept() override;

private:
    void addFileRows(QFormLayout *formLayout);
    void addMapRows(QFormLayout *formLayout);
    QString getDefaultFileName(bool isWorld) const;
    ExportTarget getInitialTarget() const;
    void setTarget(const ExportTarget &target);
    void browseForPath();
    // The following three functions keep the path's suffix consistent with the selected format and
    // levels.
    QString getSelectedSuffix() const;
    void updatePathFromChoices();
    void updateChoicesFromPath();
    void updateControls();
    Status validateTarget(const ExportTarget &target) const;

    const OpenProject &m_project;
    QString m_directory; // The base directory for relative paths.
    QLineEdit *m_pathEdit = new QLineEdit;
    QComboBox *m_formatComboBox = new QComboBox;
    QComboBox *m_levelsComboBox = new QComboBox;
    QComboBox *m_encodingComboBox = new QComboBox;
    QComboBox *m_tilesetsComboBox = new QComboBox;
    QSpinBox *m_extrusionSpinBox = new QSpinBox;
    QComboBox *m_collisionComboBox = new QComboBox;
    QCheckBox *m_exportOnSaveCheckBox = new QCheckBox;
    QFormLayout *m_formLayout = new QFormLayout;
    QLabel *m_summaryLabel;
    QPushButton *m_exportButton = nullptr;
};

} // namespace keepsmith::editor
