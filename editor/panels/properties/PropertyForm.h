#pragma once

#include "model/properties/Properties.h"

#include <QFormLayout>
#include <QWidget>

#include <functional>

namespace keepsmith::editor {

// Reads and writes one value of one or more selected entities.
template <typename T>
struct FieldBinding {
    std::function<std::optional<T>()> get; // Returns std::nullopt if the values differ.
    std::function<void(const T &)> set;
};

// True for the value types that spin boxes edit, so that consecutive clicks on the arrows form one
// undo step.
template <typename T>
inline constexpr bool mergesUndoSteps =
    std::is_same_v<T, int> || std::is_same_v<T, double> || std::is_same_v<T, QPointF>;

// A form whose rows each contain an editor that is bound to a FieldBinding.
class PropertyForm final : public QWidget {
    Q_OBJECT

public:
    PropertyForm();

    void addHeading(const QString &text);
    void addNote(const QString &text);
    void addReadOnlyText(const QString &label, const QString &text);
    void addText(const QString &label, const FieldBinding<QString> &field,
                 const QStringList &suggestions = {});
    void addInteger(const QString &label, const FieldBinding<int> &field, int minimum, int maximum);
    void addNumber(const QString &label, const FieldBinding<double> &field, double minimum,
                   double maximum, double step = 1, const QString &unit = {});
    void addCheckBox(const QString &label, const FieldBinding<bool> &field);
    void addColor(const QString &label, const FieldBinding<QColor> &field);
    void addChoice(const QString &label, const FieldBinding<int> &field,
                   const QStringList &choices);
    // Adds a button with a menu of checkable items. `getItems` returns the check state of each item
    // by name.
    void addChecklist(const QString &label, const std::function<QMap<QString, bool>()> &getItems,
                      const std::function<void(const QString &, bool)> &setItemChecked);
    void addButton(const QString &text, const std::function<void()> &handler);
    void addWidget(QWidget *widget);

    // Places the editors of the last two rows side by side in one row with `label`.
    void mergeLastTwoRows(const QString &label);
    // Returns the error message for the given text, or an empty string if the text is valid.
    // Numbers are passed in the C locale, as in files.
    using Validator = std::function<QString(const QString &)>;
    // Sets the tooltip of the last row, and displays the result of `validate` below that row while
    // the user types.
    void setLastRowValidator(const QString &toolTip, const Validator &validate);
    // Appends a remove button to the last row.
    void addRemoveButton(const std::function<void()> &handler);

    // Makes refresh() call `callback` before it updates the rows that are added later.
    void addRefreshCallback(const std::function<void()> &callback)
    {
        m_refreshCallbacks.append(callback);
    }

    // Gives the keyboard focus to the editor of the row with `label`.
    void startEditing(const QString &label);
    // Updates every editor from its field.
    void refresh();

    // The label of the row to focus in the form that replaces this one.
    QString pendingEditLabel;

private:
    void addRow(const QString &label, QWidget *editor, const std::function<void()> &updateEditor);
    template <typename SpinBoxType, typename T>
    void addSpinBox(SpinBoxType *spinBox, const QString &label, const FieldBinding<T> &field,
                    T minimum, T maximum);
    QWidget *takeLastEditor();

    QFormLayout *m_layout;
    QList<std::function<void()>> m_refreshCallbacks;
    QString m_lastLabel;
};

} // namespace keepsmith::editor
