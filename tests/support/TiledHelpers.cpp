#include "tests/support/TiledHelpers.h"

#include "editor/files/ProjectIo.h"
#include "tests/support/ProjectHelpers.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace keepsmith::test {

Result<Project> tryOpenMap(const QString &path)
{
    Progress progress;
    return editor::readProject(path, progress);
}

Project openMapOrAbort(const QString &path)
{
    return unwrapOrAbort(tryOpenMap(path));
}

void writeMap(const Project &project, const QString &path, ExportOptions options)
{
    Progress progress;
    options.format = path.endsWith(".tmx") ? TiledFormat::Tmx : TiledFormat::Tmj;
    unwrapOrAbort(
        exportToTiled(project, {project, project.levels.first()}, options, path, progress));
}

QJsonValue readJsonFile(const QString &path)
{
    return QJsonDocument::fromJson(unwrapOrAbort(readFile(path))).object();
}

QString findJsonDifference(const QJsonValue &expected, const QJsonValue &actual, double tolerance,
                           const QString &jsonPath)
{
    QString difference;
    const auto compareChildren = [&](const auto &key, const QString &name) {
        if (difference.isEmpty())
            difference =
                findJsonDifference(expected[key], actual[key], tolerance, jsonPath + '.' + name);
    };
    const auto formatJson = [](const QJsonValue &value) {
        return QString(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).left(200));
    };
    if (expected.isObject() && actual.isObject()) {
        for (const QString &key : expected.toObject().keys())
            compareChildren(key, key);
    } else if (expected.isArray() && actual.isArray()
               && expected.toArray().size() == actual.toArray().size()) {
        for (qsizetype i = 0; i < expected.toArray().size(); ++i)
            compareChildren(i, QString::number(i));
    } else if (expected.isDouble() && actual.isDouble()
                   ? std::abs(expected.toDouble() - actual.toDouble()) > tolerance
                   : expected != actual) {
        difference =
            jsonPath + ": expected " + formatJson(expected) + ", got " + formatJson(actual);
    }
    return difference;
}

bool hasTiled()
{
    return !QStandardPaths::findExecutable("tiled").isEmpty()
           && !QStandardPaths::findExecutable("tmxrasterizer").isEmpty();
}

QImage rasterizeWithTiled(const TemporaryDirectory &directory, const QString &mapPath,
                          const QStringList &options)
{
    directory
        .runProgram("tmxrasterizer",
                    options + QStringList{"--no-smoothing", mapPath, "rasterized.png"})
        .expectExitCode(0);
    QImage image(directory.getPath("rasterized.png"));
    QFile::remove(directory.getPath("rasterized.png"));
    return image;
}

QJsonValue convertWithTiled(const TemporaryDirectory &directory, const QString &mapPath)
{
    const ProcessResult result =
        directory.runProgram("tiled", {"--embed-tilesets", "--detach-templates", "--export-map",
                                       "json", mapPath, "by-tiled.json"});
    return result.exitCode == 0 ? readJsonFile(directory.getPath("by-tiled.json"))
                                : QJsonValue(result.standardError);
}

int countDifferentPixels(const QImage &lhs, const QImage &rhs, int tolerance)
{
    if (lhs.isNull() || lhs.size() != rhs.size())
        return INT_MAX;
    const QImage lhsPixels = lhs.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const QImage rhsPixels = rhs.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const uchar *a = lhsPixels.constBits();
    const uchar *b = rhsPixels.constBits();
    int count = 0;
    for (qsizetype offset = 0; offset < lhsPixels.sizeInBytes(); offset += 4) {
        count += !std::equal(a + offset, a + offset + 4, b + offset,
                             [&](int x, int y) { return std::abs(x - y) <= tolerance; });
    }
    return count;
}

} // namespace keepsmith::test
