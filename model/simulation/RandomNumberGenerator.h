#pragma once

#include "model/simulation/SimulationMath.h"

#include <random>

namespace keepsmith::model::simulation {

// The C++ standard specifies the sequence of std::mt19937 but not of the distributions, so this
// class implements its own to be reproducible on every platform.
class RandomNumberGenerator {
public:
    explicit RandomNumberGenerator(quint32 seed) : m_engine(seed) {}

    // Returns an integer in [0, limit).
    int drawInteger(qint64 limit) { return int(quint64(m_engine()) * quint64(limit) >> 32); }
    // Returns a number in [0, 1).
    float drawFraction() { return float(m_engine() >> 8) / float(1 << 24); }

    Vector2 drawPointInCircle(float radius)
    {
        while (true) {
            const Vector2 point{drawFraction() * 2 - 1, drawFraction() * 2 - 1};
            if (dot(point, point) <= 1)
                return point * radius;
        }
    }

private:
    std::mt19937 m_engine;
};

} // namespace keepsmith::model::simulation
