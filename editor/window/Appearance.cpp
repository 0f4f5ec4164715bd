#include "editor/window/Appearance.h"

#include "editor/widgets/Icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QQuickWindow>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace keepsmith::editor {

namespace {

// The Fusion style with flat tool buttons, which highlights the checked button.
class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_IndicatorTabClose) {
            const bool isHovered = option->state.testFlag(State_MouseOver);
            return loadIcon("close").paint(painter, option->rect.marginsRemoved({3, 3, 3, 3}),
                                           Qt::AlignCenter,
                                           isHovered ? QIcon::Normal : QIcon::Disabled);
        }
        if (element == PE_IndicatorCheckBox) {
            // Fusion's outline is darker than the window color, and therefore invisible in the dark
            // scheme.
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            return painter->restore();
        }
        if (element != PE_PanelButtonTool)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isActive = option->state.testAnyFlags(State_On | State_Sunken);
        QColor color = option->palette.color(isActive ? QPalette::Highlight : QPalette::WindowText);
        color.setAlpha(isActive ? 130 : 28);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawRoundedRect(option->rect, 4, 4);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element != CE_ToolBar)
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        if (icon == SP_TitleBarCloseButton)
            return loadIcon("close");
        return icon == SP_TitleBarNormalButton ? loadIcon("duplicate")
                                               : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette makeSchemePalette(ColorScheme scheme)
{
    const auto selectColor = [scheme](QRgb dark, QRgb light) {
        return QColor(scheme == ColorScheme::Dark ? dark : light);
    };
    const QColor textColor = selectColor(0xe2e3ea, 0x22232a);
    const QColor placeholderColor = selectColor(0x9294a3, 0x6a6c78);
    QPalette palette(selectColor(0x3a3c47, 0xf4f4f6), selectColor(0x2b2d36, 0xececef));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, textColor);
        palette.setColor(QPalette::Disabled, role, selectColor(0x6c6e7c, 0xa4a5ad));
    }
    palette.setColor(QPalette::Base, selectColor(0x202129, 0xffffff));
    palette.setColor(QPalette::AlternateBase, selectColor(0x262730, 0xf5f5f7));
    palette.setColor(QPalette::ToolTipBase, selectColor(0x3a3c47, 0xffffff));
    palette.setColor(QPalette::Dark, selectColor(0x1b1c23, 0xc9cad1));
    palette.setColor(QPalette::Midlight, selectColor(0x454755, 0xbfc0c8));
    palette.setColor(QPalette::PlaceholderText, placeholderColor);
    palette.setColor(QPalette::BrightText, selectColor(0xff7a72, 0xc62f28)); // For errors.
    palette.setColor(QPalette::Highlight, QColor(0x2f74d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, selectColor(0x6db3ff, 0x1f5fb8));
    return palette;
}

} // namespace

void configureGraphics()
{
    // Otherwise a single QML panel would make the whole window repaint through OpenGL.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

ColorScheme loadColorScheme()
{
    return QSettings().value("look") == "light" ? ColorScheme::Light : ColorScheme::Dark;
}

void applyColorScheme(ColorScheme scheme)
{
    if (!dynamic_cast<EditorStyle *>(QApplication::style()))
        QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(makeSchemePalette(scheme));
    QToolTip::setPalette(makeSchemePalette(scheme));
    if (scheme != loadColorScheme())
        QSettings().setValue("look", scheme == ColorScheme::Light ? "light" : "dark");
}

} // namespace keepsmith::editor
