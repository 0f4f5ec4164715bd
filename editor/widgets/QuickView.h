#pragma once

#include <QUrl>
#include <QWidget>

class QQuickWidget;

namespace keepsmith::editor {

// Hosts a QML page that has a `model` property. The page is loaded when first shown, and reloaded
// when the palette changes.
class QuickView : public QWidget {
public:
    // `page` is the path of a file in qml/, without the suffix.
    explicit QuickView(const QString &page);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

    // Must be called before the view is shown.
    void setModel(QObject &model) { m_model = &model; }
    // A subclass that owns the model must call this before the model is destroyed.
    void unloadPage();

private:
    void loadPage();

    QUrl m_sourceUrl;
    QObject *m_model = nullptr;
    QQuickWidget *m_quickWidget = nullptr;
};

} // namespace keepsmith::editor
