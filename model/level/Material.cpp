#include "model/level/Material.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace keepsmith::model {

MaterialNames::MaterialNames()
{
    static const QStringList builtInNames{"",          "erased", "floor",       "wall",
                                          "open-door", "door",   "secret-door", "locked-door"};
    m_names = builtInNames;
}

std::optional<Material> MaterialNames::find(const QString &name) const
{
    const qsizetype index = m_names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Material(index));
}

std::optional<Material> MaterialNames::add(const QString &name)
{
    if (!m_names.contains(name) && size() < maxMaterials)
        m_names.append(name);
    return find(name);
}

Error MaterialNames::makeLimitError()
{
    return {Tr::tr("A level can use at most %n material(s).", nullptr, maxMaterials)};
}

QStringList MaterialNames::getCustomNames() const
{
    return m_names.mid(int(Material::LockedDoor) + 1);
}

bool MaterialNames::isCompatibleWith(const MaterialNames &other) const
{
    const auto [it, otherIt] = std::ranges::mismatch(m_names, other.m_names);
    return it == m_names.end() || otherIt == other.m_names.end();
}

} // namespace keepsmith::model
