#include "editor/files/RecentProjects.h"

#include "model/base/Tr.h"

#include <QFileInfo>
#include <QSettings>

namespace keepsmith::editor {

QStringList getRecentProjects()
{
    QStringList paths = QSettings().value("recentProjects").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentProject(const QString &path)
{
    QStringList paths = QSettings().value("recentProjects").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recentProjects", paths.mid(0, 8));
}

QList<ExampleProject> getExampleProjects()
{
    return {{Tr::tr("The Sunken Keep"), Tr::tr("Three levels, keys and portals"),
             ":/examples/sunken-keep.keepsmith"},
            {Tr::tr("Millbrook"), Tr::tr("A village with roads and a river"),
             ":/examples/millbrook.keepsmith"},
            {Tr::tr("Three Banners"), Tr::tr("Three factions; press Play"),
             ":/examples/three-banners.keepsmith"}};
}

} // namespace keepsmith::editor
