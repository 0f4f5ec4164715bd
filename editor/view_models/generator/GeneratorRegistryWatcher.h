#pragma once

#include "generators/host/GeneratorRegistry.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace keepsmith::editor {

// Holds the installed generators, and reloads them when a file in the user's directory changes.
class GeneratorRegistryWatcher final : public QObject {
    Q_OBJECT

public:
    GeneratorRegistryWatcher();

    const generators::GeneratorRegistry &getRegistry() const { return m_registry; }
    void reloadRegistry();

signals:
    void registryChanged();

private:
    void watchUserDirectory();

    generators::GeneratorRegistry m_registry = generators::GeneratorRegistry::loadInstalled();
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer;
};

} // namespace keepsmith::editor
