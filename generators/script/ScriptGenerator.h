#pragma once

#include "generators/api/Generator.h"

namespace keepsmith::generators {

// A generator that is one JavaScript file with a function generate(level, parameters, random).
class ScriptGenerator final : public Generator {
public:
    ScriptGenerator(QString file, QString source)
        : m_file(std::move(file))
        , m_source(std::move(source))
    {
    }

    Result<Level> generate(const Request &request, Progress &progress) const override;

private:
    QString m_file;
    QString m_source;
};

} // namespace keepsmith::generators
