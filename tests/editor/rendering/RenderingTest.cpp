#include "editor/rendering/LevelImage.h"
#include "editor/rendering/RenderCache.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/RandomEdits.h"

#include <QPainter>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

QImage renderFrame(RenderCache &cache, QRect cells, double pixelsPerCell)
{
    QImage image(cells.size() * pixelsPerCell, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    cache.paint(
        painter,
        QTransform::fromScale(pixelsPerCell, pixelsPerCell).translate(-cells.x(), -cells.y()),
        image.rect());
    painter.end();
    return image;
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

private slots:
    void fullSizeFrameMatchesRenderedImage()
    {
        ProjectBuilder builder{makeGeneratedProject(3, {{"count", 30}})};
        builder.addRoom({-9, -7, 5, 4});
        const Scene scene = builder.makeScene();
        RenderCache cache;
        cache.setScene(scene);
        QCOMPARE(renderFrame(cache, scene.getLevel().bounds, 16),
                 renderThumbnail(scene, INT_MAX).convertedTo(QImage::Format_RGB32));
    }

    void updatedCacheMatchesNewCacheAtEveryZoom()
    {
        constexpr std::array zooms{16.0, 5.0, 1.0, 0.25};
        for (int seed = 0; seed < 8; ++seed) {
            RandomEdits edits(seed);
            Project project = makeGeneratedProject(seed, {{"count", 20}});
            Scene scene(project, project.levels.first());
            RenderCache cache;
            int appliedEditCount = 0;
            for (int step = 0; step < 40; ++step) {
                const Result<Project> editedProject =
                    edits.applyEdit(edits.pickEditName(), project, scene);
                if (!editedProject)
                    continue;
                ++appliedEditCount;
                project = *editedProject;
                const Level &level = project.levels.first();
                scene = scene.hasSameArt(project, level) ? scene.updateFromLevel(level)
                                                         : Scene(project, level);
                cache.setScene(scene);
                RenderCache referenceCache;
                referenceCache.setScene(scene);
                const QRect visibleCells(-24, -24, 64, 64);
                const double zoom = zooms[seed % zooms.size()];
                QCOMPARE(renderFrame(cache, visibleCells, zoom),
                         renderFrame(referenceCache, visibleCells, zoom));
            }
            QCOMPARE_GE(appliedEditCount, 20);
        }
    }

    void thumbnailOfHugeLevelIsSmallAndOpaque()
    {
        ProjectBuilder builder;
        builder.addRoom({maxDrawableBounds.topLeft(), QSize(9, 9)});
        builder.addRoom({maxDrawableBounds.right() - 8, -1, 9, 9});
        const QImage thumbnail = renderThumbnail(builder.makeScene(), 200);
        QCOMPARE(thumbnail.size(), QSize(200, 100));
        QCOMPARE(thumbnail.pixelColor(100, 50), builder.makeScene().getTheme().background);
    }
};

QTEST_GUILESS_MAIN(RenderingTest)
#include "RenderingTest.moc"
