#include "editor/document/SelectionCommands.h"

#include "model/base/Tr.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/rooms/CorridorEdits.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/edits/rooms/RoomEdits.h"
#include "model/formats/project/ProjectFile.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace keepsmith::editor {

namespace {

constexpr auto clipboardMimeType = "application/x-keepsmith-clipping";

// Returns false during a gesture, because a command would mistake the preview for the level.
bool canEditSelection(const Document &document)
{
    return !document.isInGesture() && !document.getSelection().isEmpty();
}

// On a tile layer of a foreign map, the clipboard affects only that layer, as in Tiled. Otherwise
// it affects all layers of the selected cells.
bool shouldCopyAllLayers(const Document &document)
{
    return !document.getLevel().source.isForeign
           || document.getCurrentLayer().kind != LayerKind::Tiles;
}

Project clearOtherLayers(Project clipboardData, LayerId id)
{
    for (Layer &layer : clipboardData.levels.first().layers) {
        if (layer.id != id)
            layer.paint = {};
    }
    return clipboardData;
}

void eraseSelectedCells(Document &document, const QString &name, bool onAllLayers)
{
    const CellSet cells = document.getSelectedCells();
    const LayerId currentLayerId = document.getCurrentLayer().id;
    document.applyInBackground(name, [=](const Project &, const Scene &scene, Progress &) {
        Level level = scene.getLevel();
        for (const Layer &layer : scene.getLevel().layers) {
            const bool isTargetLayer =
                onAllLayers ? level.isVisible(layer) && level.getPaintLayer(layer).id == layer.id
                            : layer.id == currentLayerId;
            if (isTargetLayer && layer.hasTiles() && !level.isLocked(layer))
                level = eraseCells(std::move(level), layer.id, cells);
        }
        return Result<Level>(level);
    });
}

// Returns false if there is nothing to copy or serialization fails.
bool writeSelectionToClipboard(Document &document)
{
    const std::optional<Project> clipboardData = makeClipboardData(document);
    if (!clipboardData) {
        if (!document.getSelection().isEmpty())
            emit document.editRejected(
                Tr::tr("A corridor is copied with its two rooms. Select those."));
        return false;
    }
    const Result<QByteArray> bytes = serializeProject(*clipboardData);
    if (!bytes) {
        emit document.editRejected(bytes.error().message);
        return false;
    }
    auto *mimeData = new QMimeData;
    mimeData->setData(clipboardMimeType, *bytes);
    QGuiApplication::clipboard()->setMimeData(mimeData);
    return true;
}

} // namespace

EntitySelection findSelectableEntities(const Level &level, QRect area)
{
    EntitySelection entities;
    for (const Room *room : level.rooms.findIntersecting(area)) {
        if (area.contains(getCenterCell(room->getBounds())) && !isDisposablePassage(level, *room))
            entities.rooms.insert(room->id);
    }
    for (const Object *object : level.objects.findIntersecting(area)) {
        const Layer &layer = *level.findLayer(object->layer);
        if (level.isVisible(layer) && !level.isLocked(layer)
            && !entities.rooms.contains(object->room))
            entities.objects.insert(object->id);
    }
    return entities;
}

void deleteSelection(Document &document)
{
    if (canEditSelection(document)) {
        document.applyEdit(Tr::tr("Delete", "undo step"),
                           removeEntities(document.getLevel(), document.getSelection()));
    } else if (!document.isInGesture() && !document.getSelectedCells().isEmpty()) {
        if (const Status status = checkEditable(document.getLevel(), document.getCurrentLayer()))
            eraseSelectedCells(document, Tr::tr("Erase selection"), false);
        else
            emit document.editRejected(status.error().message);
    }
}

