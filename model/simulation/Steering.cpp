#include "model/simulation/Steering.h"

namespace keepsmith::model::simulation {

namespace {

// Agents beyond this distance in cells are ignored.
constexpr float perceptionRadius = 0.9F;
// Agents within this distance in cells push each other apart.
constexpr float separationDistance = 2.3F * agentRadius;
// The separation speed in cells per second, per cell of overlap.
constexpr float separationStiffness = 14;
// An agent decelerates within this distance in cells of its destination.
constexpr float slowingDistance = 0.5F;
// The fraction of a desired velocity change that is applied in one step.
constexpr float velocityBlendFactor = 0.6F;

// Returns the fraction of its speed at which an agent walks `gap` cells behind another. The result
// is never 0.
float getQueueSpeedFactor(float gap)
{
    return std::clamp((gap - 1.8F * agentRadius) / 0.2F, 0.05F, 1.0F);
}

Vector2 computeDesiredVelocity(Vector2 heading, float speed, float maxSpeed,
                               const SteeringForces &forces)
{
    const float speedFactor = getQueueSpeedFactor(forces.queueGap);
    // Separation scales with the maximum speed. Otherwise slow agents could not pass each other.
    Vector2 separationVelocity =
        forces.separation * (separationStiffness * std::min(maxSpeed / 2, 1.75F));
    // The first agent in a queue cannot be pushed to a stop, so every jam clears.
    if (speedFactor > 0.5F)
        separationVelocity +=
            heading
            * std::max(-dot(separationVelocity, heading) - 0.7F * speedFactor * speed, 0.0F);
    const Vector2 velocity =
        (heading * speedFactor
         + getPerpendicular(heading) * std::clamp(forces.avoidance * 2, -0.8F, 0.8F))
            * speed
        + separationVelocity;

    return isWithin(velocity, {}, maxSpeed) ? velocity : normalize(velocity) * maxSpeed;
}

} // namespace

SteeringForces computeSteeringForces(const AgentSnapshot &self, const SpatialHash &spatialHash)
{
    const Vector2 heading = self.heading;
    // Collects neighbors without branching, because the distance test is unpredictable.
    constexpr int maxNeighborCount = 64;
    std::array<const AgentSnapshot *, maxNeighborCount + 1> neighbors;
    int neighborCount = 0;
    const float range = heading.isNull() ? separationDistance : perceptionRadius;
    spatialHash.forEachNear(self.position, [&](const AgentSnapshot &neighbor) {
        neighbors[neighborCount] = &neighbor;
        neighborCount += int(isWithin(neighbor.position, self.position, range))
                         & int(neighbor.id != self.id) & int(neighborCount < maxNeighborCount);
    });

    SteeringForces forces;
    for (const AgentSnapshot *neighbor : std::span(neighbors.data(), neighborCount)) {
        Vector2 offset = neighbor->position - self.position;
        if (offset.isNull())
            offset = Vector2(0.008F, neighbor->id % 2 == self.id % 2 ? 0.006F : -0.006F)
                     * (neighbor->id > self.id ? 1 : -1);
        const float distance = getLength(offset);
        forces.separation -= offset * (std::max(separationDistance - distance, 0.0F) / distance);

        const float lateralOffset = dot(offset, getPerpendicular(heading));
        if (dot(offset, heading) <= 0 || std::abs(lateralOffset) > 1.8F * agentRadius)
            continue;
        const float alignment = dot(neighbor->heading, heading);
        if (alignment <= 0) {
            // Agents that meet head-on both keep right. Otherwise they would mirror each other.
            const bool passesLeft = lateralOffset > (alignment < 0 ? agentRadius : 0);
            forces.avoidance += (passesLeft ? -1.0F : 1.0F) * (perceptionRadius - distance);
        } else if (dot(offset, heading + neighbor->heading) > 0) {
            // This condition holds for at most one agent of a pair, so two never wait for each
            // other.
            forces.queueGap = std::min(forces.queueGap, distance);
            // Moving alongside keeps a group abreast where there is space.
            forces.avoidance += (lateralOffset > 0 ? -0.5F : 0.5F) * (perceptionRadius - distance);
        }
    }
    return forces;
}

void steerAgent(Agent &agent, const SteeringForces &forces, const NavigationMesh &mesh)
{
    const PathSegment &segment = agent.navigation.segment;
    Vector2 heading;
    float speed = agent.speed;
    if (agent.navigation.isMoving) {
        const Vector2 targetOffset =
            (segment.edge ? getSteeringTarget(segment, agent.position, agent.cornerClearance)
                          : segment.waypoint)
            - agent.position;
        heading = normalize(targetOffset);
        if (!segment.edge)
            speed *= std::min(dot(targetOffset, heading) / slowingDistance, 1.0F);
        if (!heading.isNull())
            agent.facing = heading;
    }
    const Vector2 desiredVelocity = computeDesiredVelocity(heading, speed, agent.speed, forces);
    agent.velocity += (desiredVelocity - agent.velocity) * velocityBlendFactor;
    if (heading.isNull() && isWithin(agent.velocity, {}, 0.01F * agent.speed)) {
        agent.velocity = {};
        agent.blockedStepCount = 0;
        return;
    }

    const Vector2 previousPosition = agent.position;
    mesh.moveAndSlide(agent.position, agent.navigationCell, agent.velocity * stepDurationSeconds);
    const bool isSlow =
        dot(agent.position - previousPosition, heading) < 0.35F * speed * stepDurationSeconds;
    agent.blockedStepCount = std::clamp(
        agent.blockedStepCount + (isSlow && !heading.isNull() ? 1 : -2), 0, 2 * stepsPerSecond);
    if (agent.navigation.isMoving && segment.edge && segment.edge->isPortal()
        && toCell(agent.position) == toCell(segment.edge->left)) {
        // Halves the offset from the cell center, because the linked portal may have adjacent
        // walls.
        agent.position = segment.edge->left + segment.edge->crossing
                         + (agent.position - segment.edge->left) * 0.5F;
        agent.navigationCell = mesh.getCell(toCell(agent.position));
    }
}

} // namespace keepsmith::model::simulation
