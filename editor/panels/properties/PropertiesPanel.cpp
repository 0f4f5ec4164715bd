#include "editor/panels/properties/PropertiesPanel.h"

#include "editor/panels/properties/CustomProperties.h"
#include "editor/panels/properties/Sections.h"
#include "model/simulation/Spawner.h"

namespace keepsmith::editor {

namespace {

bool hasLayerSection(const Layer &layer)
{
    return !isMaterialLayer(layer.kind) || layer.renderSettings != LayerRenderSettings()
           || !layer.properties.isEmpty();
}

// Returns sorted strings that change whenever the form needs different rows for the same selection.
QStringList computeFormLayoutKeys(const Document &document)
{
    const Level &level = document.getLevel();
    QSet<QString> keys{QString::number(level.id.value),
                       joinNames(document.getProject().themes, &Theme::name)};
    if (document.getSelection().isEmpty()) {
        const Layer &layer = document.getCurrentLayer();
        keys << QStringLiteral("grid %1 %2")
                    .arg(level.projection ? int(level.projection->kind) : -1)
                    .arg(level.isUnusedDefaultLayer(level.getLayer(LayerKind::Floor)));
        for (const auto [name, property] : level.properties.asKeyValueRange())
            keys << "level " + getLayoutKey(name, property);
        if (hasLayerSection(layer))
            keys << QString::number(layer.id.value) + layer.name + '/' + layer.image.fileName;
        for (const auto [name, property] : layer.properties.asKeyValueRange())
            keys << "layer " + getLayoutKey(name, property);
    }
    for (const CorridorId id : document.getSelection().corridors) {
        const Corridor &corridor = level.corridors[id];
        keys << QStringLiteral("%1 %2 %3")
                    .arg(int(corridor.from.door.state))
                    .arg(int(corridor.to.door.state))
                    .arg(corridor.waypoints.size());
    }
    const bool hasOnlySpawners =
        std::ranges::all_of(document.getSelection().objects, [&](ObjectId id) {
            return level.objects[id].type == ObjectType::spawner
                   && level.objects[id].tiled.isEmpty();
        });
    for (const ObjectId id : document.getSelection().objects) {
        const Object &object = level.objects[id];
        keys << "type " + object.type << joinNames(level.layers, &Layer::name);
        for (const auto [name, property] : object.properties.asKeyValueRange()) {
            if (!hasOnlySpawners || !simulation::isSpawnerProperty(name))
                keys << getLayoutKey(name, property);
        }
    }
    QStringList sortedKeys = keys.values();
    sortedKeys.sort();
    return sortedKeys;
}

} // namespace

PropertiesPanel::PropertiesPanel(Workspace &workspace) : m_workspace(workspace)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::aboutToSwitch, this, &PropertiesPanel::removeForm);
    connect(&workspace, &Workspace::committed, this, &PropertiesPanel::updateForm);
    connect(&workspace, &Workspace::selectionChanged, this, &PropertiesPanel::updateForm);
    connect(&workspace, &Workspace::currentLayerChanged, this, &PropertiesPanel::updateForm);
    // Restores the editors' previous values after a rejected edit.
    connect(&workspace, &Workspace::editRejected, this, &PropertiesPanel::updateForm);
}

void PropertiesPanel::updateForm()
{
    Document &document = m_workspace.getDocument();
    if (!m_form || m_selection != document.getSelection()
        || m_layoutKeys != computeFormLayoutKeys(document)) {
        const QString focusLabel = findFieldToFocus(document);
        removeForm();
        m_selection = document.getSelection();
        m_layoutKeys = computeFormLayoutKeys(document);
        m_form = new PropertyForm;
        if (!m_selection.rooms.empty())
            addRoomSection(*m_form, document);
        if (!m_selection.corridors.empty())
            addCorridorSection(*m_form, document);
        if (!m_selection.objects.empty())
            addObjectSection(*m_form, document);
        if (m_selection.isEmpty() && hasLayerSection(document.getCurrentLayer()))
            addLayerSection(*m_form, document);
        if (m_selection.isEmpty())
            addLevelSection(*m_form, document);
        setWidget(m_form);
        m_form->refresh();
        if (!focusLabel.isEmpty())
            m_form->startEditing(focusLabel);
    } else {
        m_form->refresh();
    }
}

// Returns the label of the row that the user is about to edit: the text of a text object that is
// being placed, or a property that was just added. Returns an empty string if there is none.
QString PropertiesPanel::findFieldToFocus(const Document &document) const
{
    if (document.getSelection().objects.empty())
        return m_form && m_selection == document.getSelection() ? m_form->pendingEditLabel
                                                                : QString();
    const Object &object = document.getLevel().objects[*document.getSelection().objects.begin()];
    const Level &committedLevel =
        *document.getCommittedState().project.findLevel(document.getLevel().id);
    if (object.shape == model::Shape::Text && !committedLevel.objects.find(object.id))
        return Tr::tr("Text");
    return m_form && m_selection == document.getSelection() ? m_form->pendingEditLabel : QString();
}

// Discards uncommitted input, because the selection that it applied to has changed. Deletion is
// deferred, because the caller may be one of the form's editors.
void PropertiesPanel::removeForm()
{
    if (!m_form)
        return;
    for (QWidget *editor : m_form->findChildren<QWidget *>())
        editor->disconnect(m_form);
    takeWidget();
    std::exchange(m_form, nullptr)->deleteLater();
}

} // namespace keepsmith::editor