void duplicateSelection(Document &document)
{
    if (!canEditSelection(document))
        return;
    const EntitySelection &entities = document.getSelection();
    const Project clipboardData =
        copyEntities(document.getProject(), document.getLevel(), entities);
    const QPoint offset(
        entities.getBounds(document.getLevel()).width() + (entities.rooms.empty() ? 0 : 3), 0);
    const GridTransform transform =
        findNearestFit(document.getLevel(), clipboardData.levels.first(), entities.rooms,
                       GridTransform::makeTranslation(offset));
    const Result<PasteResult> pasteResult =
        pasteClipboardData(document.getProject(), document.getLevel().id, clipboardData, transform);
    if (document.applyEdit(Tr::tr("Duplicate"), pasteResult ? Result<Project>(pasteResult->project)
                                                            : pasteResult.error()))
        document.setSelection(pasteResult->entities);
}

void rotateSelection(Document &document, Orientation orientation)
{
    if (canEditSelection(document))
        document.applyEdit(
            orientation.isMirror() ? Tr::tr("Flip") : Tr::tr("Rotate"),
            rotateEntities(document.getLevel(), document.getSelection(), orientation));
}

void nudgeSelection(Document &document, QPoint offset)
{
    if (canEditSelection(document))
        document.applyEdit(Tr::tr("Nudge"),
                           moveEntities(document.getLevel(), document.getSelection(),
                                        GridTransform::makeTranslation(offset)),
                           "nudge");
}

void toggleSelectionLock(Document &document)
{
    if (!canEditSelection(document))
        return;
    Level level = document.getLevel();
    const std::set<RoomId> &rooms = document.getSelection().rooms;
    const bool shouldLock =
        std::ranges::any_of(rooms, [&](RoomId id) { return !level.rooms[id].isLocked; });
    for (const RoomId id : rooms)
        level = setRoomLocked(std::move(level), id, shouldLock);
    document.applyEdit(shouldLock ? Tr::tr("Lock rooms") : Tr::tr("Unlock rooms"), level);
}

void connectSelection(Document &document)
{
    if (!canEditSelection(document))
        return;
    const Level &originalLevel = document.getLevel();
    Result<Level> level = originalLevel;
    std::vector<RoomId> connectedRooms;
    for (const RoomId id : document.getSelection().rooms) {
        const auto getDistance = [&](RoomId otherId) {
            return (getCenterCell(originalLevel.rooms[otherId].getBounds())
                    - getCenterCell(originalLevel.rooms[id].getBounds()))
                .manhattanLength();
        };
        if (level && !connectedRooms.empty())
            level = connectRooms(*std::move(level),
                                 std::ranges::min(connectedRooms, {}, getDistance), id);
        connectedRooms.push_back(id);
    }
    document.applyEdit(Tr::tr("Connect rooms"), level);
}

std::optional<Project> makeClipboardData(const Document &document)
{
    const EntitySelection &entities = document.getSelection();
    if (!entities.rooms.empty() || !entities.objects.empty())
        return copyEntities(document.getProject(), document.getLevel(), entities);
    if (!entities.isEmpty() || document.getSelectedCells().isEmpty())
        return std::nullopt;
    const Project clipboardData =
        copyCells(document.getProject(), document.getScene(), document.getSelectedCells());
    return shouldCopyAllLayers(document)
               ? clipboardData
               : clearOtherLayers(clipboardData, document.getCurrentLayer().id);
}

void copySelection(Document &document)
{
    writeSelectionToClipboard(document);
}

void cutSelection(Document &document)
{
    if (document.isInGesture() || !writeSelectionToClipboard(document))
        return;
    if (!document.getSelection().isEmpty())
        document.applyEdit(Tr::tr("Cut"),
                           removeEntities(document.getLevel(), document.getSelection()));
    else
        eraseSelectedCells(document, Tr::tr("Cut"), shouldCopyAllLayers(document));
}

Result<Project> readClipboardData()
{
    const QMimeData *mimeData = QGuiApplication::clipboard()->mimeData();
    if (!mimeData || !mimeData->hasFormat(clipboardMimeType))
        return Error{Tr::tr("The clipboard holds nothing from Keepsmith.")};
    return deserializeProject(mimeData->data(clipboardMimeType));
}

} // namespace keepsmith::editor
