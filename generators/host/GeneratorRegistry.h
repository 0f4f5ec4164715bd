#pragma once

#include "generators/host/Recipe.h"
#include "model/level/GeneratorRun.h"

namespace keepsmith::generators {

// A snapshot of the generators and recipes in a list of directories.
class GeneratorRegistry {
public:
    // An entry of a later directory overrides an entry of an earlier one with the same id.
    explicit GeneratorRegistry(const QStringList &directories);
    // Loads the built-in directory, and then the user directory.
    static GeneratorRegistry loadInstalled()
    {
        return GeneratorRegistry({getBuiltInDirectory(), getUserDirectory()});
    }
    static QString getBuiltInDirectory();
    static QString getUserDirectory();

    // Returns the generators, with layout generators before furnishing ones.
    const QList<GeneratorInfo> &getGenerators() const { return m_generators; }
    const QList<Recipe> &getRecipes() const { return m_recipes; }
    // Returns one error for each file that could not be loaded.
    const QList<Error> &getLoadErrors() const { return m_loadErrors; }

    Result<GeneratorInfo> findGenerator(const QString &id) const;
    // Returns the generator that created `run`. A generator can record output that survives
    // regeneration as a separate run named "<id>/<part>".
    Result<GeneratorInfo> findGeneratorOfRun(const GeneratorRun &run) const
    {
        return findGenerator(run.generator.section('/', 0, 0));
    }
    // Returns the recipe `id`, or a single-step recipe if `id` is a generator.
    Result<Recipe> findRecipe(const QString &id) const;

    // Saves `recipe` in the user directory, in a file named after its label. Returns its id.
    Result<QString> saveRecipe(const Recipe &recipe) const;
    static QString getRecipePath(const QString &label);

private:
    void recordLoadError(const QString &file, const Error &error);
    Error makeNotFoundError(const QString &id, const QString &validIds) const;

    QList<GeneratorInfo> m_generators;
    QList<Recipe> m_recipes;
    QList<Error> m_loadErrors;
    QMap<QString, Error> m_loadErrorsById;
};

} // namespace keepsmith::generators
