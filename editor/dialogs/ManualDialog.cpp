#include "editor/dialogs/ManualDialog.h"

#include "editor/widgets/Controls.h"
#include "model/io/Files.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBrowser>
#include <QTextTable>

namespace keepsmith::editor {

namespace {

enum ManualItemRole { PageRole = Qt::UserRole };

constexpr int maxImageWidth = 720;

QString readManualPage(const QString &page)
{
    const Result<QByteArray> bytes = readFile(":/manual/" + page);
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

// Returns the URL fragment with which Markdown links refer to `heading`.
QString makeHeadingAnchor(const QString &heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

// Scales wide images down to `maxImageWidth` pixels.
class ManualBrowser final : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage image = QImage::fromData(resource.toByteArray());
        return image.width() > maxImageWidth
                   ? image.scaledToWidth(maxImageWidth, Qt::SmoothTransformation)
                   : image;
    }
};

// Adds margins, table borders and heading sizes, because Qt renders Markdown without spacing
// between its elements.
void applyManualFormatting(QTextDocument &document, const QPalette &palette)
{
    QTextCursor(&document).beginEditBlock();
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(palette.midlight());
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(20);
            format.setBottomMargin(8);
            QTextCharFormat headingFormat;
            headingFormat.setProperty(QTextFormat::FontSizeAdjustment, 4 - format.headingLevel());
            headingFormat.setFontWeight(QFont::Bold);
            QTextCursor headingCursor(block);
            headingCursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            headingCursor.setCharFormat(headingFormat);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(palette.window());
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    QTextCursor(&document).endEditBlock();
    document.setDocumentMargin(20);
}

} // namespace

ManualDialog *ManualDialog::openPage(QWidget &window, const QString &page)
{
    auto *dialog = window.findChild<ManualDialog *>();
    if (!dialog)
        dialog = new ManualDialog(window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    dialog->followLink("qrc:/manual/docs/" + page);
    return dialog;
}

ManualDialog::ManualDialog(QWidget &window)
    : QDialog(&window)
    , m_contentsList(new QListWidget)
    , m_pageBrowser(new ManualBrowser)
{
    setWindowTitle(tr("Manual"));
    resize(QSize(1040, 780).boundedTo(window.size()));
    auto *searchEdit = new QLineEdit;
    searchEdit->setAccessibleName(tr("Search the manual"));
    searchEdit->setPlaceholderText(searchEdit->accessibleName());
    m_contentsList->setAccessibleName(tr("Contents"));
    m_contentsList->setSpacing(2);
    m_pageBrowser->setAccessibleName(tr("Page"));
    m_pageBrowser->setOpenLinks(false);
    auto *gridLayout = new QGridLayout(this);
    gridLayout->addWidget(searchEdit, 0, 0);
    gridLayout->addWidget(m_contentsList, 1, 0);
    gridLayout->addWidget(m_pageBrowser, 0, 1, 2, 1);
    searchEdit->setFixedWidth(200);
    m_contentsList->setFixedWidth(200);

    static const QRegularExpression contentsRowPattern(R"(\n\| \[(.+?)\]\((docs/.+?)\))");
    for (const QRegularExpressionMatch &match :
         contentsRowPattern.globalMatch(readManualPage("README.md")))
        (new QListWidgetItem(match.captured(1), m_contentsList))
            ->setData(PageRole, match.captured(2));

    connect(m_contentsList, &QListWidget::currentItemChanged, this,
            [this, searchEdit](const QListWidgetItem *item) {
                if (!item)
                    return;
                followLink("qrc:/manual/" + item->data(PageRole).toString());
                m_pageBrowser->find(searchEdit->text());
            });
    connect(m_pageBrowser, &QTextBrowser::anchorClicked, this, &ManualDialog::followLink);
    connect(m_pageBrowser, &QTextBrowser::sourceChanged, this, &ManualDialog::handlePageChange);
    connect(searchEdit, &QLineEdit::textEdited, this, &ManualDialog::searchPages);
    connect(searchEdit, &QLineEdit::returnPressed, this, [this, searchEdit] {
        if (!m_pageBrowser->find(searchEdit->text()))
            searchPages(searchEdit->text());
    });
    new QShortcut(QKeySequence::Find, this, searchEdit, [searchEdit] { searchEdit->setFocus(); });
}

void ManualDialog::followLink(const QUrl &link)
{
    const QUrl target = m_pageBrowser->source().resolved(link);
    if (target.scheme() != "qrc")
        QDesktopServices::openUrl(target);
    else if (target.path().endsWith(".md"))
        m_pageBrowser->setSource(target);
}

void ManualDialog::handlePageChange(const QUrl &page)
{
    QTextDocument &document = *m_pageBrowser->document();
    applyManualFormatting(document, palette());
    const QSignalBlocker blocker(m_contentsList);
    for (int row = 0; row < m_contentsList->count(); ++row) {
        if (page.path().endsWith(m_contentsList->item(row)->data(PageRole).toString()))
            m_contentsList->setCurrentRow(row);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && makeHeadingAnchor(block.text()) == page.fragment()) {
            document.size(); // Forces the layout of the whole document.
            m_pageBrowser->verticalScrollBar()->setValue(
                int(document.documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

// Hides the pages that do not contain every word of `query`, and selects the first occurrence in
// the current page.
void ManualDialog::searchPages(const QString &query)
{
    QListWidgetItem *firstMatch = nullptr;
    for (int row = m_contentsList->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_contentsList->item(row);
        const QString text = readManualPage(item->data(PageRole).toString());
        item->setHidden(!std::ranges::all_of(query.split(' '), [&](const QString &word) {
            return text.contains(word, Qt::CaseInsensitive);
        }));
        firstMatch = item->isHidden() ? firstMatch : item;
    }
    if (firstMatch && (!m_contentsList->currentItem() || m_contentsList->currentItem()->isHidden()))
        m_contentsList->setCurrentItem(firstMatch);
    m_pageBrowser->moveCursor(QTextCursor::Start);
    if (!m_pageBrowser->find(query))
        m_pageBrowser->find(query.section(' ', 0, 0));
}

} // namespace keepsmith::editor
