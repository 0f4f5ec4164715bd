#include "generators/api/Random.h"

#include "model/base/Hash.h"

#include <boost/multiprecision/integer.hpp>

namespace keepsmith {

// The seed is hashed, because consecutive seeds would otherwise begin with similar numbers.
Random::Random(quint32 seed) : m_engine(mixHash(seed + 0x9e3779b9U)) {}

int Random::between(int minimum, int maximum)
{
    const qint64 sample = qint64(m_engine() - std::minstd_rand::min());
    return int(minimum
               + sample * (qint64(maximum) - minimum + 1) / qint64(std::minstd_rand::max()));
}

int Random::normal(double mean, double deviation)
{
    // The sum of twelve uniform samples has a standard deviation equal to their range.
    constexpr int range = 1 << 16;
    int sum = 0;
    for (int i = 0; i < 12; ++i)
        sum += between(-range / 2, range / 2);
    return qRound(mean + deviation * sum / range);
}

qint64 squareRoot(qint64 value)
{
    return boost::multiprecision::sqrt(value);
}

} // namespace keepsmith
