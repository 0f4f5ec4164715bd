#pragma once

#include "generators/host/GeneratorInvocation.h"
#include "model/autotiling/Scene.h"

#include <QTest>

namespace keepsmith::test {

// Returns the value of `result`, or aborts the test program with its error message.
template <typename T>
T unwrapOrAbort(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *std::move(result);
}

// Replaces the output of one generator in `level`. All of `invocation.parameters` count as
// explicitly set.
Result<Level> rerunGenerator(generators::GeneratorInvocation invocation, const Project &project,
                             const Level &level, Progress &progress);

// Returns the error message of `result`, or an empty string on success.
template <typename T>
QString getErrorMessage(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

Project makeBlankProject(QSize size = {32, 24}, const QString &theme = "dungeon");
// Returns a blank project whose level is filled by the "rooms" generator.
Project makeGeneratedProject(quint32 seed, const QJsonObject &parameters = {});

// Renders `area` as one line of text per row, in the format of joinRows().
//   Cells:  - empty  . floor  # wall  ~ water  , grass  : sand  = road  B bridge  * plant
//   Doors:  / open  + closed  S secret  L locked
QString renderAscii(const Scene &scene, QRect area);
// Prefixes each of `rows` with a newline, so that the rows align in failure messages.
QString joinRows(const QStringList &rows);

// Returns the absolute path of `relativePath` in the source tree.
QString getSourcePath(const QString &relativePath);

} // namespace keepsmith::test
