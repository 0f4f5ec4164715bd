#include "generators/api/Draft.h"
#include "generators/api/Random.h"

using namespace keepsmith;

class Pillars final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "pillars.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &) const override
    {
        const int size = request.parameters["size"].toInt();
        Result<Draft> draft = Draft::over(request, {size, size});
        const Result<Material> floor = draft ? draft->floor("floor") : draft.error();
        if (!floor)
            return floor.error();

        // An empty cell beside floor becomes wall.
        Random random(request.seed);
        forEachCell(draft->field(), [&](QPoint cell) {
            const QPoint place = cell - draft->field().topLeft();
            const bool isPillar = place.x() % 4 == 2 && place.y() % 4 == 2;
            if (!isPillar || random.chance(request.parameters["fallen"].toDouble()))
                draft->paint(cell, *floor);
        });
        draft->joinUp(*floor, 1);
        draft->addStartAndExit();
        return draft->result();
    }
};

#include "Pillars.moc"
