#include "editor/playback/SimulationRunner.h"

#include "model/simulation/Simulation.h"

#include <QDeadlineTimer>

namespace keepsmith::editor {

using namespace simulation;

namespace {

constexpr int deathMarkerStepCount = toStepCount(2);

// Maps `fraction`, from 0 to 1, to a premultiplied color from faint yellow to strong red. Alpha
// rises with `fraction`, so the QRgb values can be compared numerically.
QRgb getHeatColor(double fraction)
{
    const double intensity = std::sqrt(fraction);
    return qPremultiply(
        QColor::fromHsvF(float(0.16 * (1 - intensity)), 0.95F, 1, float(0.15 + 0.7 * intensity))
            .rgba());
}

} // namespace

Result<std::shared_ptr<const SimulationFrame>> SimulationRunner::execute(const Commands &commands)
{
    if (!m_crowd) {
        m_input = makeSimulationInput(*commands.scene);
        Result<Crowd> crowd = startSimulation(m_input, m_seed);
        if (!crowd)
            return crowd.error();
        m_crowd = *std::move(crowd);
        recordAliveCounts();
    } else if (commands.scene) {
        updateScene(*commands.scene, commands.isPreview);
    }
    if (commands.draggedPlayer)
        m_draggedPlayerPositions[commands.draggedPlayer->id] = commands.draggedPlayer->position;
    updatePlayerPositions();
    for (const int agent : commands.removedAgentIds) {
        removeAgent(*m_crowd, agent);
        m_recentDeaths.emplace_back(m_crowd->step, agent);
    }
    const QDeadlineTimer frameDeadline(commands.canDropSteps ? 30 : -1);
    for (int step = 0; step < commands.stepCount && (step == 0 || !frameDeadline.hasExpired());
         ++step)
        advanceStep();
    if (commands.heatKind != m_heatKind || !commands.canDropSteps
        || m_crowd->step - m_heatImageStep >= stepsPerSecond) {
        renderHeatImage(commands.heatKind);
    }

    auto frame =
        std::make_shared<SimulationFrame>(captureFrame(*m_crowd, commands.inspectedAgentId));
    for (const auto &[step, id] : m_recentDeaths) {
        const Agent &agent = m_crowd->agents[id];
        frame->deaths.append({agent.position.toPointF(),
                              m_crowd->factions[agent.factionIndex].color.rgb(),
                              double(m_crowd->step - step) / deathMarkerStepCount});
    }
    for (int i = 0; i < int(m_crowd->factions.size()); ++i) {
        const Faction &faction = m_crowd->factions[i];
        QList<int> aliveCounts = m_aliveCounts.value(i, QList<int>(m_aliveCounts.first().size()));
        if (faction.spawnedCount > 0)
            frame->factions.append(
                {i, faction.name, faction.color, aliveCounts << faction.aliveCount});
    }
    frame->heatImage = m_heatImage;
    frame->heatArea = m_heatArea;
    frame->errorMessage = m_errorMessage;
    return std::shared_ptr<const SimulationFrame>(frame);
}

void SimulationRunner::updateScene(const Scene &scene, bool isPreview)
{
    SimulationInput input = makeSimulationInput(scene, m_input);
    // Ignore new spawners during a preview. One that is still being dragged out would spawn all its
    // agents in its first cell.
    if (isPreview) {
        input.sources.removeIf([this](const SimulationInput::SpawnSource &source) {
            return !std::ranges::binary_search(
                m_input.sources, source.spawner.id, {},
                [](const auto &previous) { return previous.spawner.id; });
        });
    }
    // Moving a player marker in the level discards the position it was dragged to in the
    // simulation.
    for (const SimulationInput::Player &previous : std::as_const(m_input.players)) {
        const SimulationInput::Player *currentPlayer =
            findBy(input.players, &SimulationInput::Player::id, previous.id);
        if (!currentPlayer || currentPlayer->position != previous.position)
            m_draggedPlayerPositions.remove(previous.id);
    }
    m_input = input;
    const Status status = updateSimulationInput(*m_crowd, m_input);
    if (!isPreview)
        m_errorMessage = status ? QString() : status.error().message;
}

void SimulationRunner::updatePlayerPositions()
{
    m_crowd->players = m_input.players;
    if (m_draggedPlayerPositions.contains({}))
        m_crowd->players.append(SimulationInput::Player());
    for (SimulationInput::Player &player : m_crowd->players)
        player.position = m_draggedPlayerPositions.value(player.id, player.position);
}

void SimulationRunner::advanceStep()
{
    simulation::advanceSimulation(*m_crowd);
    m_heatMaps.recordStep(*m_crowd);
    for (const int agentId : m_crowd->killedAgents)
        m_recentDeaths.emplace_back(m_crowd->step, agentId);
    while (!m_recentDeaths.empty()
           && m_crowd->step - m_recentDeaths.front().first >= deathMarkerStepCount)
        m_recentDeaths.pop_front();
    if (m_crowd->step % m_stepsPerSample == 0)
        recordAliveCounts();
}

// A simulation can run indefinitely, so at `maxSampleCount` every second sample is dropped and the
// sampling interval doubles.
void SimulationRunner::recordAliveCounts()
{
    constexpr qsizetype maxSampleCount = 513;
    m_aliveCounts.resize(qsizetype(m_crowd->factions.size()),
                         QList<int>(m_aliveCounts.value(0).size()));
    for (int i = 0; i < m_aliveCounts.size(); ++i)
        m_aliveCounts[i].append(m_crowd->factions[i].aliveCount);
    if (m_aliveCounts.first().size() < maxSampleCount)
        return;
    m_stepsPerSample *= 2;
    for (QList<int> &aliveCounts : m_aliveCounts) {
        for (qsizetype i = 0; i < maxSampleCount; i += 2)
            aliveCounts[i / 2] = aliveCounts[i];
        aliveCounts.resize(maxSampleCount / 2 + 1);
    }
}

// Renders one pixel per cell. If that would exceed `maxImageSize`, each pixel shows the maximum of
// a square of cells.
void SimulationRunner::renderHeatImage(HeatKind kind)
{
    constexpr int maxImageSize = 2048;
    m_heatKind = kind;
    m_heatImageStep = m_crowd->step;
    m_heatImage = {};
    const HeatMap &heatMap = kind == HeatKind::Traffic      ? m_heatMaps.traffic
                             : kind == HeatKind::Congestion ? m_heatMaps.congestion
                                                            : m_heatMaps.deaths;
    if (kind == HeatKind::None || heatMap.maxCount == 0)
        return;
    const QRect area = getBoundingRect(heatMap.counts.getChunkRects());
    const int cellsPerPixel = (std::max(area.width(), area.height()) - 1) / maxImageSize + 1;
    const QSize imageSize((area.width() - 1) / cellsPerPixel + 1,
                          (area.height() - 1) / cellsPerPixel + 1);
    m_heatArea = {area.topLeft(), imageSize * cellsPerPixel};
    m_heatImage = QImage(imageSize, QImage::Format_ARGB32_Premultiplied);
    m_heatImage.fill(0);
    std::array<QRgb, 1024> colors{};
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] = getHeatColor(double(i) / (colors.size() - 1));
    auto *pixels = reinterpret_cast<QRgb *>(m_heatImage.bits());
    heatMap.counts.forEach([&](QPoint cell, int count) {
        cell -= area.topLeft();
        QRgb &pixel =
            pixels[cell.y() / cellsPerPixel * imageSize.width() + cell.x() / cellsPerPixel];
        pixel = std::max(pixel, colors[qint64(count) * (colors.size() - 1) / heatMap.maxCount]);
    });
}

} // namespace keepsmith::editor
