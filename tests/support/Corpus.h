#pragma once

#include <QStringList>

namespace keepsmith::test {

// Returns the absolute path of `relativePath` in the corpus of public Tiled maps and tilesets. The
// corpus is optional and is located outside the source tree.
QString getCorpusPath(const QString &relativePath = {});
// Returns the rows of the tab-separated index `fileName` without its header row, or an empty list
// if the file is missing.
QList<QStringList> readCorpusIndex(const QString &fileName);

} // namespace keepsmith::test

#define SKIP_WITHOUT_CORPUS()                                                                      \
    if (!QFileInfo::exists(keepsmith::test::getCorpusPath()))                                      \
    QSKIP("The Tiled corpus was not found in ../shared/corpus.")
