#pragma once

#include "model/base/Namespaces.h"

#include <QStringList>

#include <algorithm>

namespace keepsmith::model {

// Returns the first item of `list` whose `member` equals `value`, or null if there is none.
template <typename List, typename Member, typename Value>
auto *findBy(List &list, Member member, const Value &value)
{
    const auto it = std::ranges::find(list, value, member);
    return it == list.end() ? nullptr : &*it;
}

// Returns `member` of every item as "a, b, c", for error messages that list the valid values.
template <typename List, typename Member>
QString joinNames(const List &list, Member member)
{
    QStringList names;
    for (const auto &item : list)
        names.append(item.*member);
    return names.join(", ");
}

} // namespace keepsmith::model
