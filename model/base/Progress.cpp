#include "model/base/Progress.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace keepsmith::model {

void Progress::beginStage(const QString &name, qint64 stepCount)
{
    const QMutexLocker lock(&m_mutex);
    m_stageName = name;
    m_stepCount = stepCount;
    m_completedStepCount = 0;
}

QString Progress::getStageName() const
{
    const QMutexLocker lock(&m_mutex);
    return m_stageName;
}

int Progress::getPercent() const
{
    const QMutexLocker lock(&m_mutex);
    return m_stepCount > 0
               ? int(std::min(m_completedStepCount.load(), m_stepCount) * 100 / m_stepCount)
               : -1;
}

Error Progress::cancellation()
{
    return {Tr::tr("Cancelled.")};
}

} // namespace keepsmith::model
