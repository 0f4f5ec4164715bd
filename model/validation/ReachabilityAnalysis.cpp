#include "model/validation/ReachabilityAnalysis.h"

namespace keepsmith::model {

ReachabilityAnalysis::ReachabilityAnalysis(const Project &project,
                                           const QList<Grid<Footing>> &footings)
    : m_project(project)
    , m_footings(footings)
    , m_components(footings.begin(), footings.end())
{
    for (int levelIndex = 0; levelIndex < project.levels.size(); ++levelIndex) {
        const Level &level = project.levels[levelIndex];
        for (const Object *portal : level.objects.getAll()) {
            const Object *counterpart = project.findLinkedPortal(level, *portal);
            if (!counterpart)
                continue;
            const int targetLevelIndex =
                int(project.findLevel(portal->linkedPortal.level) - project.levels.data());
            const auto from = findWalkableCell(levelIndex, *portal);
            const auto to = findWalkableCell(targetLevelIndex, *counterpart);
            if (from && to)
                m_portalLinks.emplace(m_components[levelIndex].findComponent(*from),
                                      m_components[targetLevelIndex].findComponent(*to));
        }
    }
}

QList<std::pair<int, QPoint>> ReachabilityAnalysis::enterAtStarts()
{
    QList<std::pair<int, QPoint>> entrances;
    const auto enterAtCell = [&](int levelIndex, QPoint cell) {
        entrances.append({levelIndex, cell});
        enterAt(levelIndex, cell);
    };
    for (int levelIndex = 0; levelIndex < m_project.levels.size(); ++levelIndex) {
        for (const Object *object : m_project.levels[levelIndex].objects.getAll()) {
            const auto cell = object->type == ObjectType::start
                                  ? findWalkableCell(levelIndex, *object)
                                  : std::nullopt;
            // A start that is reachable through portals must not place the player behind a locked
            // door.
            if (cell && !isReached(levelIndex, *cell))
                enterAtCell(levelIndex, *cell);
        }
    }
    for (int levelIndex = 0; levelIndex < m_project.levels.size(); ++levelIndex) {
        const auto &components = m_components[levelIndex].getAll();
        const auto isComponentReached = [this](const auto &component) {
            return m_reachedComponents.contains(&component);
        };
        if (!components.empty() && std::ranges::none_of(components, isComponentReached))
            enterAtCell(levelIndex,
                        std::ranges::max(components, {}, &ConnectedComponents::Component::cellCount)
                            .firstCell);
    }
    return entrances;
}

void ReachabilityAnalysis::enterAt(int levelIndex, QPoint cell)
{
    std::vector<ComponentPointer> pendingComponents{m_components[levelIndex].findComponent(cell)};
    while (!pendingComponents.empty()) {
        const ComponentPointer component = pendingComponents.back();
        pendingComponents.pop_back();
        if (!component || !m_reachedComponents.insert(component).second)
            continue;
        for (auto [portal, end] = m_portalLinks.equal_range(component); portal != end; ++portal)
            pendingComponents.push_back(portal->second);
    }
}

bool ReachabilityAnalysis::isReached(int levelIndex, QPoint cell) const
{
    return m_reachedComponents.contains(m_components[levelIndex].findComponent(cell));
}

bool ReachabilityAnalysis::isReached(int levelIndex, const Object &object) const
{
    const std::optional<QPoint> cell = findWalkableCell(levelIndex, object);
    return cell && isReached(levelIndex, *cell);
}

std::optional<QPoint> ReachabilityAnalysis::findWalkableCell(int levelIndex,
                                                             const Object &object) const
{
    return model::findWalkableCell(m_footings[levelIndex], object);
}

} // namespace keepsmith::model
