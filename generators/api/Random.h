#pragma once

#include <QtGlobal>

#include <random>

namespace keepsmith {

// A deterministic random number generator: the Park-Miller sequence with integer sampling. The C++
// standard specifies that sequence, but not its distributions or std::shuffle, with which one seed
// would give different levels on different platforms.
class Random {
public:
    explicit Random(quint32 seed);

    // Returns a uniformly distributed integer from `minimum` to `maximum`, inclusive.
    int between(int minimum, int maximum);
    // Returns true with `probability`, which is between 0 and 1.
    bool chance(double probability) { return between(0, 65535) < probability * 65536; }
    // Returns an approximately normally distributed value, rounded to an integer.
    int normal(double mean, double deviation);

    // Shuffles the random-access container `list` in place with the Fisher-Yates algorithm.
    template <typename List>
    void shuffle(List &list)
    {
        for (int i = int(list.size()) - 1; i > 0; --i)
            std::swap(list[i], list[between(0, i)]);
    }

private:
    std::minstd_rand m_engine;
};

// Returns the square root of `value`, rounded down. It is exact on every platform.
qint64 squareRoot(qint64 value);

} // namespace keepsmith
