#pragma once

#include "model/base/Namespaces.h"

#include <QPoint>

namespace keepsmith::model {

// Unlike qHash(), these functions return the same value on every platform and in every release.

constexpr quint32 mixHash(quint32 value)
{
    value = (value ^ (value >> 16)) * 0x85ebca6bU;
    value = (value ^ (value >> 13)) * 0xc2b2ae35U;
    return value ^ (value >> 16);
}

constexpr quint32 hashCell(QPoint cell, quint32 seed)
{
    return mixHash(quint32(cell.x()) * 0x9e3779b1U + quint32(cell.y()) * 0x7feb352dU + seed);
}

} // namespace keepsmith::model
