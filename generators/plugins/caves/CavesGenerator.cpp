#include "generators/api/Draft.h"
#include "generators/api/Random.h"
#include "model/base/Tr.h"

namespace keepsmith::generators::caves {

namespace {

// 1 for rock and 0 for floor. The mask extends one cell beyond the field.
using RockMask = Patch<quint8>;

RockMask scatterRock(const Draft &draft, double rockProbability, Random &random)
{
    RockMask rock(expandRect(draft.field(), 1));
    forEachCell(rock.getArea(), [&](QPoint cell) {
        rock[cell] = draft.isFree(cell) ? random.chance(rockProbability) : !draft.isWalkable(cell);
    });
    return rock;
}

// Runs one step of the cellular automaton. A floor cell with at least `birthThreshold` rock
// neighbors becomes rock, and a rock cell with at least `survivalThreshold` stays rock.
RockMask smoothRock(const RockMask &rock, const Draft &draft, int birthThreshold,
                    int survivalThreshold)
{
    RockMask nextRock = rock;
    const int stride = rock.getArea().width();
    forEachCell(draft.field(), [&](QPoint cell) {
        const quint8 *center = &rock[cell];
        const int rockNeighborCount = center[-stride - 1] + center[-stride] + center[-stride + 1]
                                      + center[-1] + center[1] + center[stride - 1] + center[stride]
                                      + center[stride + 1];
        if (draft.isFree(cell))
            nextRock[cell] = rockNeighborCount >= (*center ? survivalThreshold : birthThreshold);
    });
    return nextRock;
}

} // namespace

// Smooths random noise with a cellular automaton, and connects the resulting caves with tunnels.
class CavesGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "caves.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &progress) const override
    {
        const QJsonObject &parameters = request.parameters;
        Result<Draft> draft =
            Draft::over(request, {parameters["width"].toInt(), parameters["height"].toInt()});
        const Result<Material> floor =
            draft ? draft->floor(parameters["material"].toString()) : draft.error();
        if (!floor)
            return floor.error();
        const auto recordStage = [&](const QString &name) {
            if (request.timeline)
                request.timeline->append({name, draft->result()});
        };

        Random random(request.seed);
        RockMask rock = scatterRock(*draft, parameters["rock"].toDouble(), random);
        const int passCount = parameters["passes"].toInt();
        progress.beginStage(Tr::tr("Hollowing caves"), passCount + 1);
        for (int pass = 0; pass <= passCount; ++pass, progress.advance()) {
            if (progress.isCancelled())
                return Progress::cancellation();
            if (pass > 0)
                rock = smoothRock(rock, *draft, parameters["birth"].toInt(),
                                  parameters["survival"].toInt());
            if (pass < passCount && !request.timeline)
                continue;
            forEachCell(draft->field(), [&](QPoint cell) {
                draft->paint(cell, rock[cell] ? Material::None : *floor);
            });
            recordStage(pass == 0 ? Tr::tr("Noise") : Tr::tr("Smoothing: pass %1").arg(pass));
        }
        if (std::ranges::all_of(rock.getValues(), std::identity()) && !request.isPartial)
            return Error{Tr::tr(
                "Nothing but rock is left. Ask for less rock, less smoothing, or a larger size.")};

        progress.beginStage(Tr::tr("Digging tunnels"));
        draft->fillPockets(parameters["smallest"].toInt(), Material::None);
        recordStage(Tr::tr("Pockets filled"));
        draft->joinUp(*floor, parameters["tunnel-width"].toInt());
        recordStage(Tr::tr("Tunnels"));
        draft->addStartAndExit();
        return draft->result();
    }
};

} // namespace keepsmith::generators::caves

#include "CavesGenerator.moc"
