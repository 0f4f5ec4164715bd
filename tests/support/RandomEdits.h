#pragma once

#include "generators/api/Random.h"
#include "model/autotiling/Scene.h"
#include "model/base/Result.h"
#include "model/edits/EntitySelection.h"
#include "model/grid/CellSet.h"

namespace keepsmith::test {

// Applies any of the model's edits with random arguments. Coordinates are concentrated in a small
// area around (0, 0), so that edits interact.
class RandomEdits {
public:
    explicit RandomEdits(quint32 seed) : m_random(seed) {}

    static QStringList getEditNames();
    QString pickEditName();
    // Applies the edit `name` to the level of `scene`. Many edits fail validation, as a user's
    // would.
    Result<Project> applyEdit(const QString &name, const Project &project, const Scene &scene);

private:
    using Edit = std::function<Result<Project>(RandomEdits &)>;
    using EditTable = QMap<QString, Edit>;

    static const EditTable &getEditTable();
    static EditTable makeRoomEdits();
    static EditTable makePaintEdits();
    static EditTable makeObjectEdits();
    static EditTable makeLayerEdits();
    static EditTable makeProjectEdits();

    const Level &getLevel() const { return m_scene->getLevel(); }
    Result<Project> replaceLevel(const Result<Level> &editResult) const;
    // Applies `edit` to a random entity of `store`. Fails if `store` is empty.
    template <typename T, typename EditFunction>
    Result<Project> editRandomEntity(const EntityStore<T> &store, EditFunction edit);

    int drawIndex(qsizetype count) { return m_random.between(0, int(count) - 1); }
    bool drawOneIn(int outcomeCount) { return drawIndex(outcomeCount) == 0; }
    template <typename List>
    auto pickItem(const List &list)
    {
        return list[drawIndex(std::ssize(list))];
    }
    QPoint pickCell();
    QRect pickArea(int maxSize);
    CellSet pickCells();
    CellSet pickFloor();
    Orientation pickOrientation();
    GridTransform pickTransform(QRect bounds);
    EntitySelection pickEntities();
    Tile pickTile();
    Object pickObject();
    LayerId pickLayer() { return pickItem(getLevel().layers).id; }

    Random m_random;
    const Project *m_project = nullptr;
    const Scene *m_scene = nullptr;
};

} // namespace keepsmith::test
