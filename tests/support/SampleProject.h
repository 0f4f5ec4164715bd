#pragma once

#include "model/project/Project.h"

namespace keepsmith::test {

// Contains quotes, markup, a QString::arg() placeholder, Cyrillic, an emoji, a tab and a newline.
inline const QString specialCharacterText =
    QStringLiteral("\"Tom's\" <b>&amp;]]> %2 \\ Замок 🏰\tone\ntwo ");

// Returns a project that uses every feature: the manually built level "Keep", the generated level
// "Caves", a portal between them, and a prefab. tests/data/format-1.keepsmith was saved from this
// project, and format-2.keepsmith from this project and the sample map.
Project makeSampleProject();

} // namespace keepsmith::test
