// The checklist rows and row validation of PropertyForm.

#include "editor/panels/properties/PropertyForm.h"
#include "editor/widgets/Controls.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace keepsmith::editor {

namespace {

// Inserts `widget` as a row below that of `editor`, or takes that row out of `layout`. Hiding it is
// not enough: in Qt 6.4, a row that was shown and then hidden can collapse another row.
void setRowBelowVisible(QFormLayout &layout, QWidget *editor, QWidget *widget, bool isVisible)
{
    const bool isInLayout = layout.indexOf(widget) >= 0;
    if (isVisible && !isInLayout) {
        int editorRow = 0;
        layout.getWidgetPosition(editor, &editorRow, nullptr);
        layout.insertRow(editorRow + 1, widget);
    } else if (!isVisible && isInLayout) {
        delete layout.takeRow(widget).fieldItem;
    }
    widget->setVisible(isVisible);
}

} // namespace

void PropertyForm::addChecklist(const QString &label,
                                const std::function<QMap<QString, bool>()> &getItems,
                                const std::function<void(const QString &, bool)> &setItemChecked)
{
    auto *button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        for (const auto &[name, isChecked] : getItems().toStdMap()) {
            QAction *action = menu->addAction(escapeMnemonics(name));
            action->setCheckable(true);
            action->setChecked(isChecked);
            connect(action, &QAction::triggered, this,
                    [setItemChecked, itemName = name](bool checksItem) {
                        setItemChecked(itemName, checksItem);
                    });
        }
        if (menu->isEmpty())
            menu->addAction(tr("There are no others yet"))->setEnabled(false);
    });
    addRow(label, button, [=, this] {
        const QMap<QString, bool> items = getItems();
        const QStringList checkedNames = items.keys(true);
        button->setText(checkedNames.size() == items.size() ? tr("All others")
                        : checkedNames.isEmpty()
                            ? tr("None")
                            : escapeMnemonics(fontMetrics().elidedText(checkedNames.join(", "),
                                                                       Qt::ElideRight, 130)));
    });
}

void PropertyForm::setLastRowValidator(const QString &toolTip, const Validator &validate)
{
    QWidget *editor = m_layout->itemAt(m_layout->rowCount() - 1, QFormLayout::FieldRole)->widget();
    editor->setToolTip(escapeToolTip(toolTip));
    m_layout->labelForField(editor)->setToolTip(editor->toolTip());
    const auto *spinBox = qobject_cast<QAbstractSpinBox *>(editor);
    const auto *lineEdit =
        spinBox ? spinBox->findChild<QLineEdit *>() : qobject_cast<QLineEdit *>(editor);
    if (!lineEdit)
        return;

    QLabel *warningLabel = makePlainLabel();
    warningLabel->setAccessibleName(tr("Problem with %1").arg(m_lastLabel));
    warningLabel->setWordWrap(true);
    warningLabel->setStyleSheet("color: #e8554e");
    warningLabel->setParent(this);
    warningLabel->hide();
    const auto updateWarning = [=, this] {
        QString text = lineEdit->text();
        const bool isMixed = spinBox ? text == spinBox->specialValueText() && !text.isEmpty()
                                     : text.isEmpty() && !lineEdit->placeholderText().isEmpty();
        bool isNumber = false;
        if (const double number = locale().toDouble(text, &isNumber); spinBox && isNumber)
            text = QString::number(number, 'g', 12);
        warningLabel->setText(isMixed ? QString() : validate(text));
        setRowBelowVisible(*m_layout, editor, warningLabel, !warningLabel->text().isEmpty());
    };
    connect(lineEdit, &QLineEdit::textEdited, this, updateWarning);
    m_refreshCallbacks.append(updateWarning);
}

} // namespace keepsmith::editor
