#pragma once

#include "model/pathfinding/Footing.h"

namespace keepsmith::model {

enum class MetricKind { Rooms, Loops, DeadEnds, Distance, Floor };

inline constexpr EnumNames<MetricKind, 5> metricNames{"rooms", "loops", "dead-ends", "distance",
                                                      "floor"};
inline constexpr std::array allMetrics{MetricKind::Rooms, MetricKind::Loops, MetricKind::DeadEnds,
                                       MetricKind::Distance, MetricKind::Floor};

// Measurements for comparing levels. Loops and dead ends are counted on the graph of rooms and
// corridors. A level without corridors uses its walkable cells instead and ignores plants, so that
// a path around a tree is not a loop.
class LevelMetrics {
public:
    LevelMetrics() = default;
    LevelMetrics(const Level &level, const Theme &theme);

    // Returns std::nullopt only for MetricKind::Distance, if the level has no start, no exit, or no
    // path between them.
    std::optional<int> operator[](MetricKind metric) const { return m_values[int(metric)]; }

    // Returns a translated label and value for each available metric, such as "Rooms 12".
    QStringList formatValues() const;
    static QString getLabel(MetricKind metric);

private:
    std::array<std::optional<int>, allMetrics.size()> m_values;
};

// An inclusive range of accepted values for one metric.
struct MetricRange {
    MetricKind metric;
    int minimum = 0;
    int maximum = INT_MAX;

    bool isSatisfiedBy(const LevelMetrics &metrics) const
    {
        const std::optional<int> value = metrics[metric];
        return value && *value >= minimum && *value <= maximum;
    }

    bool operator==(const MetricRange &) const = default;
};

} // namespace keepsmith::model
