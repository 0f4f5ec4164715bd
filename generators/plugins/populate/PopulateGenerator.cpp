#include "generators/api/Building.h"
#include "generators/api/Counts.h"
#include "generators/plugins/populate/KeyPlacement.h"
#include "model/base/Tr.h"

#include <ranges>

namespace keepsmith::generators::populate {

namespace {

// Places spawners, treasure and monsters on free cells.
class EncounterPlacer {
public:
    EncounterPlacer(const Request &request, Level &level, SpawnCandidates &candidates,
                    Random &random)
        : m_request(request)
        , m_parameters(request.parameters)
        , m_level(level)
        , m_candidates(candidates)
        , m_random(random)
    {
    }

    Status addSpawners()
    {
        constexpr int radius = 1;
        QStringList factions;
        for (const QString &name : m_parameters["factions"].toString().split(',')) {
            if (!name.trimmed().isEmpty())
                factions.append(name.trimmed());
        }
        const int requestedCount = m_parameters["spawners"].toInt();
        if (factions.isEmpty() && requestedCount > 0)
            return Error{Tr::tr("“factions” must contain at least one name, got “%1”.")
                             .arg(m_parameters["factions"].toString())};

        std::vector<QPoint> centers;
        const auto canPlaceSpawner = [&](QPoint center) {
            bool isClear = isOutsideSafeDistance(center);
            forEachCell(expandRect(makeCellRect(center), radius),
                        [&](QPoint cell) { isClear &= m_candidates.isFree(cell); });
            return isClear;
        };
        // A 3x3 spawner excludes at most 24 other centers, so 25 samples per spawner suffice.
        for (const QPoint center : sampleCells(requestedCount * 25, canPlaceSpawner)) {
            if (std::ssize(centers) < requestedCount && canPlaceSpawner(center)) {
                centers.push_back(center);
                m_candidates.markOccupied(expandRect(makeCellRect(center), radius));
            }
        }
        std::ranges::stable_sort(centers, {},
                                 [&](QPoint cell) { return m_candidates.getDistance(cell); });
        const int maxAgentCount = m_parameters["crowd"].toInt();
        for (std::size_t i = 0; i < centers.size(); ++i) {
            static const QStringList colors{"#7ed957", "#ff8f4d", "#4da3ff",
                                            "#ff6be0", "#ffe14d", "#4de8e0"};
            const auto factionIndex = qsizetype(i * factions.size() / centers.size());
            addGeneratedObject(
                m_level, ObjectType::spawner, expandRect(makeCellRect(centers[i]), radius),
                m_request.run,
                {{"faction", factions[factionIndex]},
                 {"colour", colors[factionIndex % colors.size()]},
                 {"count", m_candidates.interpolateByDistance(centers[i], (maxAgentCount + 2) / 3,
                                                              maxAgentCount)}});
        }
        return checkCount(
            "spawners", centers,
            QT_TRANSLATE_N_NOOP("keepsmith::Tr", "The free floor holds %n spawner(s), not %1."));
    }

    Status addTreasure()
    {
        const auto getCornerWeight = [&](QPoint cell) {
            return m_candidates.countAdjacentWalls(cell) >= 2 ? 30 : 1;
        };
        const std::vector<QPoint> cells =
            sampleCells(m_parameters["treasure"].toInt(), getCornerWeight);
        addObjects(ObjectType::treasure, cells, "value", 10, 100);
        return checkCount(
            "treasure", cells,
            QT_TRANSLATE_N_NOOP("keepsmith::Tr", "The free floor holds %n treasure(s), not %1."));
    }

    Status addMonsters()
    {
        const std::vector<QPoint> cells =
            sampleCells(m_parameters["monsters"].toInt(),
                        [&](QPoint cell) { return isOutsideSafeDistance(cell); });
        addObjects(ObjectType::monster, cells, "level", 1, m_parameters["top-level"].toInt());
        return checkCount(
            "monsters", cells,
            QT_TRANSLATE_N_NOOP("keepsmith::Tr", "The free floor holds %n monster(s), not %1."));
    }

private:
    bool isOutsideSafeDistance(QPoint cell) const
    {
        return m_candidates.getDistance(cell) >= m_safeDistance;
    }

