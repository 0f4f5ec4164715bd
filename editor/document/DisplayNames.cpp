#include "editor/document/DisplayNames.h"

#include "model/base/Tr.h"

#include <QHash>

namespace keepsmith::editor {

QString getDisplayName(const QString &name)
{
    static const QHash<QString, QString> displayNames{{"floor", Tr::tr("Floor")},
                                                      {"grass", Tr::tr("Grass")},
                                                      {"sand", Tr::tr("Sand")},
                                                      {"water", Tr::tr("Water")},
                                                      {"wall", Tr::tr("Wall")},
                                                      {"door", Tr::tr("Door")},
                                                      {"open-door", Tr::tr("Open door")},
                                                      {"locked-door", Tr::tr("Locked door")},
                                                      {"secret-door", Tr::tr("Secret door")},
                                                      {"road", Tr::tr("Road")},
                                                      {"path", Tr::tr("Path")},
                                                      {"bridge", Tr::tr("Bridge")},
                                                      {"fern", Tr::tr("Fern")},
                                                      {"bush", Tr::tr("Bush")},
                                                      {"mushroom", Tr::tr("Mushroom")},
                                                      {"tree", Tr::tr("Tree")},
                                                      {"dungeon", Tr::tr("Dungeon")},
                                                      {"overworld", Tr::tr("Overworld")},
                                                      {"blueprint", Tr::tr("Blueprint")},
                                                      {"start", Tr::tr("Start")},
                                                      {"exit", Tr::tr("Exit")},
                                                      {"spawner", Tr::tr("Spawner")},
                                                      {"monster", Tr::tr("Monster")},
                                                      {"player", Tr::tr("Player")},
                                                      {"key", Tr::tr("Key")},
                                                      {"portal", Tr::tr("Portal")},
                                                      {"treasure", Tr::tr("Treasure")}};
    return displayNames.value(name, name);
}

} // namespace keepsmith::editor
