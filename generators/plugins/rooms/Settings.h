#pragma once

#include <QJsonObject>
#include <QSizeF>

namespace keepsmith::generators::rooms {

// The values of the parameters that rooms.json declares.
struct Settings {
    explicit Settings(const QJsonObject &json)
        : count(json["count"].toInt())
        , meanSize(json["mean-width"].toDouble(), json["mean-height"].toDouble())
        , sizeDeviation(json["deviation-width"].toDouble(), json["deviation-height"].toDouble())
        , minSide(json["min-side"].toInt())
        , maxAspectRatio(json["max-aspect"].toDouble())
        , allowsSquares(json["squares"].toBool())
        , stretch(json["stretch"].toDouble())
        , isTight(json["tight"].toBool())
        , mainThreshold(json["main-threshold"].toDouble())
        , minMainRoomCount(json["min-main"].toInt())
        , loopFraction(json["loops"].toDouble())
        , corridorWidth(json["corridor-width"].toInt())
        , doorWidth(json["door-width"].toInt())
    {
    }

    // Returns the minimum distance in cells from a corridor's center line to the level's edge: half
    // the corridor or door width, plus a wall.
    int getEdgeMargin() const { return std::max(corridorWidth, doorWidth) / 2 + 1; }

    int count;
    QSizeF meanSize;
    QSizeF sizeDeviation;
    int minSide;
    double maxAspectRatio;
    bool allowsSquares;
    double stretch;
    bool isTight;
    double mainThreshold;
    int minMainRoomCount;
    double loopFraction;
    int corridorWidth;
    int doorWidth;
};

} // namespace keepsmith::generators::rooms
