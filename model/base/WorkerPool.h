#pragma once

#include "model/base/Namespaces.h"

class QThreadPool;

namespace keepsmith::model {

// Returns the thread pool for parallelizing one job. QPainter waits on Qt's global pool, so
// saturating that pool would block the GUI thread.
QThreadPool *getWorkerPool();

} // namespace keepsmith::model
