#pragma once

#include "model/level/Layer.h"

#include <QJsonObject>

namespace keepsmith::model {

struct GeneratorRun;
// As the `origin` of an entity, a null RunId means that the user created the entity.
using RunId = Id<GeneratorRun>;

// One run of a generator. The rooms, corridors and objects that it created have it as `origin`.
struct GeneratorRun {
    RunId id;
    QString generator;
    quint32 seed = 0;
    QJsonObject parameters;
    QMap<LayerId, Grid<Cell>> cells; // Generated cells, beneath rooms and manual paint.

    bool operator==(const GeneratorRun &) const = default;
};

} // namespace keepsmith::model