    // Samples up to `count` free cells without replacement. The probability of a cell rises with
    // `getWeight(cell)` and with its distance from the start; a weight of 0 excludes it.
    template <typename Weight>
    std::vector<QPoint> sampleCells(int count, Weight getWeight)
    {
        const int nearWeight = qRound(100 * (1 - m_parameters["ramp"].toDouble()));
        std::vector<std::pair<qint64, int>> sortKeys;
        const std::vector<QPoint> &cells = m_candidates.getCells();
        for (int index = 0; index < std::ssize(cells) && count > 0; ++index) {
            const QPoint cell = cells[index];
            if (const int weight = m_candidates.isFree(cell) ? int(getWeight(cell)) : 0)
                sortKeys.emplace_back((qint64(m_random.between(1, 1 << 30)) << 12)
                                          / (weight
                                             * m_candidates.interpolateByDistance(
                                                 cell, std::max(1, nearWeight), 100)),
                                      index);
        }
        const auto last = sortKeys.begin() + std::min<qsizetype>(count, std::ssize(sortKeys));
        std::partial_sort(sortKeys.begin(), last, sortKeys.end());
        return std::ranges::subrange(sortKeys.begin(), last)
               | std::views::transform([&](auto sortKey) { return cells[sortKey.second]; })
               | std::ranges::to<std::vector>();
    }

    // Adds an object of `type` on each of `cells`. Its `property` rises from `nearValue` at the
    // start to `farValue` at the farthest cell.
    void addObjects(const QString &type, const std::vector<QPoint> &cells, const QString &property,
                    int nearValue, int farValue)
    {
        for (const QPoint cell : cells) {
            addGeneratedObject(
                m_level, type, makeCellRect(cell), m_request.run,
                {{property, m_candidates.interpolateByDistance(cell, nearValue, farValue)}});
            m_candidates.markOccupied(makeCellRect(cell));
        }
    }

    Status checkCount(const QString &id, const std::vector<QPoint> &placedCells,
                      const char *errorText) const
    {
        const int count = int(placedCells.size());
        return limitCount(m_request, id, count,
                          {Tr::tr(errorText, nullptr, count).arg(m_parameters[id].toInt())});
    }

    const Request &m_request;
    const QJsonObject &m_parameters;
    Level &m_level;
    SpawnCandidates &m_candidates;
    Random &m_random;
    int m_safeDistance = m_parameters["safe-distance"].toInt();
};

} // namespace

// Adds keys, spawners, treasure and monsters, whose difficulty and value rise with the distance
// from the start.
class PopulateGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "populate.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &progress) const override
    {
        progress.beginStage(Tr::tr("Surveying"));
        Level level = request.kept;
        Result<SpawnCandidates> candidates = SpawnCandidates::compute(level, request);
        if (!candidates)
            return candidates.error();
        const auto recordStage = [&](const QString &name) {
            if (request.timeline)
                request.timeline->append({name, level});
        };
        recordStage(Tr::tr("Start and exit"));

        progress.beginStage(Tr::tr("Populating"), 4);
        Random random(request.seed);
        EncounterPlacer placer(request, level, *candidates, random);
        const std::array<std::pair<QString, std::function<Status()>>, 4> steps{
            {{Tr::tr("Keys and locked doors"),
              [&] { return addKeys(level, request, *candidates, random); }},
             {Tr::tr("Spawners"), [&] { return placer.addSpawners(); }},
             {Tr::tr("Treasure"), [&] { return placer.addTreasure(); }},
             {Tr::tr("Monsters"), [&] { return placer.addMonsters(); }}}};
        for (const auto &[name, runStep] : steps) {
            if (const Status status = progress.isCancelled() ? Progress::cancellation() : runStep();
                !status)
                return status.error();
            recordStage(name);
            progress.advance();
        }
        return level;
    }
};

} // namespace keepsmith::generators::populate

#include "PopulateGenerator.moc"
