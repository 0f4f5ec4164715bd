#include "generators/api/Building.h"
#include "generators/api/Draft.h"
#include "generators/plugins/colony/InitialPlacement.h"
#include "model/base/Tr.h"

#include <QJsonArray>

namespace keepsmith::generators::colony {

namespace {

const QString groundRunName = QStringLiteral("colony/ground");

Result<QList<Species>> readSpecies(const Request &request, Level &level)
{
    static constexpr EnumNames<GrowthPattern, 3> growthPatternNames{"uniform", "straight-first",
                                                                    "outward"};
    QList<Species> speciesList;
    const QJsonArray items = request.parameters["species"].toArray();
    for (const QJsonValueConstRef item : items) {
        const QJsonObject json = item.toObject();
        const Result<Material> material =
            materialFor(level, request.theme, json["material"].toString(), LayerKind::Plants);
        if (!material)
            return material.error();
        const Species species{*material,
                              *growthPatternNames.findValue(json["habit"].toString()),
                              json["period-min"].toInt(),
                              json["period-max"].toInt(),
                              json["life-min"].toInt(),
                              json["life-max"].toInt(),
                              json["life-extra"].toInt()};
        for (const auto &[minKey, maxKey] :
             {std::pair<QString, QString>("period-min", "period-max"), {"life-min", "life-max"}}) {
            if (json[minKey].toInt() > json[maxKey].toInt())
                return Error{Tr::tr("In the species “%1”, “%2” must be at most “%3” (%4), got %5.")
                                 .arg(json["material"].toString(), minKey, maxKey,
                                      QString::number(json[maxKey].toInt()),
                                      QString::number(json[minKey].toInt()))};
        }
        speciesList.append(species);
    }
    if (speciesList.isEmpty())
        return Error{Tr::tr("A colony needs at least one species.")};
    return speciesList;
}

// Returns the kept level with ground in `area`, for a level without floor. The ground is a separate
// run, so that it and everything placed on it survive regeneration.
Result<Level> addOpenGround(const Request &request, QRect area)
{
    Request groundRequest = request;
    groundRequest.region = area;
    groundRequest.run = groundRequest.kept.allocateId<GeneratorRun>();
    groundRequest.kept.runs.prepend({groundRequest.run, groundRunName, request.seed});
    Result<Draft> draft = Draft::over(groundRequest, {}, !request.theme.isOutdoors());
    const Result<Material> ground =
        draft ? draft->floor(request.parameters["ground"].toString()) : draft.error();
    if (!ground)
        return ground.error();
    draft->paint(draft->field(), *ground);
    return draft->result();
}

// Returns the cells of the colony's plants, except solid plants that would block a path or cover an
// object.
Patch<Cell> collectPlantCells(const Colony &colony, const QList<Species> &species,
                              const Survey &survey)
{
    Patch<Cell> cells(survey.area());
    Patch<Footing> footing = survey.footing;
    forEachCell(survey.area(), [&](QPoint cell) {
        const std::optional<int> speciesIndex = colony.getSpeciesAt(cell);
        if (!speciesIndex)
            return;
        const Material material = species[*speciesIndex].material;
        if (survey.palette[material]->isSolid) {
            if (survey.hasObject[cell] || !canBlock(footing, cell))
                return;
            footing[cell] = Footing::Solid;
        }
        cells[cell] = {material};
    });
    return cells;
}

} // namespace

// Simulates plant species that spread over the free floor and compete for it.
class ColonyGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "colony.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &progress) const override
    {
        const QRect area = request.region.value_or(request.kept.bounds);
        const Grid<Footing> footing =
            computeLevelFooting(request.kept, Palette(request.theme, request.kept.materials));
        bool hasNoFloor = true;
        footing.forEachIn(area,
                          [&](QPoint, Footing value) { hasNoFloor &= value != Footing::Walkable; });
        Result<Level> level = hasNoFloor ? addOpenGround(request, area) : request.kept;
        const Result<QList<Species>> species = level ? readSpecies(request, *level) : level.error();
        if (!species)
            return species.error();
        const std::set<RoomId> seededRooms = clearSeededRooms(*level, *species, request);
        const Result<Survey> survey = Survey::of(*level, request.theme, area);
        if (!survey)
            return survey.error();

        Random random(request.seed);
        const bool isNewLevel =
            findBy(std::as_const(level->runs), &GeneratorRun::generator, groundRunName);
        const InitialPlacement placement{request, *level, *species, *survey};
        Colony colony(*species, placement.findFertileCells(seededRooms), random);
        if (const Status status = placement.placeInitialPlants(colony, isNewLevel, random); !status)
            return status.error();

        const LayerId layer = level->getLayer(LayerKind::Plants).id;
        const auto writePlantCells = [&] {
            level->findRun(request.run)
                ->cells[layer]
                .write(collectPlantCells(colony, *species, *survey));
        };
        const int tickCount = request.parameters["ticks"].toInt();
        const int stride = stepsPerStage(tickCount, area);
        progress.beginStage(Tr::tr("Growing"), tickCount);
        for (int tick = 0; tick <= tickCount; ++tick, progress.advance()) {
            if (progress.isCancelled())
                return Progress::cancellation();
            if (tick > 0)
                colony.advanceTick();
            if (!request.timeline || (tick % stride != 0 && tick < tickCount))
                continue;
            writePlantCells();
            Stage stage{
                .name = Tr::tr("Growth: tick %1").arg(tick), .level = *level, .isStep = true};
            for (int speciesIndex = 0; speciesIndex < species->size(); ++speciesIndex)
                stage.counts.append({level->materials.getName((*species)[speciesIndex].material),
                                     colony.getPopulation(speciesIndex)});
            request.timeline->append(stage);
        }
        writePlantCells();
        return level;
    }
};

} // namespace keepsmith::generators::colony

#include "ColonyGenerator.moc"
