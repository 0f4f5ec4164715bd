#include "tests/support/Corpus.h"

#include "model/io/Files.h"
#include "tests/support/ProjectHelpers.h"

namespace keepsmith::test {

QString getCorpusPath(const QString &relativePath)
{
    return makeAbsolutePath(getSourcePath("../shared/corpus/" + relativePath));
}

QList<QStringList> readCorpusIndex(const QString &fileName)
{
    const Result<QByteArray> bytes = readFile(getCorpusPath(fileName));
    QList<QStringList> rows;
    for (const QString &line : QString(bytes ? *bytes : "").split('\n', Qt::SkipEmptyParts).mid(1))
        rows.append(line.split('\t'));
    return rows;
}

} // namespace keepsmith::test
