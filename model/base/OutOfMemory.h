#pragma once

#include "model/base/Result.h"

#include <exception>

namespace keepsmith::model {

// Returns true for a std::bad_alloc, including one that QtConcurrent wrapped in a worker thread.
bool isOutOfMemory(const std::exception_ptr &exception);
Error makeOutOfMemoryError();

template <typename T>
struct FlattenedResult {
    using Type = Result<T>;
};

template <typename T>
struct FlattenedResult<Result<T>> {
    using Type = Result<T>;
};

// Calls `function` and returns its value as a Result, or an error if it runs out of memory. A
// Result is not wrapped again. Other exceptions propagate.
template <typename Function>
FlattenedResult<std::invoke_result_t<const Function &>>::Type
catchOutOfMemory(const Function &function)
{
    try {
        return function();
    } catch (...) {
        if (!isOutOfMemory(std::current_exception()))
            throw;
        return std::unexpected(makeOutOfMemoryError());
    }
}

} // namespace keepsmith::model
