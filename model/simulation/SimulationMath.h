#pragma once

#include "model/base/Namespaces.h"

#include <QPoint>
#include <QVector2D>

#include <cmath>

// A seed must give the same result on every platform, so the simulation uses only + - * / and sqrt.
// That excludes QVector2D::length() and QVector2D::normalized(), which call hypot().

namespace keepsmith::model::simulation {

inline constexpr int stepsPerSecond = 30;
inline constexpr int stepsPerDecision = 5;
inline constexpr float stepDurationSeconds = 1.0F / stepsPerSecond; // In seconds.

// In cells. Two agents can pass each other in a door that is one cell wide.
inline constexpr float agentRadius = 0.25F;
inline constexpr int agentsPerCell = 4;

// A position or a direction, in cells.
using Vector2 = QVector2D;

constexpr int toStepCount(double seconds)
{
    return qRound(seconds * stepsPerSecond);
}

constexpr float dot(Vector2 a, Vector2 b)
{
    return a.x() * b.x() + a.y() * b.y();
}

inline float getLength(Vector2 vector)
{
    return std::sqrt(dot(vector, vector));
}

constexpr bool isWithin(Vector2 a, Vector2 b, float distance)
{
    return dot(a - b, a - b) <= distance * distance;
}

// Returns the zero vector if `vector` has length 0.
inline Vector2 normalize(Vector2 vector)
{
    const float length = getLength(vector);
    return length > 0 ? vector * (1 / length) : Vector2();
}

constexpr Vector2 getPerpendicular(Vector2 direction)
{
    return {-direction.y(), direction.x()};
}

constexpr QPoint toCell(Vector2 position)
{
    const auto roundDown = [](float value) { return int(value) - int(value < float(int(value))); };
    return {roundDown(position.x()), roundDown(position.y())};
}

constexpr Vector2 toCellCenter(QPoint cell)
{
    return {float(cell.x()) + 0.5F, float(cell.y()) + 0.5F};
}

} // namespace keepsmith::model::simulation
