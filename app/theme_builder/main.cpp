// Draws the built-in themes. The build runs it, so the repository holds no images.

#include "app/theme_builder/ThemeAssembly.h"
#include "app/theme_builder/blueprint/Blueprint.h"
#include "app/theme_builder/dungeon/Dungeon.h"
#include "app/theme_builder/overworld/Overworld.h"
#include "model/formats/tiled/ThemeFile.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

int main(int argc, char *argv[])
{
    using namespace keepsmith::app::art;

    // QCoreApplication decodes non-ASCII arguments correctly, also on Windows.
    const QCoreApplication application{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 2 || arguments[1].startsWith('-')) {
        std::fputs("Usage: keepsmith-theme-builder OUTDIR\n", stderr);
        return 2;
    }

    QDir().mkpath(arguments[1]);
    for (const auto makeArtwork :
         {dungeon::makeArtwork, overworld::makeArtwork, blueprint::makeArtwork}) {
        if (const keepsmith::Status status = saveTheme(buildTheme(makeArtwork()), arguments[1]);
            !status) {
            std::fprintf(stderr, "keepsmith-theme-builder: %s\n",
                         qPrintable(status.error().message));
            return 1;
        }
    }
    return 0;
}
