#include <QObject>

namespace {

// Runs when the library is loaded. The IID check must reject the plugin before loading it.
[[gnu::constructor]] void abortOnLoad()
{
    qFatal("A plugin built against other headers was loaded.");
}

} // namespace

// A plugin with the IID and API version of one built against the headers of commit e2c89bf.
class OutdatedPlugin final : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.keepsmith.Generator" FILE "outdated.json")
};

#include "Outdated.moc"
