#pragma once

#include "model/level/Composition.h"
#include "model/level/Doorways.h"
#include "model/pathfinding/Footing.h"
#include "model/project/Project.h"

#include <map>
#include <set>

namespace keepsmith::test {

// Computes the keys required to reach each cell of a project's first level, by running one flood
// fill per key with that key withheld. Shares no code with Progression.
class KeySolver {
public:
    using Keys = std::set<QString>;
    using CellKey = std::pair<int, int>;

    explicit KeySolver(const Project &project)
        : m_project(project)
        , m_level(m_project.levels.first())
    {
        const QRect area = expandRect(m_level.getContentBounds(), 2);
        const Palette palette(project.getTheme(m_level), m_level.materials);
        const Patch<Cell> floorCells =
            composeLayer(m_level, palette, m_level.getLayer(LayerKind::Floor), area);
        m_footing =
            computeFooting(area, palette, floorCells, composeOverlays(m_level, palette, area));
        m_hasLockOrObject = Patch<quint8>(area);
        for (const auto &[cells, door] : findDoorways(m_level, area)) {
            forEachCell(cells, [&](QPoint cell) {
                if (door && door->state == DoorState::Locked
                    && floorCells[cell].material == Material::LockedDoor)
                    m_locks[{cell.x(), cell.y()}].insert(door->key);
            });
        }
        forEachCell(area, [&](QPoint cell) {
            if (floorCells[cell].material == Material::LockedDoor) {
                m_hasLockOrObject[cell] = 1;
                m_locks.try_emplace({cell.x(), cell.y()}, Keys{QString()});
            }
        });
        for (const Object *object : m_level.objects.getAll())
            m_hasLockOrObject.fill(object->getCellBounds(), 1);

        m_reached = floodCells({});
        for (const auto &[cell, keys] : m_locks) {
            for (const QString &key : keys) {
                if (!m_reachedWithoutKey.contains(key))
                    m_reachedWithoutKey[key] = floodCells(key);
            }
        }
    }

    const std::map<CellKey, Keys> &getLocks() const { return m_locks; }
    bool isReached(QPoint cell) const
    {
        return m_reached.getArea().contains(cell) && m_reached[cell];
    }

    // Returns the keys without which `cell` is unreachable. `cell` must be reachable with all keys.
    Keys getRequiredKeys(QPoint cell) const
    {
        Keys keys;
        for (const auto &[key, reached] : m_reachedWithoutKey) {
            if (!reached[cell])
                keys.insert(key);
        }
        return keys;
    }

    std::optional<QPoint> findUnreachedFloor() const
    {
        std::optional<QPoint> unreachedCell;
        forEachCell(m_footing.getArea(), [&](QPoint cell) {
            if (m_footing[cell] == Footing::Walkable && !m_reached[cell])
                unreachedCell = cell;
        });
        return unreachedCell;
    }

private:
    // Returns the cells reachable from the start without collecting `forbiddenKey`.
    Patch<quint8> floodCells(const std::optional<QString> &forbiddenKey) const
    {
        Patch<quint8> reached(m_footing.getArea());
        Keys heldKeys;
        std::vector<QPoint> blockedCells;
        std::vector<QPoint> pendingCells;
        if (const Object *start = m_level.findObject("start"))
            pendingCells.push_back(start->getCellBounds().topLeft());
        while (!pendingCells.empty()) {
            const QPoint cell = pendingCells.back();
            pendingCells.pop_back();
            if (reached[cell] || m_footing[cell] != Footing::Walkable)
                continue;
            if (m_hasLockOrObject[cell]) {
                const auto lock = m_locks.find({cell.x(), cell.y()});
                if (lock != m_locks.end() && !std::ranges::includes(heldKeys, lock->second)) {
                    blockedCells.push_back(cell);
                    continue;
                }
                for (const Object *object : m_level.objects.findIntersecting(makeCellRect(cell))) {
                    const QString key = formatProperty(object->properties.value("key"));
                    if (object->type == "key" && key != forbiddenKey && heldKeys.insert(key).second)
                        pendingCells.append_range(std::exchange(blockedCells, {}));
                    if (const Object *linkedPortal = m_project.findLinkedPortal(m_level, *object))
                        pendingCells.push_back(linkedPortal->getCellBounds().topLeft());
                }
            }
            reached[cell] = 1;
            for (const QPoint offset : sideOffsets)
                pendingCells.push_back(cell + offset);
        }
        return reached;
    }

    const Project m_project;
    const Level m_level;
    Patch<Footing> m_footing;
    Patch<quint8> m_hasLockOrObject;
    std::map<CellKey, Keys> m_locks;
    Patch<quint8> m_reached;
    std::map<QString, Patch<quint8>> m_reachedWithoutKey;
};

} // namespace keepsmith::test
