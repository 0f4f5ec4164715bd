#pragma once

#include "model/base/Result.h"

#include <QStringList>

#include <optional>

namespace keepsmith::model {

// The material of a cell. The enumerators are built in; each level assigns the higher values
// through its MaterialNames.
enum class Material : quint8 {
    None,
    Erased, // Occurs only in paint, where it hides the cell beneath.
    Floor,
    Wall,
    // Ordered from the least to the most restrictive, as in DoorState.
    OpenDoor,
    Door,
    SecretDoor,
    LockedDoor,
};

inline constexpr int maxMaterials = 256;

// Maps a level's materials to the names that themes, files and scripts use.
class MaterialNames {
public:
    MaterialNames();

    int size() const { return int(m_names.size()); }
    QString getName(Material material) const { return m_names.value(int(material)); }
    std::optional<Material> find(const QString &name) const;
    // Returns the material called `name`, and adds it if necessary. Returns std::nullopt if that
    // would exceed maxMaterials.
    std::optional<Material> add(const QString &name);
    static Error makeLimitError();

    // Returns the names that are not built in, in the order of their addition.
    QStringList getCustomNames() const;
    // Returns true if every material that both lists define has the same name in both.
    bool isCompatibleWith(const MaterialNames &other) const;

    bool operator==(const MaterialNames &) const = default;

private:
    QStringList m_names;
};

} // namespace keepsmith::model
