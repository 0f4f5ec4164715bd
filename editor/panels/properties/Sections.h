#pragma once

#include "editor/document/Document.h"
#include "editor/panels/properties/PropertyForm.h"
#include "model/base/Tr.h"

// The sections of the Properties panel. Each is built for the selection at the time of the call.

namespace keepsmith::editor {

void addLevelSection(PropertyForm &form, Document &document);
void addGridRows(PropertyForm &form, Document &document); // Part of the level section.
void addLayerSection(PropertyForm &form, Document &document);
void addRoomSection(PropertyForm &form, Document &document);
void addCorridorSection(PropertyForm &form, Document &document);
void addObjectSection(PropertyForm &form, Document &document);
void addSpawnerRows(PropertyForm &form, Document &document); // Part of the object section.

// Reads and edits several entities of one type. It stores ids, and skips entities that have been
// removed.
template <typename Entity>
class MultiEntityEditor {
public:
    MultiEntityEditor(Document &document, EntityStore<Entity> Level::*store,
                      std::set<Id<Entity>> ids)
        : m_document(&document)
        , m_levelId(document.getLevel().id)
        , m_store(store)
        , m_ids(std::move(ids))
    {
    }

    std::vector<const Entity *> getEntities() const
    {
        std::vector<const Entity *> entities;
        const Level *level = m_document->getProject().findLevel(m_levelId);
        for (const Id<Entity> id : m_ids) {
            if (const Entity *entity = level ? (level->*m_store).find(id) : nullptr)
                entities.push_back(entity);
        }
        return entities;
    }

    // Calls `edit(level, entity)` for each entity, and applies the result as one undo step.
    template <typename Edit>
    void applyToAll(const QString &undoText, Edit edit, bool isMergeable = false) const
    {
        if (!m_document->getProject().findLevel(m_levelId))
            return;
        Result<Level> level = *m_document->getProject().findLevel(m_levelId);
        for (const Id<Entity> id : m_ids) {
            if (const Entity *entity = level ? ((*level).*m_store).find(id) : nullptr)
                level = edit(*level, Entity(*entity));
        }
        m_document->applyEdit(undoText, level, isMergeable ? undoText : QString());
    }

    // Returns a binding that reads with `read(entity)` and writes with `edit(level, entity,
    // value)`.
    template <typename Read, typename Edit>
    auto makeField(const QString &label, Read read, Edit edit) const
    {
        using T = std::decay_t<std::invoke_result_t<Read, const Entity &>>;
        const auto getCommonValue = [*this, read]() -> std::optional<T> {
            const std::vector<const Entity *> entities = getEntities();
            const auto matchesFirst = [&](const Entity *entity) {
                return std::invoke(read, *entity) == std::invoke(read, *entities.front());
            };
            if (entities.empty() || !std::ranges::all_of(entities, matchesFirst))
                return std::nullopt;
            return std::invoke(read, *entities.front());
        };
        const auto setValue = [*this, edit,
                               undoText = Tr::tr("Change “%1”").arg(label)](const T &value) {
            applyToAll(
                undoText,
                [&](const Level &level, const Entity &entity) {
                    return edit(level, entity, value);
                },
                mergesUndoSteps<T>);
        };
        return FieldBinding<T>{getCommonValue, setValue};
    }

private:
    Document *m_document;
    LevelId m_levelId;
    EntityStore<Entity> Level::*m_store;
    std::set<Id<Entity>> m_ids;
};

} // namespace keepsmith::editor
