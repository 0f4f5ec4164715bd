#include "editor/rendering/RenderCache.h"
#include "generators/plugins/rooms/Separation.h"
#include "tests/benchmarks/Benchmark.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/TiledHelpers.h"

#include <QPainter>

#include <numeric>
#include <span>

// Compares inner loops with the simplest implementations of the same tasks.

namespace keepsmith::bench {

namespace {

constexpr QSize screenSize{1920, 1080};

// Returns the median time in milliseconds to autotile one layer by computing an 8-bit neighbor mask
// from one byte per cell and looking it up in a table.
double measureBaselineRetiling(const Scene &scene)
{
    const QRect bounds = scene.getLevel().bounds;
    const Patch<Footing> footing = scene.getFooting().read(expandRect(bounds, 1));
    const auto *cells = reinterpret_cast<const quint8 *>(&footing[bounds.topLeft()]);
    const int stride = bounds.width() + 2;
    std::array<quint32, 256> tileByMask{};
    std::iota(tileByMask.begin(), tileByMask.end(), 1);
    std::vector<quint32> tiles(std::size_t(bounds.width()) * bounds.height());
    return measureTime(
               5,
               [&](int) {
                   quint32 *tile = tiles.data();
                   for (int y = 0; y < bounds.height(); ++y) {
                       for (const quint8 *cell = cells + y * stride, *end = cell + bounds.width();
                            cell < end; ++cell) {
                           const auto getNeighborBit = [cell](int offset, int bitIndex) {
                               return (cell[offset] == *cell) << bitIndex;
                           };
                           *tile++ =
                               tileByMask[getNeighborBit(-stride, 0) | getNeighborBit(1 - stride, 1)
                                          | getNeighborBit(1, 2) | getNeighborBit(stride + 1, 3)
                                          | getNeighborBit(stride, 4)
                                          | getNeighborBit(stride - 1, 5) | getNeighborBit(-1, 6)
                                          | getNeighborBit(-stride - 1, 7)];
                       }
                   }
                   tileByMask[0] += tiles[tiles.size() / 2]; // Prevents dead code elimination.
               })
        .median;
}

// Returns the median time in milliseconds to draw `frame` with one drawImage() call per tile.
double measurePerTileDrawing(const Scene &scene, QImage &frame, double zoom)
{
    const Tileset &tileset = scene.getTilesets().first();
    const QSize cellSize = scene.getCellSize();
    const QRect visibleCells(scene.getLevel().bounds.topLeft(),
                             screenSize / zoom / cellSize.width());
    return measureTime(3,
                       [&](int) {
                           QPainter painter(&frame);
                           painter.scale(zoom, zoom);
                           painter.translate(-visibleCells.topLeft() * cellSize.width());
                           for (const Layer &layer : scene.getLevel().layers) {
                               scene.getTiles(layer.id).forEachIn(visibleCells, [&](QPoint cell,
                                                                                    Tile tile) {
                                   painter.drawImage(cell * cellSize.width(), tileset.image.pixels,
                                                     tileset.getSourceRect(tile.getId()));
                               });
                           }
                       })
        .median;
}

void benchmarkPanning(const Scene &scene)
{
    QImage frame(screenSize, QImage::Format_RGB32);
    QImage sourceImage = frame;
    sourceImage.fill(Qt::darkGray);
    const double copyMilliseconds =
        measureTime(200, [&](int) { QPainter(&frame).drawImage(0, 0, sourceImage); }).median;
    for (const double zoom : {3.0, 1.0, 0.75, 0.375, 0.25, 0.0625, 0.03125}) {
        editor::RenderCache cache;
        cache.setScene(scene);
        const double pixelsPerCell = scene.getCellSize().width() * zoom;
        const QPoint origin =
            (QPointF(scene.getLevel().bounds.topLeft()) * pixelsPerCell).toPoint();
        // The view pans into uncached cells at about 500 pixels per second.
        const double frameMilliseconds =
            measureTime(200, [&](int roundIndex) {
                QPainter painter(&frame);
                const QPoint scrollPosition = origin + QPoint(7, 4) * roundIndex;
                cache.paint(painter,
                            QTransform(pixelsPerCell, 0, 0, pixelsPerCell, -scrollPosition.x(),
                                       -scrollPosition.y()),
                            frame.rect());
            }).median;
        const QString name =
            QStringLiteral("A frame while panning at %1%").arg(zoom * 100, 0, 'g', 3);
        printRow(name, frameMilliseconds, "copying an image", copyMilliseconds, 4);
        if (zoom == 0.25 || zoom == 0.0625)
            printRow("… that", frameMilliseconds, "tile by tile",
                     measurePerTileDrawing(scene, frame, zoom), 1 / 20.0);
    }
}

// Moves both rooms of each overlapping pair apart by half of the overlap, until no rooms overlap.
void separateBySteering(std::vector<QRect> &rooms)
{
    for (bool hasMoved = true; std::exchange(hasMoved, false);) {
        for (QRect &room : rooms) {
            for (QRect &otherRoom : std::span(&room + 1, rooms.data() + rooms.size())) {
                const int overlapX = std::min(room.right(), otherRoom.right())
                                     - std::max(room.left(), otherRoom.left());
                const int overlapY = std::min(room.bottom(), otherRoom.bottom())
                                     - std::max(room.top(), otherRoom.top());
                if (overlapX < 0 || overlapY < 0)
                    continue;
                const QPoint centerOffset = room.center() - otherRoom.center();
                const QPoint displacement =
                    overlapX < overlapY
                        ? QPoint(centerOffset.x() < 0 ? -1 : 1, 0) * (overlapX / 2 + 1)
                        : QPoint(0, centerOffset.y() < 0 ? -1 : 1) * (overlapY / 2 + 1);
                room.translate(displacement);
                otherRoom.translate(-displacement);
                hasMoved = true;
            }
        }
    }
}

// Returns the total floor area of `candidates` divided by the area of their convex hull, which is
// computed with the monotone chain algorithm.
double computeDensity(const std::vector<generators::rooms::RoomCandidate> &candidates)
{
    std::vector<QPointF> corners;
    double floorArea = 0;
    for (const generators::rooms::RoomCandidate &candidate : candidates) {
        const QRect floorBounds = candidate.floor;
        const QPolygonF outline = QRectF(floorBounds);
        corners.insert(corners.end(), outline.begin(), outline.end());
        floorArea += floorBounds.width() * floorBounds.height();
    }
    std::ranges::sort(corners, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    const auto computeCrossProduct = [](QPointF a, QPointF b) {
        return a.x() * b.y() - a.y() * b.x();
    };
    double hullArea = 0;
    for (int chainIndex = 0; chainIndex < 2; ++chainIndex, std::ranges::reverse(corners)) {
        std::vector<QPointF> chain;
        for (const QPointF corner : corners) {
            while (chain.size() > 1
                   && computeCrossProduct(chain.back() - chain.end()[-2], corner - chain.back())
                          <= 0)
                chain.pop_back();
            chain.push_back(corner);
        }
        for (std::size_t i = 1; i < chain.size(); ++i)
            hullArea += computeCrossProduct(chain[i - 1], chain[i]) / 2;
    }
    return floorArea / std::abs(hullArea);
}

void benchmarkSeparation(bool isTight)
{
    constexpr int roomCount = 1500;
    const generators::rooms::Settings settings(test::makeGeneratedProject(11, {{"tight", isTight}})
                                                   .levels.first()
                                                   .runs.first()
                                                   .parameters);
    Random random(11);
    const std::vector<generators::rooms::RoomCandidate> scatteredCandidates =
        generators::rooms::scatterCandidates(settings, roomCount, random);
    std::vector<generators::rooms::RoomCandidate> separatedCandidates;
    const double separationMilliseconds =
        measureTime(21, [&](int) {
            Progress progress;
            generators::rooms::separateCandidates(separatedCandidates = scatteredCandidates,
                                                  settings, {}, progress);
        }).median;
    // The baseline starts with the rooms in a circle of half the radius that their area requires.
    const double radius =
        std::sqrt(roomCount * settings.meanSize.width() * settings.meanSize.height() / M_PI) / 2;
    std::vector<QRect> baselineRooms;
    baselineRooms.reserve(roomCount);
    for (const generators::rooms::RoomCandidate &candidate : scatteredCandidates)
        baselineRooms.push_back(candidate.floor.translated(
            candidate.position * (radius / generators::rooms::scatterRadius)));
    const double steeringMilliseconds =
        measureTime(1, [&](int) { separateBySteering(baselineRooms); }).median;
    // Without a use of the result, the optimizer removes the whole computation.
    if (baselineRooms.front().intersects(baselineRooms.back()))
        qFatal("The steering baseline left overlapping rooms.");
    printRow(QStringLiteral("Separating 1,500 rooms%1 (density %2)")
                 .arg(isTight ? ", tightly" : "")
                 .arg(computeDensity(separatedCandidates), 0, 'f', 2),
             separationMilliseconds, "all-pairs steering", steeringMilliseconds, 1 / 30.0);
}

} // namespace

void benchmarkKernels()
{
    printTableHeader("Inner loops");
    const ProcessBenchmark runner;
    runner.runOrAbort("keepsmith generate caves --seed 5 --size 4096x4096 -o caves.keepsmith");
    const Project caves = test::openMapOrAbort(runner.getPath("caves.keepsmith"));
    const Project dungeon = test::makeGeneratedProject(11, {{"count", 100'000}});
    for (const auto &[name, project] :
         {std::pair("4096² of caves", &caves), std::pair("100,000 rooms", &dungeon)}) {
        std::optional<Scene> scene;
        const double retilingMilliseconds = measureTime(5, [&, project = project](int) {
                                                scene.emplace(*project, project->levels.first());
                                            }).median;
        printRow(QStringLiteral("Retiling all layers of ") + name, retilingMilliseconds,
                 "mask and lookup", measureBaselineRetiling(*scene), 4);
    }
    benchmarkPanning({caves, caves.levels.first()});
    benchmarkSeparation(false);
    benchmarkSeparation(true);
}

} // namespace keepsmith::bench
