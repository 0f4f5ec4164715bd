#include "generators/api/Building.h"
#include "generators/api/Noise.h"
#include "generators/api/Survey.h"
#include "generators/plugins/terrain/Towns.h"
#include "model/base/Tr.h"

namespace keepsmith::generators::terrain {

namespace {

// Returns the value below which `fraction` of `values` lie, or INT_MAX if that includes all of
// them.
int computeQuantile(std::vector<int> values, double fraction)
{
    const auto rank = std::size_t(fraction * double(values.size()));
    if (rank >= values.size())
        return INT_MAX;
    std::nth_element(values.begin(), values.begin() + qsizetype(rank), values.end());
    return values[rank];
}

// Returns the noise in `field`, lowered by `islandStrength` times the squared distance from its
// center.
Patch<int> computeHeights(QRect field, const Noise &noise, double islandStrength,
                          Progress &progress)
{
    Patch<int> heights(field);
    const qint64 falloff = qRound(islandStrength * Noise::reach);
    progress.beginStage(Tr::tr("Raising land"), field.height());
    for (int y = field.top(); y <= field.bottom() && !progress.isCancelled();
         ++y, progress.advance()) {
        const qint64 normalizedY = 1024 * (2 * y - field.top() - field.bottom()) / field.height();
        for (int x = field.left(); x <= field.right(); ++x) {
            const qint64 normalizedX =
                1024 * (2 * x - field.left() - field.right()) / field.width();
            heights[{x, y}] =
                noise.at({x, y})
                - int(falloff * (normalizedX * normalizedX + normalizedY * normalizedY) >> 20);
        }
    }
    return heights;
}

// Blends `heights` near the edge of a selection toward `landHeight` or `seaHeight`, to match the
// kept cells outside it.
void blendWithSurroundings(Patch<int> &heights, const Draft &draft, int seaHeight, int landHeight)
{
    constexpr int blendWidth = 8;
    const QRect field = heights.getArea();
    forEachCell(field, [&](QPoint cell) {
        const std::array edgeDistances{cell.y() - field.top(), field.right() - cell.x(),
                                       field.bottom() - cell.y(), cell.x() - field.left()};
        for (int side = 0; side < 4; ++side) {
            const QPoint outsideCell = cell + sideOffsets[side] * (edgeDistances[side] + 1);
            if (edgeDistances[side] < blendWidth && draft.isKept(outsideCell)) {
                const int targetHeight = draft.isWalkable(outsideCell) ? landHeight : seaHeight;
                heights[cell] = targetHeight
                                + (heights[cell] - targetHeight) * edgeDistances[side] / blendWidth;
            }
        }
    });
}

// Widens the land by one cell to the right and downward. In a corner Wang set, water takes every
// corner that it touches, and would hide a strip of land one cell wide.
void widenLand(Draft &draft, Material water, Material shore)
{
    const Patch<Footing> footing = draft.footing();
    forEachCell(draft.field(), [&](QPoint cell) {
        const auto isLand = [&](QPoint offset) {
            return footing[cell - offset] == Footing::Walkable && draft.isFree(cell - offset);
        };
        const bool isCorner = isLand({1, 1}) && draft.isFree(cell - QPoint(1, 0));
        if (draft.at(cell) == water && (isLand({1, 0}) || isLand({0, 1}) || isCorner))
            draft.paint(cell, shore);
    });
}

// Returns trees on the `grass` cells where a moisture noise is highest. No tree blocks a path.
Grid<Cell> generateWoods(Draft &draft, const Request &request, Material grass, Material tree)
{
    constexpr double density = 0.55;
    const Noise noise{~request.seed, std::max(4, request.parameters["scale"].toInt() / 2), 2};
    Patch<quint8> isClearing(draft.field());
    for (const Object *object : draft.level().objects.findIntersecting(draft.field()))
        isClearing.fill(expandRect(object->getCellBounds(), 2), 1);
    for (const Room *room : draft.level().rooms.findIntersecting(draft.field()))
        isClearing.fill(expandRect(room->getBounds(), 2), 1);
    std::vector<QPoint> grassCells;
    std::vector<int> moisture;
    forEachCell(draft.field(), [&](QPoint cell) {
        if (draft.at(cell) == grass && draft.isFree(cell) && !isClearing[cell]) {
            grassCells.push_back(cell);
            moisture.push_back(noise.at(cell));
        }
    });

    const int moistureThreshold =
        computeQuantile(moisture, 1 - request.parameters["woods"].toDouble());
    Patch<Footing> footing = draft.footing();
    Patch<Cell> trees(draft.field());
    Random random(~request.seed);
    for (std::size_t i = 0; i < grassCells.size(); ++i) {
        if (moisture[i] >= moistureThreshold && random.chance(density)
            && canBlock(footing, grassCells[i])) {
            footing[grassCells[i]] = Footing::Solid;
            trees[grassCells[i]] = {tree};
        }
    }
    Grid<Cell> woods;
    woods.write(trees);
    return woods;
}

} // namespace

// Generates land and water from noise, and adds towns and woods.
class TerrainGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "terrain.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &progress) const override
    {
        const QJsonObject &parameters = request.parameters;
        Result<Draft> draft =
            Draft::over(request, {parameters["width"].toInt(), parameters["height"].toInt()},
                        !request.theme.isOutdoors());
        if (!draft)
            return draft.error();
        const Result<Material> water = draft->material("water");
        const Result<Material> sand = water ? draft->material("sand") : water;
        const Result<Material> grass = sand ? draft->material("grass") : sand;
        if (!grass)
            return grass.error();
        draft->letUnderRooms(*sand);
        draft->letUnderRooms(*grass);
        const auto recordStage = [&](const QString &name) {
            if (request.timeline)
                request.timeline->append({name, draft->result()});
        };

