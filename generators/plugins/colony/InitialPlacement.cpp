#include "generators/plugins/colony/InitialPlacement.h"

#include "generators/api/Counts.h"
#include "model/base/Tr.h"
#include "model/level/Composition.h"

namespace keepsmith::generators::colony {

namespace {

// Returns point `index` of `count` evenly spaced points on the perimeter of a rectangle that is
// centered in `area` and half its size.
QPoint getEvenlySpacedCell(QRect area, int index, int count)
{
    const int width = area.width() / 2;
    const int height = area.height() / 2;
    const int halfPerimeter = width + height;
    const int distance = int(qint64(index) * 2 * halfPerimeter / count);
    const int distanceInHalf = halfPerimeter > 0 ? distance % halfPerimeter : 0;
    const QPoint offset =
        QPoint(area.width() / 4, area.height() / 4)
        + QPoint(std::min(distanceInHalf, width), std::max(0, distanceInHalf - width));
    return distance < halfPerimeter ? area.topLeft() + offset : area.bottomRight() - offset;
}

// Returns the cells of the manually painted plants, indexed by species.
std::vector<std::vector<QPoint>> findPaintedPlants(const InitialPlacement &placement)
{
    std::vector<std::vector<QPoint>> paintedCells(placement.species.size());
    const auto collectCell = [&](QPoint cell, Cell value) {
        const Species *species = findBy(placement.species, &Species::material, value.material);
        if (species && placement.survey.plants[cell] == value)
            paintedCells[species - placement.species.data()].push_back(cell);
    };
    for (const Layer &layer : placement.level.layers) {
        if (layer.kind != LayerKind::Plants)
            continue;
        layer.terrain.forEachIn(placement.survey.area(), collectCell);
        forEachManualCell(placement.level, layer, &Paint::cells, placement.survey.area(),
                          collectCell);
    }
    return paintedCells;
}

} // namespace

std::set<RoomId> clearSeededRooms(Level &level, const QList<Species> &species,
                                  const Request &request)
{
    const QRect region = request.region.value_or(maxLevelBounds);
    std::set<RoomId> seededRooms;
    for (const Room *room : level.rooms.findIntersecting(region)) {
        for (const Paint &paint : room->paint) {
            paint.cells.forEach([&](QPoint, Cell value) {
                if (findBy(species, &Species::material, value.material))
                    seededRooms.insert(room->id);
            });
        }
    }
    const QString generator = level.findRun(request.run)->generator;
    const LayerId plantLayer = level.getLayer(LayerKind::Plants).id;
    for (GeneratorRun &run : level.runs) {
        for (const RoomId id : run.generator == generator ? seededRooms : std::set<RoomId>()) {
            for (const QRect floor : level.rooms[id].getFloorRects())
                run.cells[plantLayer].fill(floor & region, {});
        }
    }
    return seededRooms;
}

Patch<quint8> InitialPlacement::findFertileCells(const std::set<RoomId> &seededRooms) const
{
    Patch<quint8> isExcluded = survey.isSpared;
    for (const Room *room : level.rooms.findIntersecting(survey.area())) {
        const bool isSeeded = seededRooms.contains(room->id);
        if (isSeeded || survey.isHouse(*room)) {
            for (const QRect floor : room->getFloorRects())
                isExcluded.fill(floor, !isSeeded);
        }
    }
    Patch<quint8> isFertile(survey.footing.getArea());
    forEachCell(survey.area(), [&](QPoint cell) {
        isFertile[cell] = survey.isFloor(cell) && !isExcluded[cell] && survey.roads[cell] == Cell()
                          && survey.plants[cell] == Cell();
    });
    forEachManualCell(level, level.getLayer(LayerKind::Plants), &Paint::cells, survey.area(),
                      [&](QPoint cell, Cell) { isFertile[cell] = 0; });
    return isFertile;
}

Status InitialPlacement::placeInitialPlants(Colony &colony, bool isNewLevel, Random &random) const
{
    const auto paintedCells = findPaintedPlants(*this);
    const QString startMode = request.parameters["start"].toString();
    const int countPerSpecies = request.parameters["plants"].toInt();
    QList<int> speciesToPlace;
    for (int speciesIndex = 0; speciesIndex < species.size(); ++speciesIndex) {
        for (const QPoint cell : paintedCells[speciesIndex])
            colony.addPaintedPlant(cell, speciesIndex);
        if (paintedCells[speciesIndex].empty() || (startMode != "auto" && startMode != "painted"))
            speciesToPlace.append(speciesIndex);
    }
    if (startMode == "painted" && speciesToPlace.size() == species.size())
        return Error{Tr::tr("No plant of these species has been painted to start from.")};
    if (startMode == "painted" || speciesToPlace.isEmpty())
        return {};

    std::vector<QPoint> freeCells;
    forEachCell(survey.area(), [&](QPoint cell) {
        if (colony.isFree(cell))
            freeCells.push_back(cell);
    });
    const int speciesCount = int(speciesToPlace.size());
    const int fittingCount = int(freeCells.size()) / speciesCount;
    const Error countError{freeCells.empty()
                               ? Tr::tr("There is no free floor for plants to grow on.")
                               : Tr::tr("The free floor holds %n plant(s) of each species, not %1.",
                                        nullptr, fittingCount)
                                     .arg(countPerSpecies)};
    if (!limitCount(request, "plants", fittingCount, countError))
        return countError;

    const bool isEvenlySpaced = startMode == "even" || (startMode == "auto" && isNewLevel);
    const int count = std::min(countPerSpecies * speciesCount, int(freeCells.size()));
    for (int index = 0; index < count; ++index) {
        std::optional<QPoint> cell;
        if (isEvenlySpaced)
            cell = findNearestCell(
                getEvenlySpacedCell(survey.area(), index, count), 8, [&](QPoint candidate) {
                    return survey.area().contains(candidate) && colony.isFree(candidate);
                });
        while (!cell || !colony.isFree(*cell)) {
            std::swap(freeCells[random.between(0, int(freeCells.size()) - 1)], freeCells.back());
            cell = freeCells.back();
            freeCells.pop_back();
        }
        colony.addPlant(*cell, speciesToPlace[index % speciesCount]);
    }
    return {};
}

} // namespace keepsmith::generators::colony
