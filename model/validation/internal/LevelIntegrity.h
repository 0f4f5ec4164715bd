#pragma once

#include "model/base/Result.h"
#include "model/level/Level.h"
#include "model/tileset/Tileset.h"

#include <set>

namespace keepsmith::model {

// Checks the references between the entities of one level. Error messages are built only on
// failure. The constructor's arguments must outlive this object.
class LevelIntegrityChecker {
public:
    LevelIntegrityChecker(const Level &level, const QList<Tileset> &tilesets);

    // Returns the first violation, with the level, the entity and the field. Call it only once.
    Status checkLevel();

private:
    // The errors of these functions name the field. checkLevel() adds the level and the entity.
    Status checkLevelFields() const;
    Status checkLayer(const Layer &layer);
    Status checkRun(const GeneratorRun &run);
    Status checkRoom(const Room &room);
    Status checkCorridor(const Corridor &corridor);
    Status checkObject(const Object &object);

    Status registerUniqueId(int id);
    Status checkOrigin(const char *field, RunId origin) const;
    Status checkRoomId(const char *field, RoomId id) const;
    Status checkPaintLayerId(LayerId id) const;
    Status checkPaint(const Paint &paint) const;
    Status checkMaterials(const char *field, const Grid<Cell> &cells) const;

    bool hasMaterial(Material material) const { return int(material) < m_level.materials.size(); }
    // The tile id is not checked, because its sheet image can have shrunk or be missing.
    bool hasTileset(Tile tile) const { return tile.getTilesetIndex() < m_tilesets.size(); }
    Error makeMaterialError(const char *field, QPoint cell, Material material) const;
    Error makeTilesetError(const char *field, QPoint cell, Tile tile) const;

    const Level &m_level;
    const QList<Tileset> &m_tilesets;
    std::set<int> m_usedIds;
    // The groups that the next layer may be in, outermost first. The null id is the top level.
    QList<LayerId> m_openGroups{LayerId()};
};

} // namespace keepsmith::model
