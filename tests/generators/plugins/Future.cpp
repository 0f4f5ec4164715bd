#include "generators/api/Generator.h"

// A plugin whose metadata declares an unsupported API version, so it must never be instantiated.
class FutureApiPlugin final : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "future.json")

public:
    FutureApiPlugin() { qFatal("A plugin for another API version was loaded."); }
};

#include "Future.moc"