        const Noise noise{request.seed, parameters["scale"].toInt(), parameters["octaves"].toInt()};
        Patch<int> heights =
            computeHeights(draft->field(), noise,
                           request.isPartial ? 0 : parameters["island"].toDouble(), progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        const double waterFraction = parameters["water"].toDouble();
        const int seaLevel = computeQuantile(heights.getValues(), waterFraction);
        const int grassLevel =
            computeQuantile(heights.getValues(),
                            waterFraction + (1 - waterFraction) * parameters["sand"].toDouble());
        if (request.isPartial)
            blendWithSurroundings(heights, *draft, seaLevel - Noise::reach / 16,
                                  std::min(grassLevel, Noise::reach) + Noise::reach / 16);
        forEachCell(draft->field(), [&](QPoint cell) {
            draft->paint(cell, heights[cell] < seaLevel     ? *water
                               : heights[cell] < grassLevel ? *sand
                                                            : *grass);
        });
        recordStage(Tr::tr("Land and water"));

        progress.beginStage(Tr::tr("Joining islands"));
        draft->fillPockets(parameters["smallest"].toInt(), *water);
        draft->joinUp(*sand, 2, *water);
        widenLand(*draft, *water, grassLevel > seaLevel ? *sand : *grass);
        recordStage(Tr::tr("Causeways"));
        progress.beginStage(Tr::tr("Founding towns"));
        if (const Status status = addTowns(*draft, request); !status)
            return status.error();
        draft->addStartAndExit(4);
        recordStage(Tr::tr("Towns"));

        if (parameters["woods"].toDouble() > 0) {
            progress.beginStage(Tr::tr("Planting woods"));
            Level &level = draft->level();
            const Result<Material> tree =
                materialFor(level, request.theme, parameters["tree"].toString(), LayerKind::Plants);
            if (!tree)
                return tree.error();
            const Grid<Cell> woods = generateWoods(*draft, request, *grass, *tree);
            level.findRun(request.run)->cells[level.getLayer(LayerKind::Plants).id] = woods;
        }
        return draft->result();
    }
};

} // namespace keepsmith::generators::terrain

#include "TerrainGenerator.moc"
