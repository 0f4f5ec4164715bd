#pragma once

#include "model/level/Corridor.h"
#include "model/properties/Properties.h"

#include <QPolygonF>
#include <QTransform>

namespace keepsmith::model {

// The object types that have built-in behavior.
namespace ObjectType {
inline const QString start = QStringLiteral("start");
inline const QString exit = QStringLiteral("exit");
inline const QString spawner = QStringLiteral("spawner"); // Has a `faction` and a `count`.
inline const QString monster = QStringLiteral("monster");
inline const QString player = QStringLiteral("player");
inline const QString key = QStringLiteral("key"); // Opens the doors with the same `key`.
inline const QString portal = QStringLiteral("portal");
inline const QString treasure = QStringLiteral("treasure");
// With a `state`, its cells become a door.
inline const QString door = QStringLiteral("door");
inline const QString site = QStringLiteral("site"); // A destination for generated roads.
} // namespace ObjectType

enum class Shape { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Tile, Capsule };

inline constexpr EnumNames<Shape, 8> shapeNames{"rectangle", "ellipse", "point", "polygon",
                                                "polyline",  "text",    "tile",  "capsule"};
// The maximum width and height, in cells. An imported object that does not need floor may be as
// large as maxLevelBounds.
inline constexpr int maxObjectSize = 1024;
// The height of a line of a text object, in cells.
inline constexpr double textHeight = 0.75;

struct Level;
using LevelId = Id<Level>;
struct Object;
using ObjectId = Id<Object>;

// Identifies an object within a project.
struct ObjectReference {
    LevelId level;
    ObjectId object;

    auto operator<=>(const ObjectReference &) const = default;
};

struct Object {
    ObjectId id;
    LayerId layer;
    QString type;
    QString name;
    Shape shape = Shape::Rectangle;
    QRectF area;         // In cells, in level coordinates, before rotation.
    double rotation = 0; // In degrees, clockwise about the center of `area`.
    QPolygonF points;    // Polygon or polyline vertices, relative to the top left of `area`.
    QString text;
    Tile tile;
    Properties properties;
    ObjectReference linkedPortal; // Used only by a portal.
    RoomId room;                  // The owning room, if any. It contains the object and moves it.
    RunId origin;
    bool isVisible = true;
    double opacity = 1;
    // The 1-based position in the map that the object was imported from. Objects with 0 are drawn
    // above imported ones.
    int zIndex = 0;
    // The object's JSON in that map, which holds its text style, template and other fields.
    QJsonObject tiled;

    // Returns the transform from local coordinates, whose origin is the top left of `area`, to
    // level coordinates.
    QTransform getTransform() const;
    QRect getCellBounds() const;
    std::array<QRect, 1> getFootprint() const { return {getCellBounds()}; }
    // Returns true if `points` and `tile` are set exactly when `shape` requires them.
    bool hasValidShapeData() const;
    bool hasValidSize() const;
    bool isWithinLimits() const;
    // Returns true for gameplay objects, which must be on floor, unlike notes and trigger areas.
    bool needsFloor() const;
    // Returns the door that this object places on its cells, or std::nullopt if it places none. An
    // imported object never places a door.
    std::optional<Door> toDoor() const;

    // Sets `points` and `area` from `outline`, which is in level coordinates.
    void setOutline(const QPolygonF &outline);
    // Sets `area` and scales `points` to match. A point object keeps the size 0.
    void resize(const QRectF &newArea);
    [[nodiscard]] Object applyTransform(GridTransform transform) const;

    bool operator==(const Object &) const = default;
};

// Returns a sort key that orders objects as a map lists them, from bottom to top.
inline std::pair<quint32, ObjectId> getStackingKey(const Object *object)
{
    return {quint32(object->zIndex - 1), object->id};
}

} // namespace keepsmith::model
