#include "editor/widgets/Controls.h"

#include "editor/widgets/Icons.h"

#include <QAbstractItemView>
#include <QActionEvent>
#include <QApplication>
#include <QGuiApplication>
#include <QMessageBox>
#include <QToolButton>

namespace keepsmith::editor {

QLabel *makePlainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *makeNoteLabel(const QString &text)
{
    QLabel *label = makePlainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString escapeToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

void ButtonBar::actionEvent(QActionEvent *event)
{
    QToolBar::actionEvent(event);
    if (auto *button = qobject_cast<QToolButton *>(widgetForAction(event->action())))
        button->setFocusPolicy(Qt::TabFocus);
}

QVBoxLayout *makeColumnLayout(QWidget *parent)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QToolBar *makeButtonBar()
{
    auto *buttonBar = new ButtonBar;
    buttonBar->setIconSize({16, 16});
    return buttonBar;
}

QAction *addButton(QToolBar *buttonBar, const QString &iconName, const QString &text,
                   const std::function<void()> &handler)
{
    return buttonBar->addAction(loadIcon(iconName), text, buttonBar, handler);
}

void commitFocusedEditor()
{
    // A line edit does not commit its text while its completer popup is open.
    if (auto *completerPopup = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget()))
        completerPopup->close();
    if (QWidget *focusWidget = QApplication::focusWidget()) {
        focusWidget->clearFocus();
        focusWidget->setFocus();
    }
}

void showError(QWidget *parent, const QString &message)
{
    auto *messageBox =
        new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {},
                        QMessageBox::Ok, parent);
    messageBox->setTextFormat(Qt::PlainText);
    messageBox->setText(message);
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    messageBox->open();
}

} // namespace keepsmith::editor
