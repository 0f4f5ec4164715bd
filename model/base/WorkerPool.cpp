#include "model/base/WorkerPool.h"

#include <QThreadPool>

namespace keepsmith::model {

QThreadPool *getWorkerPool()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace keepsmith::model
