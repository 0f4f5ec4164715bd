#include "editor/panels/properties/Sections.h"
#include "model/edits/LevelEdits.h"

namespace keepsmith::editor {

void addGridRows(PropertyForm &form, Document &document)
{
    using Kind = GridProjection::Kind;
    const auto editProjection = [&document](const std::function<void(GridProjection &)> &edit) {
        GridProjection projection = document.getScene().getProjection();
        edit(projection);
        document.applyInBackground(Tr::tr("Change grid"),
                                   [projection](const Project &, const Scene &scene, Progress &) {
                                       return setProjection(scene.getLevel(), projection);
                                   });
    };
    // `getMember` returns a reference to the member of a GridProjection that the row edits.
    const auto makeField = [&document, editProjection](auto getMember) -> FieldBinding<int> {
        return {[&document, getMember] {
                    GridProjection projection = document.getScene().getProjection();
                    return int(getMember(projection));
                },
                [editProjection, getMember](int value) {
                    editProjection([&](GridProjection &projection) {
                        getMember(projection) =
                            std::decay_t<decltype(getMember(projection))>(value);
                    });
                }};
    };
    const auto addPixelRow = [&](const QString &label, int minimum, auto getMember) {
        form.addInteger(label, makeField(getMember), minimum, 4096);
    };

    form.addChoice(Tr::tr("Grid"),
                   {[&document] { return int(document.getScene().getProjection().kind); },
                    [&document](int kind) {
                        document.applyInBackground(
                            Tr::tr("Change grid"),
                            [kind](const Project &project, const Scene &scene, Progress &) {
                                return setProjectionKind(project, scene, Kind(kind));
                            });
                    }},
                   {Tr::tr("Square"), Tr::tr("Isometric"), Tr::tr("Staggered"), Tr::tr("Hexagonal"),
                    Tr::tr("Oblique")});
    if (!document.getLevel().projection)
        return;
    const GridProjection &projection = *document.getLevel().projection;
    addPixelRow(Tr::tr("Cell width"), 1,
                [](GridProjection &target) -> int & { return target.cellSize.rwidth(); });
    addPixelRow(Tr::tr("Cell height"), 1,
                [](GridProjection &target) -> int & { return target.cellSize.rheight(); });
    form.mergeLastTwoRows(Tr::tr("Cell pixels"));
    if (projection.isStaggered()) {
        form.addChoice(Tr::tr("Set off"), makeField([](GridProjection &target) -> bool & {
                           return target.staggersEven;
                       }),
                       {Tr::tr("Odd"), Tr::tr("Even")});
        form.addChoice(Tr::tr("Rows or columns"), makeField([](GridProjection &target) -> bool & {
                           return target.staggersColumns;
                       }),
                       {Tr::tr("Rows"), Tr::tr("Columns")});
        form.mergeLastTwoRows(Tr::tr("Set off"));
    } else if (projection.kind != Kind::Isometric) {
        form.addChoice(
            Tr::tr("Draw order"),
            makeField([](GridProjection &target) -> GridProjection::RenderOrder & {
                return target.renderOrder;
            }),
            {Tr::tr("Right, down"), Tr::tr("Right, up"), Tr::tr("Left, down"), Tr::tr("Left, up")});
    }
    if (projection.kind == Kind::Hexagonal)
        addPixelRow(Tr::tr("Side"), 0,
                    [](GridProjection &target) -> int & { return target.hexSideLength; });
    if (projection.kind == Kind::Oblique) {
        addPixelRow(Tr::tr("Skew across"), -4096,
                    [](GridProjection &target) -> int & { return target.skew.rx(); });
        addPixelRow(Tr::tr("Skew down"), -4096,
                    [](GridProjection &target) -> int & { return target.skew.ry(); });
        form.mergeLastTwoRows(Tr::tr("Skew"));
    }
}

} // namespace keepsmith::editor
