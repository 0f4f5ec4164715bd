#include "editor/widgets/QuickView.h"

#include "editor/widgets/Controls.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWidget>

Q_IMPORT_QML_PLUGIN(KeepsmithPlugin)

namespace keepsmith::editor {

QuickView::QuickView(const QString &page) : m_sourceUrl("qrc:/Keepsmith/" + page + ".qml")
{
    makeColumnLayout(this);
}

void QuickView::showEvent(QShowEvent *)
{
    if (!m_quickWidget)
        loadPage();
}

void QuickView::changeEvent(QEvent *event)
{
    if (event->type() != QEvent::PaletteChange || !m_quickWidget)
        return;
    unloadPage();
    if (isVisible())
        loadPage();
}

void QuickView::unloadPage()
{
    delete std::exchange(m_quickWidget, nullptr);
}

void QuickView::loadPage()
{
    m_quickWidget = new QQuickWidget(this);
    m_quickWidget->setAcceptDrops(false); // Lets dropped files reach the main window.
    m_quickWidget->setResizeMode(QQuickWidget::SizeRootObjectToView);
    m_quickWidget->setClearColor(palette().window().color());
    m_quickWidget->engine()->addImportPath(":/"); // Required for `import Keepsmith`.
    auto *component = new QQmlComponent(m_quickWidget->engine(), m_sourceUrl, m_quickWidget);
    m_quickWidget->setContent(
        m_sourceUrl, component,
        component->createWithInitialProperties({{"model", QVariant::fromValue(m_model)}}));
    layout()->addWidget(m_quickWidget);
    setFocusProxy(m_quickWidget);
}

} // namespace keepsmith::editor
