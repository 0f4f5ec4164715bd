#pragma once

#include "editor/panels/properties/PropertyForm.h"

namespace keepsmith::editor {

// Reads and modifies the custom properties of a level, a layer, or one or more objects.
struct PropertyAccessor {
    // Returns one property set for each owner.
    std::function<QList<Properties>()> read;
    // Applies a function to each owner's properties as one undo step. If `isMergeable` is true,
    // consecutive steps with the same `undoText` are merged.
    std::function<void(const QString &undoText, const std::function<void(Properties &)> &,
                       bool isMergeable)>
        update;

    // Returns a binding to the property `name`, or to the class member or list item that
    // `indexPath` selects within it.
    template <typename T>
    FieldBinding<T> makeField(const QString &name, const QList<int> &indexPath = {}) const;
};

// Adds a row for each property, class member and list item, followed by a row for adding a
// property. Skips the properties for whose name `isShownElsewhere` returns true.
void addCustomProperties(PropertyForm &form, const PropertyAccessor &accessor,
                         const std::function<bool(const QString &)> &isShownElsewhere = {});

// Returns a string that differs between two properties whenever they need different rows.
QString getLayoutKey(const QString &name, const Property &property);

} // namespace keepsmith::editor
