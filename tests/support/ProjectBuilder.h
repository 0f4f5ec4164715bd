#pragma once

#include "model/edits/TransformEdits.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/rooms/CorridorEdits.h"
#include "model/edits/rooms/RoomEdits.h"
#include "tests/support/ProjectHelpers.h"

namespace keepsmith::test {

// Builds a test project by applying edits to `currentLevel`. A failed edit aborts the test program.
struct ProjectBuilder {
    Project project = makeBlankProject();
    LevelId currentLevel{1};

    const Level &getLevel() const { return *project.findLevel(currentLevel); }
    LayerId getLayerId(LayerKind kind) const { return getLevel().getLayer(kind).id; }
    Scene makeScene() const { return {project, getLevel()}; }
    // Renders the content bounds of the current level.
    QString renderAscii() const
    {
        return test::renderAscii(makeScene(), getLevel().getContentBounds());
    }

    void applyEdit(const Result<Level> &editResult)
    {
        project = project.replaceLevel(unwrapOrAbort(editResult));
    }
    void applyEdit(const Result<Project> &editResult) { project = unwrapOrAbort(editResult); }

    RoomId addRoom(QRect floorBounds, RoomRole role = RoomRole::Main);
    CorridorId connectRooms(RoomId from, RoomId to, int width = 1);
    // Sets the door at the corridor's `to` end.
    void setDoor(CorridorId id, const Door &door);
    void moveRoom(RoomId room, QPoint offset);
    void rotateRoom(RoomId room, Orientation orientation);
    void paintCells(const QString &material, QRect cells);
    void eraseRect(LayerKind kind, QRect cells);
    ObjectId addObject(const Object &object);
    ObjectId addObject(const QString &type, QPoint cell, const Properties &properties = {});
    LayerId addLayer(LayerKind kind, const QString &name);
    // Adds a level and makes it the current level.
    LevelId addLevel(const QString &name);
};

} // namespace keepsmith::test
