#include "model/base/OutOfMemory.h"

#include "model/base/Tr.h"

#include <QException>

namespace keepsmith::model {

bool isOutOfMemory(const std::exception_ptr &exception)
{
    try {
        std::rethrow_exception(exception);
    } catch (const std::bad_alloc &) {
        return true;
    } catch (const QUnhandledException &wrapper) {
        return wrapper.exception() && isOutOfMemory(wrapper.exception());
    } catch (...) {
        return false;
    }
}

Error makeOutOfMemoryError()
{
    return {Tr::tr("There is not enough memory.")};
}

} // namespace keepsmith::model
