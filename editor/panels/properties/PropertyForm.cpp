#include "editor/panels/properties/PropertyForm.h"

#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

namespace keepsmith::editor {

namespace {

// Ignores wheel events unless it has the focus, so that scrolling the panel does not change the
// editors that pass under the pointer.
template <typename Editor>
class WheelGuardedEditor : public Editor {
public:
    WheelGuardedEditor() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        this->hasFocus() ? Editor::wheelEvent(event) : event->ignore();
    }
};

// Disables stepping while the values are mixed, because there is no value to step from.
template <typename Box>
class MixedValueSpinBox : public WheelGuardedEditor<Box> {
protected:
    QAbstractSpinBox::StepEnabled stepEnabled() const override
    {
        return this->specialValueText().isEmpty() ? Box::stepEnabled() : QAbstractSpinBox::StepNone;
    }
};

// Omits trailing zeros: displays 2.5 and 3 instead of 2.500000 and 3.000000.
class TrimmedDoubleSpinBox final : public MixedValueSpinBox<QDoubleSpinBox> {
public:
    TrimmedDoubleSpinBox() { setDecimals(6); }

    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'g', 12).remove(locale().groupSeparator());
    }

    // Accepts both a comma and a period as the decimal point. QDoubleSpinBox would ignore the one
    // that is the locale's group separator, and read "1,5" as 15.
    QValidator::State validate(QString &text, int &position) const override
    {
        static const QRegularExpression separator("[.,]");
        return QDoubleSpinBox::validate(text.replace(separator, locale().decimalPoint()), position);
    }
};

QWidget *makeWidgetPair(QWidget *first, QWidget *second)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(first, 1);
    layout->addWidget(second, qobject_cast<QToolButton *>(second) ? 0 : 1);
    return row;
}

QLabel *makeRowLabel(const QString &text)
{
    QLabel *label = makePlainLabel();
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideRight, 100));
    label->setToolTip(escapeToolTip(text));
    return label;
}

} // namespace

PropertyForm::PropertyForm() : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins(8, 6, 8, 6);
    m_layout->setVerticalSpacing(4);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void PropertyForm::addHeading(const QString &text)
{
    QLabel *label = makePlainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setWordWrap(true);
    label->setContentsMargins(0, m_layout->rowCount() > 0 ? 6 : 0, 0, 0);
    m_layout->addRow(label);
}

void PropertyForm::addNote(const QString &text)
{
    m_layout->addRow(makeNoteLabel(text));
}

void PropertyForm::addReadOnlyText(const QString &label, const QString &text)
{
    QLabel *valueLabel = makeNoteLabel(text);
    valueLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    valueLabel->setWordWrap(false);
    addRow(label, valueLabel, [] {});
}

void PropertyForm::addText(const QString &label, const FieldBinding<QString> &field,
                           const QStringList &suggestions)
{
    auto *lineEdit = new QLineEdit;
    if (!suggestions.isEmpty())
        lineEdit->setCompleter(new QCompleter(suggestions, lineEdit));
    connect(lineEdit, &QLineEdit::editingFinished, this, [=] {
        if (lineEdit->isModified()) {
            lineEdit->setModified(false);
            field.set(lineEdit->text());
        }
    });
    addRow(label, lineEdit, [=] {
        const std::optional<QString> value = field.get();
        lineEdit->setPlaceholderText(value ? QString() : tr("Various"));
        if (!lineEdit->isModified() && lineEdit->text() != value.value_or(""))
            lineEdit->setText(value.value_or(""));
    });
}

template <typename SpinBoxType, typename T>
void PropertyForm::addSpinBox(SpinBoxType *spinBox, const QString &label,
                              const FieldBinding<T> &field, T minimum, T maximum)
{
    spinBox->setKeyboardTracking(false);
    spinBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    spinBox->setMinimumWidth(52);
    connect(spinBox, &SpinBoxType::valueChanged, this, [=](T value) {
        if (value >= minimum)
            field.set(value);
    });
    // The sentinel `minimum - 1` represents mixed values.
    addRow(label, spinBox, [=] {
        const std::optional<T> value = field.get();
        spinBox->setSpecialValueText(value ? QString() : tr("Various"));
        spinBox->setRange(value ? std::min(minimum, *value) : minimum - 1,
                          std::max(maximum, value.value_or(maximum)));
        if (spinBox->value() != value.value_or(minimum - 1))
            spinBox->setValue(value.value_or(minimum - 1));
    });
}

