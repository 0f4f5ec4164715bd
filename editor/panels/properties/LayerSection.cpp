#include "editor/dialogs/ImageFileDialog.h"
#include "editor/panels/properties/CustomProperties.h"
#include "editor/panels/properties/Sections.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/formats/tiled/import/AssetLoader.h"

namespace keepsmith::editor {

namespace {

// Creates field bindings for the current layer. The bindings store ids, and do nothing after the
// layer has been removed.
class LayerFieldFactory {
public:
    explicit LayerFieldFactory(Document &document)
        : m_document(&document)
        , m_levelId(document.getLevel().id)
        , m_layerId(document.getCurrentLayer().id)
    {
    }

    const Layer *findLayer() const
    {
        const Level *level = m_document->getProject().findLevel(m_levelId);
        return level ? level->findLayer(m_layerId) : nullptr;
    }

    void editLayer(const QString &undoText, const std::function<void(Layer &)> &edit,
                   bool isMergeable) const
    {
        if (!findLayer())
            return;
        Layer editedLayer = *findLayer();
        edit(editedLayer);
        m_document->applyEdit(
            undoText, updateLayer(*m_document->getProject().findLevel(m_levelId), editedLayer),
            isMergeable ? undoText + QString::number(m_layerId.value) : QString());
    }

    template <typename T>
    FieldBinding<T> makeField(const QString &label, const std::function<T(const Layer &)> &read,
                              const std::function<void(Layer &, const T &)> &write) const
    {
        return {[*this, read] {
                    return findLayer() ? std::optional(read(*findLayer())) : std::nullopt;
                },
                [*this, label, write](const T &value) {
                    editLayer(
                        Tr::tr("Change “%1”").arg(label),
                        [&](Layer &layer) { write(layer, value); }, mergesUndoSteps<T>);
                }};
    }

    template <typename T>
    FieldBinding<T> makeRenderSettingField(const QString &label,
                                           T LayerRenderSettings::*member) const
    {
        return makeField<T>(
            label, [=](const Layer &layer) { return layer.renderSettings.*member; },
            [=](Layer &layer, const T &value) { layer.renderSettings.*member = value; });
    }

private:
    Document *m_document;
    LevelId m_levelId;
    LayerId m_layerId;
};

void addPointRow(PropertyForm &form, const QString &label, const FieldBinding<QPointF> &pointField,
                 double maximum, double step)
{
    for (const bool isX : {true, false}) {
        const auto getCoordinate = [=] {
            const std::optional<QPointF> point = pointField.get();
            return point ? std::optional(isX ? point->x() : point->y()) : std::nullopt;
        };
        const auto setCoordinate = [=](double value) {
            QPointF point = pointField.get().value_or(QPointF());
            (isX ? point.rx() : point.ry()) = value;
            pointField.set(point);
        };
        form.addNumber((isX ? Tr::tr("%1 across") : Tr::tr("%1 down")).arg(label),
                       {getCoordinate, setCoordinate}, -maximum, maximum, step);
    }
    form.mergeLastTwoRows(label);
}

void addImageRows(PropertyForm &form, Document &document, const LayerFieldFactory &factory)
{
    const ImageAsset &image = document.getCurrentLayer().image;
    form.addReadOnlyText(Tr::tr("Image"), image.isNull() ? Tr::tr("None") : image.fileName);
    form.addButton(Tr::tr("Choose Image…"), [&form, &document] {
        const LayerId id = document.getCurrentLayer().id;
        const QString path = promptForImagePath(&form);
        if (path.isEmpty())
            return;
        document.applyInBackground(
            Tr::tr("Choose image"),
            [=](const Project &, const Scene &scene, Progress &) -> Result<Level> {
                const Result<ImageAsset> newImage = loadImageAsset(path);
                if (!newImage || !scene.getLevel().findLayer(id))
                    return newImage ? Progress::cancellation() : newImage.error();
                Layer layer = *scene.getLevel().findLayer(id);
                layer.image = *newImage;
                return updateLayer(scene.getLevel(), layer);
            });
    });
    form.addCheckBox(Tr::tr("Repeat across"),
                     factory.makeRenderSettingField(Tr::tr("Repeat"),
                                                    &LayerRenderSettings::repeatsHorizontally));
    form.addCheckBox(
        Tr::tr("Repeat down"),
        factory.makeRenderSettingField(Tr::tr("Repeat"), &LayerRenderSettings::repeatsVertically));
}

} // namespace

void addLayerSection(PropertyForm &form, Document &document)
{
    const LayerFieldFactory factory(document);
    form.addHeading(Tr::tr("Layer “%1”").arg(document.getCurrentLayer().name));
    if (document.getCurrentLayer().kind == LayerKind::Image)
        addImageRows(form, document, factory);
    addPointRow(form, Tr::tr("Offset"),
                factory.makeRenderSettingField(Tr::tr("Offset"), &LayerRenderSettings::offset), 1e6,
                1);
    addPointRow(form, Tr::tr("Parallax"),
                factory.makeRenderSettingField(Tr::tr("Parallax"), &LayerRenderSettings::parallax),
                100, 0.1);
    form.addColor(Tr::tr("Tint"),
                  factory.makeField<QColor>(
                      Tr::tr("Tint"),
                      [](const Layer &layer) {
                          return layer.renderSettings.tint.isValid() ? layer.renderSettings.tint
                                                                     : Qt::white;
                      },
                      [](Layer &layer, const QColor &tint) {
                          layer.renderSettings.tint = tint == Qt::white ? QColor() : tint;
                      }));
    form.addChoice(
        Tr::tr("Blend"),
        factory.makeField<int>(
            Tr::tr("Blend"), [](const Layer &layer) { return int(layer.renderSettings.blendMode); },
            [](Layer &layer, int mode) { layer.renderSettings.blendMode = BlendMode(mode); }),
        {Tr::tr("Normal"), Tr::tr("Add", "a blend mode"), Tr::tr("Multiply"), Tr::tr("Screen"),
         Tr::tr("Overlay"), Tr::tr("Darken"), Tr::tr("Lighten"), Tr::tr("Colour dodge"),
         Tr::tr("Colour burn"), Tr::tr("Hard light"), Tr::tr("Soft light"), Tr::tr("Difference"),
         Tr::tr("Exclusion")});
    addCustomProperties(
        form, {[factory] {
                   return factory.findLayer() ? QList{factory.findLayer()->properties}
                                              : QList<Properties>();
               },
               [factory](const QString &undoText, const auto &edit, bool isMergeable) {
                   factory.editLayer(
                       undoText, [&](Layer &layer) { edit(layer.properties); }, isMergeable);
               }});
}

} // namespace keepsmith::editor
