#pragma once

#include <QDialog>
#include <QUrl>

class QListWidget;
class QTextBrowser;

namespace keepsmith::editor {

// Displays the pages of docs/, which are compiled into the application's resources.
class ManualDialog final : public QDialog {
    Q_OBJECT

public:
    // Shows `page`, for example "editor.md#tools", in the single manual dialog of `window`. Creates
    // the dialog on first use.
    static ManualDialog *openPage(QWidget &window, const QString &page);

private:
    explicit ManualDialog(QWidget &window);

    void followLink(const QUrl &link);
    void handlePageChange(const QUrl &page);
    void searchPages(const QString &query);

    QListWidget *m_contentsList;
    QTextBrowser *m_pageBrowser;
};

} // namespace keepsmith::editor
