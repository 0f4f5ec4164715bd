#include "model/level/Theme.h"

#include "model/base/Lookup.h"
#include "model/base/Tr.h"

namespace keepsmith::model {

namespace {

// Returns the tileset `name`, which `theme` must list. Every listed name must be in
// `projectTilesets`.
Result<const Tileset *> resolveThemeTileset(const Theme &theme, const QString &name,
                                            const QList<Tileset> &projectTilesets)
{
    if (!theme.tilesets.contains(name)) {
        return Error{
            Tr::tr("tileset must be one of %1, got “%2”.").arg(theme.tilesets.join(", "), name)};
    }
    return findBy(projectTilesets, &Tileset::name, name);
}

Status validateThemeTileId(const Tileset &tileset, int tileId)
{
    if (!tileset.hasTile(tileId)) {
        return Error{
            Tr::tr("The tileset “%1” has no tile %2.").arg(tileset.name, QString::number(tileId))};
    }
    return {};
}

Status validateStyleWangSet(const MaterialStyle &style, const Theme &theme, const Tileset &tileset)
{
    const WangSet *wangSet = tileset.findWangSet(style.wangSet);
    if (!wangSet) {
        return Error{
            Tr::tr("The tileset “%1” has no Wang set “%2”. It has: %3.")
                .arg(tileset.name, style.wangSet, joinNames(tileset.wangSets, &WangSet::name))};
    }
    const auto makeColorError = [&](const QString &color) {
        return Error{Tr::tr("The Wang set “%1” has no colour “%2”. It has: %3.")
                         .arg(wangSet->name, color, joinNames(wangSet->colors, &WangColor::name))};
    };
    if (wangSet->findLabel(style.color) == 0)
        return makeColorError(style.color);
    if (!style.outsideColor.isEmpty() && wangSet->findLabel(style.outsideColor) == 0)
        return makeColorError(style.outsideColor);

    const auto materialCount =
        std::ranges::count_if(theme.materials, [&](const MaterialStyle &otherStyle) {
            return otherStyle.tileset == style.tileset && otherStyle.wangSet == style.wangSet;
        });
    if (wangSet->kind == WangSet::Kind::Corner && materialCount > maxMaterialsInCornerSet) {
        return Error{Tr::tr("At most %1 materials can share the corner set “%3”, got %2.")
                         .arg(maxMaterialsInCornerSet)
                         .arg(materialCount)
                         .arg(wangSet->name)};
    }
    return {};
}

Status validateMaterialStyle(const MaterialStyle &style, const Theme &theme,
                             const QList<Tileset> &projectTilesets)
{
    if (MaterialNames().find(style.name).value_or(Material::Floor) < Material::Floor)
        return Error{Tr::tr("name must not be empty or “erased”.")};
    if (theme.findMaterial(style.name) != &style)
        return Error{Tr::tr("Another material has the same name.")};
    if (!isMaterialLayer(style.layer)) {
        const QStringList validNames = layerKindNames.getNames().first(int(LayerKind::Objects));
        return Error{Tr::tr("layer must be one of %1, got “%2”.")
                         .arg(validNames.join(", "), layerKindNames.getName(style.layer))};
    }
    for (const QString &materialName : {style.underlay, style.bridge}) {
        if (!materialName.isEmpty() && !theme.findMaterial(materialName))
            return theme.makeUnknownMaterialError(materialName);
    }

    const Result<const Tileset *> tileset =
        resolveThemeTileset(theme, style.tileset, projectTilesets);
    if (!tileset)
        return tileset.error();
    for (const int tileId : style.tiles) {
        if (const Status status = validateThemeTileId(**tileset, tileId); !status)
            return status;
    }
    if (!style.wangSet.isEmpty())
        return validateStyleWangSet(style, theme, **tileset);
    if (style.tiles.isEmpty())
        return Error{Tr::tr("A material without a Wang set needs at least one tile.")};
    return {};
}

Status validateMarker(const Marker &marker, const Theme &theme,
                      const QList<Tileset> &projectTilesets)
{
    const Result<const Tileset *> tileset =
        resolveThemeTileset(theme, marker.tileset, projectTilesets);
    if (!tileset)
        return tileset.error();
    return validateThemeTileId(**tileset, marker.tile);
}

} // namespace

bool Theme::isOutdoors() const
{
    return std::ranges::any_of(materials, [](const MaterialStyle &style) {
        return style.layer == LayerKind::Floor && !style.isWalled;
    });
}

const MaterialStyle *Theme::findMaterial(const QString &material) const
{
    return findBy(materials, &MaterialStyle::name, material);
}

Error Theme::makeUnknownMaterialError(const QString &material) const
{
    return {Tr::tr("The theme “%1” has no material “%2”. It has: %3.")
                .arg(name, material, joinNames(materials, &MaterialStyle::name))};
}

Status Theme::validateReferences(const QList<Tileset> &projectTilesets) const
{
    if (tilesets.isEmpty())
        return Error{Tr::tr("The theme “%1” needs at least one tileset.").arg(name)};
    for (const QString &tilesetName : tilesets) {
        if (findTilesetIndex(projectTilesets, tilesetName) < 0) {
            return Error{Tr::tr("The theme “%1” uses the tileset “%2”, which does not exist.")
                             .arg(name, tilesetName)};
        }
    }
    if (const int maxCount = maxMaterials - MaterialNames().size(); materials.size() > maxCount) {
        return Error{Tr::tr("The number of materials in the theme “%3” must be at most %1, got %2.")
                         .arg(maxCount)
                         .arg(materials.size())
                         .arg(name)};
    }
    for (const MaterialStyle &style : materials) {
        if (const Status status = validateMaterialStyle(style, *this, projectTilesets); !status) {
            return Error{Tr::tr("Material “%1” of the theme “%2”: %3")
                             .arg(style.name, name, status.error().message)};
        }
    }
    for (const auto [objectType, marker] : markers.asKeyValueRange()) {
        if (const Status status = validateMarker(marker, *this, projectTilesets); !status) {
            return Error{Tr::tr("Marker “%1” of the theme “%2”: %3")
                             .arg(objectType, name, status.error().message)};
        }
    }
    return {};
}

Palette::Palette(const Theme &theme, const MaterialNames &names)
    : m_names(names)
    , m_materials(theme.materials)
{
    for (const MaterialStyle &style : std::as_const(m_materials)) {
        if (const auto material = m_names.add(style.name); material > Material::Erased)
            m_styles[int(*material)] = &style;
    }
}

} // namespace keepsmith::model
