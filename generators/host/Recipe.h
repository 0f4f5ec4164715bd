#pragma once

#include "generators/host/GeneratorInfo.h"

namespace keepsmith::generators {

class GeneratorRegistry;

// A sequence of generators that run as one operation with the same seed.
struct Recipe {
    struct Step {
        GeneratorInfo generator;
        QJsonObject parameters;         // Omitted values come from getLastParameters().
        QStringList explicitParameters; // See Request::explicitParameters.
    };

    static inline const QString suffix = QStringLiteral(".recipe.json");

    QString id;
    QString label;
    QString help;
    QList<Step> steps;
    QString file; // Empty for a recipe from fromGenerator().

    // Returns a recipe with `generator` as its only step.
    static Recipe fromGenerator(const GeneratorInfo &generator);
    // Reads a recipe file. Each step of the result has a value for every parameter.
    static Result<Recipe> readFromFile(const QString &file, const GeneratorRegistry &registry);
    QByteArray toJson() const;

    bool createsLayout() const { return !steps.first().generator.furnishes; }
};

} // namespace keepsmith::generators
