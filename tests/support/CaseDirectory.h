#pragma once

#include "model/io/Files.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QDir>

namespace keepsmith::test {

// A temporary copy of the files in tests/data/cases/<caseName>.
class CaseDirectory : public TemporaryDirectory {
public:
    explicit CaseDirectory(const QString &caseName)
    {
        const QDir source(getSourcePath("tests/data/cases/" + caseName));
        for (const QFileInfo &file : source.entryInfoList(QDir::Files))
            writeFile(file.fileName(), unwrapOrAbort(model::readFile(file.filePath())));
    }
};

} // namespace keepsmith::test