void PropertyForm::addInteger(const QString &label, const FieldBinding<int> &field, int minimum,
                              int maximum)
{
    addSpinBox<QSpinBox>(new MixedValueSpinBox<QSpinBox>, label, field, minimum, maximum);
}

void PropertyForm::addNumber(const QString &label, const FieldBinding<double> &field,
                             double minimum, double maximum, double step, const QString &unit)
{
    auto *spinBox = new TrimmedDoubleSpinBox;
    spinBox->setSuffix(unit);
    spinBox->setSingleStep(step);
    addSpinBox<QDoubleSpinBox>(spinBox, label, field, minimum, maximum);
}

void PropertyForm::addCheckBox(const QString &label, const FieldBinding<bool> &field)
{
    auto *checkBox = new QCheckBox;
    connect(checkBox, &QCheckBox::clicked, this, [=] { field.set(!field.get().value_or(false)); });
    addRow(label, checkBox, [=] {
        const std::optional<bool> value = field.get();
        checkBox->setCheckState(!value   ? Qt::PartiallyChecked
                                : *value ? Qt::Checked
                                         : Qt::Unchecked);
    });
}

void PropertyForm::addColor(const QString &label, const FieldBinding<QColor> &field)
{
    auto *button = new QPushButton;
    connect(button, &QPushButton::clicked, this, [=, this] {
        auto *dialog = new QColorDialog(field.get().value_or(Qt::white), this);
        dialog->setOption(QColorDialog::ShowAlphaChannel);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [=](const QColor &color) { field.set(QColor::fromRgba(color.rgba())); });
        dialog->open();
    });
    addRow(label, button, [=] {
        const std::optional<QColor> value = field.get();
        QPixmap swatch(16, 16);
        swatch.fill(value.value_or(Qt::transparent));
        button->setIcon(swatch);
        button->setText(!value                                      ? tr("Various")
                        : value->alpha() == 255 && value->isValid() ? value->name()
                                                                    : formatProperty(*value));
    });
}

void PropertyForm::addChoice(const QString &label, const FieldBinding<int> &field,
                             const QStringList &choices)
{
    auto *comboBox = new WheelGuardedEditor<QComboBox>;
    comboBox->addItems(choices);
    comboBox->setPlaceholderText(tr("Various"));
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(comboBox, &QComboBox::activated, this, field.set);
    addRow(label, comboBox, [=] { comboBox->setCurrentIndex(field.get().value_or(-1)); });
}

void PropertyForm::addButton(const QString &text, const std::function<void()> &handler)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, handler);
    m_layout->addRow(button);
}

void PropertyForm::addWidget(QWidget *widget)
{
    m_layout->addRow(widget);
}

void PropertyForm::mergeLastTwoRows(const QString &label)
{
    QWidget *second = takeLastEditor();
    QWidget *first = takeLastEditor();
    m_layout->addRow(makeRowLabel(label), makeWidgetPair(first, second));
}

void PropertyForm::addRemoveButton(const std::function<void()> &handler)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(loadIcon("close"));
    button->setAccessibleName(tr("Remove %1").arg(m_lastLabel));
    button->setToolTip(escapeToolTip(button->accessibleName()));
    connect(button, &QToolButton::clicked, this, handler);
    QWidget *editor = takeLastEditor();
    m_layout->addRow(makeRowLabel(m_lastLabel), makeWidgetPair(editor, button));
}

void PropertyForm::startEditing(const QString &label)
{
    for (QWidget *editor : findChildren<QWidget *>()) {
        if (editor->accessibleName() == label) {
            editor->show();
            // This focus reason selects the editor's text.
            editor->setFocus(Qt::TabFocusReason);
        }
    }
}

void PropertyForm::refresh()
{
    for (const auto &updateEditor : std::as_const(m_refreshCallbacks))
        updateEditor();
}

void PropertyForm::addRow(const QString &label, QWidget *editor,
                          const std::function<void()> &updateEditor)
{
    editor->setAccessibleName(m_lastLabel = label);
    m_layout->addRow(makeRowLabel(label), editor);
    m_refreshCallbacks.append([=] {
        const QSignalBlocker blocker(editor);
        updateEditor();
    });
}

QWidget *PropertyForm::takeLastEditor()
{
    const auto [labelItem, fieldItem] = m_layout->takeRow(m_layout->rowCount() - 1);
    QWidget *editor = fieldItem->widget();
    delete labelItem->widget();
    delete labelItem;
    delete fieldItem;
    return editor;
}

} // namespace keepsmith::editor
