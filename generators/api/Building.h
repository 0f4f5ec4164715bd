#pragma once

#include "generators/api/Generator.h"
#include "model/pathfinding/Footing.h"

#include <functional>

// Functions that add generated entities to a level and describe its kept content. `run` is the
// origin of each new entity, normally Request::run. All coordinates are in cells.

namespace keepsmith {

// Adds a rectangular room with the floor `floorBounds` and returns its id. Does not check for
// overlap.
RoomId addGeneratedRoom(Level &level, QRect floorBounds, RoomRole role, RunId run);
// Routes `corridor` between its two rooms and adds it. If Request::region is the whole level, the
// route stays inside it. Returns false and leaves `level` unchanged if there is no route, or if
// every route would bypass a locked door.
bool addGeneratedCorridor(Level &level, Corridor corridor, const Request &request);
// Adds `object` to the lowest object layer and returns its id. The room that covers the object
// becomes its owner.
ObjectId addGeneratedObject(Level &level, Object object, RunId run);
// Adds an object of `type` that covers `cells`, like the overload above.
ObjectId addGeneratedObject(Level &level, const QString &type, QRect cells, RunId run,
                            const Properties &properties = {});
// Adds a door object that covers `cells`. The door is locked with `key`, or only closed if `key` is
// empty.
void addGeneratedDoor(Level &level, QRect cells, const QString &key, RunId run);
// Links two portal objects of `level` to each other.
void linkGeneratedPortals(Level &level, ObjectId firstPortal, ObjectId secondPortal);
// Adds a start and an exit, each only if `level` lacks it, at a maximal walking distance over
// `footing`. Only cells without an object for which `isSuitable` returns true are used. An endpoint
// for which no such cell is reachable is not added.
void addFarStartAndExit(Level &level, const Grid<Footing> &footing, RunId run,
                        const std::function<bool(QPoint)> &isSuitable);

// Returns the level's index for the theme material `name`, and registers it in `level.materials` if
// necessary. Fails if the theme has no such material, if the material does not belong on a layer of
// `kind`, or if the level has too many materials.
Result<Material> materialFor(Level &level, const Theme &theme, const QString &name, LayerKind kind);

// Returns the bounding rectangle of the content of `level` including its walls, or a null rectangle
// if the level is empty. Open ground, such as grass in an outdoor theme, gets no margin for walls.
QRect extentOf(Level level, const Theme &theme);

// Returns the areas of `request.kept` that new rooms must not overlap: rooms, corridors, a one-cell
// margin around main rooms, objects outside rooms, the surroundings of locked doors, manually
// painted cells, and generated cells other than open ground and its plants.
QList<QRect> keptAreas(const Request &request);

// Adds anchors to `request.kept`: a passage room under each manually placed object and in each
// connected area of walled floor, unless a room is already there. A generator that connects the
// anchors like any other room keeps that content reachable.
void addAnchors(Request &request);

// Translates the content of `level` so that its bounds begin at (0, 0), and the stages of
// `timeline`, if not null, by the same offset. Requires that the level contains only rooms,
// corridors and objects.
void moveToOrigin(Level &level, Timeline *timeline = nullptr);

} // namespace keepsmith
