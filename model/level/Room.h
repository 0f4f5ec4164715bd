#pragma once

#include "model/level/GeneratorRun.h"

#include <QVarLengthArray>

namespace keepsmith::model {

// A main room has a ring of wall. A passage has none, and merges with the corridors that cross it.
enum class RoomRole { Main, Passage };

inline constexpr EnumNames<RoomRole, 2> roomRoleNames{"main", "passage"};
inline constexpr int maxRoomSize = 512; // The maximum width and height, in cells.

struct Room;
using RoomId = Id<Room>;

struct Room {
    RoomId id;
    // The origin of `shape`, `paint` and the tile variant hashes.
    QPoint position;
    QList<QRect> shape; // The floor is the union of these rectangles.
    RoomRole role = RoomRole::Main;
    QString name;
    QStringList tags;
    bool isLocked = false; // If true, generators preserve the room and build around it.
    RunId origin;
    quint32 seed = 0; // Selects the room's tile variants.
    QMap<LayerId, Paint> paint;

    static Room fromFloorRect(QRect floorRect);

    bool isMain() const { return role == RoomRole::Main; }

    // The following functions use level coordinates. The footprint and contains() include the ring;
    // getBounds() does not.
    using RectList = QVarLengthArray<QRect, 2>;
    RectList getFloorRects() const { return expandFloorRects(0); }
    RectList getFootprint() const { return expandFloorRects(isMain() ? 1 : 0); }
    QRect getBounds() const;
    bool hasFloorAt(QPoint cell) const;
    bool contains(QPoint cell) const;
    bool contains(QRect area) const;

    [[nodiscard]] Room applyTransform(GridTransform transform) const;

    bool operator==(const Room &) const = default;

private:
    RectList expandFloorRects(int margin) const;
};

} // namespace keepsmith::model
