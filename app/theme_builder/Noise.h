#pragma once

#include <cstdint>
#include <initializer_list>

namespace keepsmith::app::art {

// Returns a pseudo-random number in [0, `range`) that depends only on the arguments, so every build
// draws the same sheet.
[[nodiscard]] constexpr int getNoise(int x, int y, int seed, int range)
{
    std::uint32_t hash = 0x9e3779b9U;
    for (const int value : {x, y, seed}) {
        hash = (hash ^ static_cast<std::uint32_t>(value)) * 0x85ebca6bU;
        hash = (hash ^ (hash >> 15U)) * 0xc2b2ae35U;
        hash ^= hash >> 13U;
    }
    return static_cast<int>(hash % static_cast<std::uint32_t>(range));
}

} // namespace keepsmith::app::art
