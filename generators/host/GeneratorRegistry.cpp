#include "generators/host/GeneratorRegistry.h"

#include "model/base/Lookup.h"
#include "model/base/Tr.h"
#include "model/io/Files.h"

#include <QDir>
#include <QLibrary>
#include <QStandardPaths>

namespace keepsmith::generators {

namespace {

template <typename T>
void insertOrReplaceById(QList<T> &list, const T &item)
{
    if (T *existingItem = findBy(list, &T::id, item.id))
        *existingItem = item;
    else
        list.append(item);
}

Error makeNameConflictError(const QString &recipeId)
{
    return {Tr::tr("The recipe name “%1” is already the name of a generator.").arg(recipeId)};
}

} // namespace

GeneratorRegistry::GeneratorRegistry(const QStringList &directories)
{
    QStringList recipeFiles;
    for (const QString &directory : directories) {
        for (const QFileInfo &entry : QDir(directory).entryInfoList(QDir::Files, QDir::Name)) {
            const QString file = entry.absoluteFilePath();
            if (file.endsWith(Recipe::suffix, Qt::CaseInsensitive))
                recipeFiles.append(file);
            if (!QLibrary::isLibrary(file) && !file.endsWith(".js", Qt::CaseInsensitive))
                continue;
            if (const Result<GeneratorInfo> info = GeneratorInfo::readFromFile(file))
                insertOrReplaceById(m_generators, *info);
            else
                recordLoadError(file, info.error());
        }
    }
    std::ranges::stable_sort(m_generators, {}, [](const GeneratorInfo &info) {
        return std::pair(info.furnishes, info.id != "rooms");
    });

    for (const QString &file : std::as_const(recipeFiles)) {
        const Result<Recipe> recipe = Recipe::readFromFile(file, *this);
        if (!recipe)
            recordLoadError(file, recipe.error());
        else if (findGenerator(recipe->id))
            m_loadErrors.append(makeOpenError(file, makeNameConflictError(recipe->id).message));
        else
            insertOrReplaceById(m_recipes, *recipe);
    }
}

QString GeneratorRegistry::getBuiltInDirectory()
{
    return QCoreApplication::applicationDirPath() + "/../lib/keepsmith/generators";
}

QString GeneratorRegistry::getUserDirectory()
{
    return qEnvironmentVariable("KEEPSMITH_GENERATORS", QStandardPaths::writableLocation(
                                                            QStandardPaths::GenericDataLocation)
                                                            + "/keepsmith/generators");
}

Result<GeneratorInfo> GeneratorRegistry::findGenerator(const QString &id) const
{
    if (const GeneratorInfo *info = findBy(m_generators, &GeneratorInfo::id, id))
        return *info;
    return makeNotFoundError(id, joinNames(m_generators, &GeneratorInfo::id));
}

Result<Recipe> GeneratorRegistry::findRecipe(const QString &id) const
{
    if (const Result<GeneratorInfo> info = findGenerator(id))
        return Recipe::fromGenerator(*info);
    if (const Recipe *recipe = findBy(m_recipes, &Recipe::id, id))
        return *recipe;
    return makeNotFoundError(id, joinNames(m_generators, &GeneratorInfo::id) + ", "
                                     + joinNames(m_recipes, &Recipe::id));
}

Result<QString> GeneratorRegistry::saveRecipe(const Recipe &recipe) const
{
    if (recipe.label.trimmed().isEmpty())
        return Error{Tr::tr("A recipe needs a name.")};
    const QString file = getRecipePath(recipe.label);
    const QString id = QFileInfo(file).fileName().chopped(Recipe::suffix.size());
    if (findGenerator(id))
        return makeNameConflictError(id);
    QDir().mkpath(getUserDirectory());
    if (const Status status = writeFile(file, recipe.toJson()); !status)
        return status.error();
    return id;
}

QString GeneratorRegistry::getRecipePath(const QString &label)
{
    return getUserDirectory() + '/'
           + sanitizeFileName(label.simplified().toLower().replace(' ', '-')) + Recipe::suffix;
}

// Also unregisters the entry that `file` overrides, so that a broken user file does not silently
// fall back to the built-in one.
void GeneratorRegistry::recordLoadError(const QString &file, const Error &error)
{
    const QString id = QFileInfo(file).baseName();
    m_loadErrors.append(error);
    m_loadErrorsById[id] = error;
    m_generators.removeIf([&](const GeneratorInfo &info) {
        return info.id == id && QFileInfo(info.file).suffix() == QFileInfo(file).suffix();
    });
    m_recipes.removeIf([&](const Recipe &recipe) { return recipe.id == id; });
}

Error GeneratorRegistry::makeNotFoundError(const QString &id, const QString &validIds) const
{
    return m_loadErrorsById.value(
        id, {Tr::tr("There is no generator “%1”. The generators are: %2.").arg(id, validIds)});
}

} // namespace keepsmith::generators
