#include "tests/support/ProjectHelpers.h"

#include "generators/host/GeneratorInvocation.h"
#include "model/edits/regeneration/GeneratedContent.h"
#include "model/formats/tiled/ThemeFile.h"

namespace keepsmith::test {

Result<Level> rerunGenerator(generators::GeneratorInvocation invocation, const Project &project,
                             const Level &level, Progress &progress)
{
    invocation.explicitParameters = invocation.parameters.keys();
    const RemovalResult removal =
        removeGeneratedContent(level, project.getTheme(level),
                               {{invocation.generator.id},
                                invocation.selection.value_or(maxLevelBounds),
                                !invocation.generator.furnishes});
    return generators::runGenerator(invocation, project, level, removal.level, progress);
}

namespace {

QChar getCellCharacter(const Scene &scene, QPoint cell)
{
    static const QMap<QString, char> characterByMaterial{
        {"", '-'},           {"floor", '.'},     {"wall", '#'}, {"water", '~'},
        {"grass", ','},      {"sand", ':'},      {"road", '='}, {"path", '='},
        {"bridge", 'B'},     {"open-door", '/'}, {"door", '+'}, {"secret-door", 'S'},
        {"locked-door", 'L'}};
    Material material = Material::None;
    for (const LayerKind kind : {LayerKind::Plants, LayerKind::Roads, LayerKind::Floor}) {
        if (material == Material::None)
            material = scene.getCell(scene.getLevel().getLayer(kind), cell).material;
    }
    return characterByMaterial.value(scene.getPalette().getMaterialNames().getName(material), '*');
}

} // namespace

Project makeBlankProject(QSize size, const QString &theme)
{
    static QMap<QString, ThemeBundle> bundleCache;
    if (!bundleCache.contains(theme))
        bundleCache[theme] = unwrapOrAbort(loadBuiltInTheme(theme));
    return makeProject(bundleCache[theme], size);
}

Project makeGeneratedProject(quint32 seed, const QJsonObject &parameters)
{
    const Project project = makeBlankProject();
    Progress progress;
    const generators::GeneratorInvocation invocation{
        unwrapOrAbort(generators::GeneratorRegistry::loadInstalled().findGenerator("rooms")),
        parameters, seed};
    return project.replaceLevel(
        unwrapOrAbort(rerunGenerator(invocation, project, project.levels.first(), progress)));
}

QString renderAscii(const Scene &scene, QRect area)
{
    QStringList rows(area.height());
    forEachCell(area,
                [&](QPoint cell) { rows[cell.y() - area.y()] += getCellCharacter(scene, cell); });
    return joinRows(rows);
}

QString joinRows(const QStringList &rows)
{
    return '\n' + rows.join('\n');
}

QString getSourcePath(const QString &relativePath)
{
    return SOURCE_DIRECTORY "/" + relativePath;
}

} // namespace keepsmith::test
