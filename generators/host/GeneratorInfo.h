#pragma once

#include "generators/host/ParameterMetadata.h"

namespace keepsmith::generators {

// A named set of parameter values.
struct Preset {
    QString id;
    QString label;
    QJsonObject values; // Has a value for every parameter.
};

// The metadata of a generator. Reading it runs none of the generator's code.
struct GeneratorInfo {
    QString id;
    QString label; // Translated.
    QString help;  // Translated.
    QList<PropertySchema> parameters;
    QList<Preset> presets;
    // True if it adds to an existing layout instead of creating one.
    bool furnishes = false;
    QString theme; // The preferred built-in theme for an empty level; may be empty.
    QString file;
    std::optional<QString> script; // The JavaScript source; nullopt for a plugin.

    // Reads the metadata of a Qt plugin, or of a script that begins with a metadata comment.
    static Result<GeneratorInfo> readFromFile(const QString &file);

    Result<const PropertySchema *> findParameter(const QString &parameterId) const;
    Result<QJsonObject> findPreset(const QString &presetId) const;
    // Returns whether the generator works within the level's bounds and leaves them unchanged. That
    // applies to furnishing generators, and to scripts without a "width" parameter.
    bool keepsBounds() const { return furnishes || (script && !findParameter("width")); }
    QJsonObject getDefaultValues() const;
    // Returns `baseValues` with `overrides` applied. Fails if an override is unknown or invalid.
    Result<QJsonObject> mergeValues(QJsonObject baseValues, const QJsonObject &overrides) const;
};

} // namespace keepsmith::generators
