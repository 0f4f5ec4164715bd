#include "editor/document/DisplayNames.h"
#include "editor/panels/properties/CustomProperties.h"
#include "editor/panels/properties/Sections.h"
#include "model/edits/LevelEdits.h"
#include "model/formats/tiled/ThemeFile.h"

#include <ranges>

namespace keepsmith::editor {

void addLevelSection(PropertyForm &form, Document &document)
{
    const LevelId levelId = document.getLevel().id;
    const auto getLevel = [&document]() -> const Level & { return document.getLevel(); };
    form.addHeading(Tr::tr("Level"));
    form.addText(Tr::tr("Name"),
                 {[=] { return getLevel().name; },
                  [=, &document](const QString &name) {
                      if (document.getProject().findLevel(levelId))
                          document.applyEdit(Tr::tr("Rename level"),
                                             renameLevel(document.getProject(), levelId, name));
                  }});

    QStringList themeNames = getBuiltInThemeNames();
    for (const Theme &theme : document.getProject().themes)
        themeNames.append(theme.name);
    themeNames.removeDuplicates();
    const auto themeLabels =
        themeNames | std::views::transform(getDisplayName) | std::ranges::to<QStringList>();
    form.addChoice(Tr::tr("Theme"),
                   {[=] { return int(themeNames.indexOf(getLevel().theme)); },
                    [=, &document](int index) {
                        document.applyInBackground(
                            Tr::tr("Switch theme"), [=](const DocumentState &state, Progress &) {
                                return state.project.findLevel(levelId)
                                           ? switchTheme(state.project, levelId, themeNames[index])
                                           : Progress::cancellation();
                            });
                    }},
                   themeLabels);

    const auto applySize = [=, &document](QSize size) {
        if (document.applyEdit(Tr::tr("Resize level"), resizeLevel(getLevel(), size), "level size")
            && getLevel().bounds.size() != size)
            emit document.editRejected(Tr::tr("The level cannot be resized to %1 × %2 cells, "
                                              "because its contents would not fit.")
                                           .arg(size.width())
                                           .arg(size.height()));
    };
    form.addInteger(Tr::tr("Width"),
                    {[=] { return getLevel().bounds.width(); },
                     [=](int width) { applySize({width, getLevel().bounds.height()}); }},
                    1, maxLevelSize);
    form.addInteger(Tr::tr("Height"),
                    {[=] { return getLevel().bounds.height(); },
                     [=](int height) { applySize({getLevel().bounds.width(), height}); }},
                    1, maxLevelSize);
    form.mergeLastTwoRows(Tr::tr("Size"));
    addGridRows(form, document);
    form.addButton(Tr::tr("Fit to Contents"), [=, &document] {
        document.applyEdit(Tr::tr("Resize level"), fitToContents(getLevel()));
    });
    if (!getLevel().isUnusedDefaultLayer(getLevel().getLayer(LayerKind::Floor)))
        form.addButton(Tr::tr("Shuffle Tile Variants"), [&document] {
            document.applyInBackground(Tr::tr("Shuffle tile variants"),
                                       [](const Project &, const Scene &scene, Progress &) {
                                           return Result<Level>(shuffleVariants(scene.getLevel()));
                                       });
        });
    addCustomProperties(
        form, {[=] { return QList{getLevel().properties}; },
               [=, &document](const QString &undoText, const auto &edit, bool isMergeable) {
                   Level editedLevel = getLevel();
                   edit(editedLevel.properties);
                   if (editedLevel.id == levelId)
                       document.applyEdit(undoText, editedLevel,
                                          isMergeable ? undoText : QString());
               }});
    form.addNote(Tr::tr("Select a room, corridor or object to change it here."));
}

} // namespace keepsmith::editor
