#include "editor/tools/objects/ObjectPlacement.h"

#include "model/edits/layers/LayerEdits.h"
#include "model/edits/objects/ObjectEdits.h"

namespace keepsmith::editor {

Result<Level> placeObject(const Level &level, LayerId currentLayerId, Object object)
{
    const Layer *currentLayer = level.findLayer(currentLayerId);
    const Layer &layer = currentLayer && currentLayer->kind == LayerKind::Objects
                             ? *currentLayer
                             : level.getLayer(LayerKind::Objects);
    if (const Status status = checkEditable(level, layer); !status)
        return status.error();
    object.layer = layer.id;
    return addObject(level, std::move(object));
}

void selectNewObject(Document &document)
{
    document.setSelection({.objects = {ObjectId{document.getLevel().lastId}}});
}

} // namespace keepsmith::editor
