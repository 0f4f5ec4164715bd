#include "model/autotiling/TileRule.h"

#include <map>

namespace keepsmith::model {

namespace {

using Kind = TileRule::Kind;

Kind getRuleKind(const WangSet &wangSet)
{
    if (wangSet.kind == WangSet::Kind::Mixed)
        return Kind::Blob;
    return wangSet.kind == WangSet::Kind::Edge ? Kind::Edge : Kind::Corner;
}

// Clears each corner bit unless both adjacent edge bits are set, which reduces 256 masks to 47.
int reduceBlobMask(int neighborMask)
{
    const int edgeMask = neighborMask & 0x55;
    const int cornerMask = (edgeMask << 1) & (edgeMask >> 1 | edgeMask << 7);
    return edgeMask | (neighborMask & cornerMask);
}

// `labels` maps each digit of `key` to a Wang label. Digit 0 means outside the material.
WangId decodeKey(Kind kind, int key, const std::vector<quint8> &labels)
{
    WangId wangId{};
    const int radix = int(labels.size());
    const bool isBlob = kind == Kind::Blob;
    if (isBlob)
        key = reduceBlobMask(key);
    for (int wangIndex = kind == Kind::Corner ? 1 : 0; wangIndex < 8; wangIndex += isBlob ? 1 : 2) {
        wangId[wangIndex] = labels[key % radix];
        key /= radix;
    }
    return wangId;
}

} // namespace

TileRule TileRule::fromStyle(const MaterialStyle &style, const Palette &palette,
                             const QList<Tileset> &tilesets)
{
    const int tilesetIndex = findTilesetIndex(tilesets, style.tileset);
    const WangSet *wangSet =
        style.wangSet.isEmpty() ? nullptr : tilesets[tilesetIndex].findWangSet(style.wangSet);
    const TileVariants explicitVariants =
        TileVariants::fromTileIds(tilesets, tilesetIndex, style.tiles);
    if (!wangSet)
        return {.entryIndexByKey = {0}, .entries = {{{}, explicitVariants}}};

    TileRule rule{.kind = getRuleKind(*wangSet)};
    std::vector labels{quint8(wangSet->findLabel(style.outsideColor)),
                       quint8(wangSet->findLabel(style.color))};
    for (int materialIndex = 0; materialIndex < maxMaterials; ++materialIndex) {
        const MaterialStyle *otherStyle = palette[Material(materialIndex)];
        if (!otherStyle)
            continue;
        // Another color of the same corner set has transition tiles, even if it is not in `joins`.
        if (rule.kind == Kind::Corner && otherStyle->tileset == style.tileset
            && otherStyle->wangSet == style.wangSet && otherStyle->color != style.color) {
            rule.keyValueByMaterial[materialIndex] = quint8(labels.size());
            labels.push_back(wangSet->findLabel(otherStyle->color));
        } else if (otherStyle == &style || style.joins.contains(otherStyle->name)
                   || (rule.kind == Kind::Corner && otherStyle->tileset == style.tileset
                       && otherStyle->wangSet == style.wangSet)) {
            rule.keyValueByMaterial[materialIndex] = 1;
        }
    }
    rule.radix = int(labels.size());

    const int keyCount =
        rule.kind == Kind::Blob ? 256 : rule.radix * rule.radix * rule.radix * rule.radix;
    std::map<WangId, quint16> entryIndexByWangId;
    for (int key = 0; key < keyCount; ++key) {
        const WangId wangId = decodeKey(rule.kind, key, labels);
        const auto [entry, isNew] =
            entryIndexByWangId.try_emplace(wangId, quint16(rule.entries.size()));
        rule.entryIndexByKey.push_back(entry->second);
        if (!isNew)
            continue;
        // Tiled cannot label a tile that joins nothing, so the theme lists such tiles explicitly.
        const bool isIsolated = key == 0 && rule.kind != Kind::Corner && !style.tiles.isEmpty();
        rule.entries.push_back(
            {wangId, isIsolated
                         ? explicitVariants
                         : TileVariants::findMatching(tilesets, tilesetIndex, *wangSet, wangId)});
    }
    return rule;
}

} // namespace keepsmith::model
