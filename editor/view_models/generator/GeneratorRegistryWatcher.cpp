#include "editor/view_models/generator/GeneratorRegistryWatcher.h"

#include <QDir>

namespace keepsmith::editor {

GeneratorRegistryWatcher::GeneratorRegistryWatcher()
{
    // One save in a text editor can cause several notifications.
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(150);
    connect(&m_debounceTimer, &QTimer::timeout, this, &GeneratorRegistryWatcher::reloadRegistry);
    for (const auto signal :
         {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged})
        connect(&m_watcher, signal, &m_debounceTimer, qOverload<>(&QTimer::start));
    watchUserDirectory();
}

void GeneratorRegistryWatcher::reloadRegistry()
{
    watchUserDirectory();
    m_registry = generators::GeneratorRegistry::loadInstalled();
    emit registryChanged();
}

// Called on every reload, because QFileSystemWatcher stops watching a file that is replaced.
void GeneratorRegistryWatcher::watchUserDirectory()
{
    const QDir directory(generators::GeneratorRegistry::getUserDirectory());
    directory.mkpath(".");
    QStringList paths{directory.path()};
    for (const QString &name : directory.entryList(QDir::Files))
        paths.append(directory.filePath(name));
    m_watcher.addPaths(paths);
}

} // namespace keepsmith::editor
