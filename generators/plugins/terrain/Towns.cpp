#include "generators/plugins/terrain/Towns.h"

#include "generators/api/Building.h"
#include "generators/api/Counts.h"
#include "model/base/Tr.h"

namespace keepsmith::generators::terrain {

namespace {

bool isOpenLand(Draft &draft, QRect area)
{
    if (!draft.field().contains(area))
        return false;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (!draft.isFree({x, y}) || !draft.isWalkable({x, y}))
                return false;
        }
    }
    const Level &level = draft.level();
    return level.rooms.findIntersecting(area).empty()
           && level.objects.findIntersecting(area).empty();
}

// Returns up to `count` cells that are at least `spacing` cells apart. They are taken greedily from
// a shuffled list, so a lower `count` gives a subset of the same sites.
std::vector<QPoint> chooseSites(Draft &draft, int count, int spacing, Random &random)
{
    constexpr int gridStep = 3;
    const QRect field = draft.field();
    std::vector<QPoint> candidates;
    for (int y = field.top(); y <= field.bottom(); y += gridStep) {
        for (int x = field.left(); x <= field.right(); x += gridStep)
            candidates.emplace_back(x, y);
    }
    random.shuffle(candidates);

    Patch<quint8> isTooNear(field);
    const auto excludeSurroundings = [&](QPoint site) {
        forEachCell(expandRect(makeCellRect(site), spacing) & field, [&](QPoint cell) {
            isTooNear[cell] |= QPoint::dotProduct(cell - site, cell - site) < spacing * spacing;
        });
    };
    for (const Object *object : draft.level().objects.getAll()) {
        if (object->type == ObjectType::site)
            excludeSurroundings(getCenterCell(object->getCellBounds()));
    }
    // Prefer sites with enough surrounding land for houses.
    std::vector<QPoint> sites;
    for (const int landRadius : {7, 4, 2}) {
        for (const QPoint cell : candidates) {
            if (std::ssize(sites) < count && !isTooNear[cell]
                && isOpenLand(draft, expandRect(makeCellRect(cell), landRadius))) {
                sites.push_back(cell);
                excludeSurroundings(cell);
            }
        }
    }
    return sites;
}

// Adds up to `count` houses at the four corners of a crossroads at `site`, with their doors facing
// the street. Each house is surrounded by land, so it blocks no path.
void addHouses(Draft &draft, QPoint site, int count, RunId run, Random &random)
{
    std::array corners = cornerOffsets;
    random.shuffle(corners);
    for (const QPoint corner : corners) {
        const int offsetX = random.between(3, 4);
        const int offsetY = random.between(4, 5);
        const int width = random.between(3, 5);
        const int height = random.between(2, 3);
        const auto getCell = [&](int x, int y) {
            return site + QPoint(corner.x() * x, corner.y() * y);
        };
        const QRect floor = QRect::span(getCell(offsetX, offsetY),
                                        getCell(offsetX + width - 1, offsetY + height - 1));
        if (count == 0 || !isOpenLand(draft, expandRect(floor, 2)))
            continue;
        addGeneratedRoom(draft.level(), floor, RoomRole::Main, run);
        addGeneratedDoor(draft.level(), makeCellRect(getCell(offsetX + width / 2, offsetY - 1)), {},
                         run);
        --count;
    }
}

} // namespace

Status addTowns(Draft &draft, const Request &request)
{
    const int count = request.parameters["towns"].toInt();
    if (count == 0)
        return {};
    Random random(request.seed);
    const std::vector<QPoint> sites =
        chooseSites(draft, count, request.parameters["spacing"].toInt(), random);
    const int siteCount = int(sites.size());
    const Error countError{
        Tr::tr("At that spacing, this land holds %n town(s), not %1.", nullptr, siteCount)
            .arg(count)};
    if (!limitCount(request, "towns", siteCount, countError))
        return countError;

    const auto isSite = [](const Object *object) { return object->type == ObjectType::site; };
    qsizetype townNumber = std::ranges::count_if(draft.level().objects.getAll(), isSite);
    for (const QPoint site : sites) {
        addGeneratedObject(draft.level(),
                           {.type = ObjectType::site,
                            .name = QStringLiteral("Town %1").arg(++townNumber),
                            .shape = Shape::Ellipse,
                            .area = expandRect(makeCellRect(site), 1)},
                           request.run);
    }
    for (const QPoint site : sites)
        addHouses(draft, site, request.parameters["houses"].toInt(), request.run, random);
    draft.survey();
    return {};
}

} // namespace keepsmith::generators::terrain
