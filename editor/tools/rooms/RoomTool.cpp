#include "editor/tools/ToolFactories.h"
#include "model/edits/rooms/RoomConstraints.h"

namespace keepsmith::editor {

namespace {

class RoomDrag final : public Gesture {
public:
    RoomDrag(Document &document, RoomMode mode, RoomPreset preset, QPoint anchor)
        : m_document(document)
        , m_transaction(document.beginEdit(mode == RoomMode::New ? Tr::tr("Draw room")
                                                                 : Tr::tr("Reshape room")))
        , m_mode(mode)
        , m_preset(preset)
        , m_anchor(anchor)
        , m_selectedRooms(document.getSelection().rooms)
    {
    }

    void move(const PointerState &pointer) override
    {
        const QRect area = getDraggedArea(m_anchor, pointer, maxRoomSize);
        // A click without a drag does not create a room.
        if (std::exchange(m_area, area) == area
            || (m_mode == RoomMode::New && !m_hasMoved && area == makeCellRect(m_anchor)))
            return;
        m_hasMoved = true;
        // Each preview starts from the original level, so shrinking the area leaves no residue.
        const CellSet cells = makePresetFloor(m_preset, area);
        m_isRejected = !m_transaction.preview(m_mode == RoomMode::New
                                                  ? addRoom(m_transaction.getOriginalLevel(), cells)
                                                  : reshapeRooms(cells));
    }

    void finish() override
    {
        if (m_mode == RoomMode::New && m_document.getLevel() != m_transaction.getOriginalLevel())
            m_document.setSelection({{RoomId{m_document.getLevel().lastId}}});
        m_transaction.commit();
    }

    void paint(Overlay &overlay) const override
    {
        overlay.drawOutline(QRectF(m_area),
                            m_isRejected || m_mode == RoomMode::Cut ? Overlay::errorColor
                                                                    : Overlay::accentColor,
                            0, Qt::DashLine);
        overlay.drawSizeLabel(m_area);
    }

private:
    // A cut applies to every intersecting room, and an addition to one room. If any of those rooms
    // are selected, only they are considered.
    Result<Level> reshapeRooms(const CellSet &cells) const
    {
        const Level &originalLevel = m_transaction.getOriginalLevel();
        auto rooms = originalLevel.rooms.findIntersecting(m_area);
        const auto preferMatching = [&](auto predicate) {
            if (std::ranges::any_of(rooms, predicate))
                std::erase_if(rooms, std::not_fn(predicate));
        };
        preferMatching([&](const Room *room) { return m_selectedRooms.contains(room->id); });
        preferMatching(
            [&](const Room *room) { return !isDisposablePassage(originalLevel, *room); });
        if (m_mode == RoomMode::Add) {
            preferMatching([&](const Room *room) { return room->contains(m_anchor); });
            rooms.resize(std::min<std::size_t>(rooms.size(), 1));
        }

        Result<Level> level = originalLevel;
        for (const Room *room : rooms) {
            CellSet floorCells = getFloorCells(*room);
            m_mode == RoomMode::Add ? floorCells.add(cells) : floorCells.remove(cells);
            if (level && level->rooms.find(room->id))
                level = reshapeRoom(*std::move(level), room->id, floorCells);
        }
        return level;
    }

    Document &m_document;
    EditTransaction m_transaction;
    RoomMode m_mode;
    RoomPreset m_preset;
    QPoint m_anchor;
    std::set<RoomId> m_selectedRooms;
    QRect m_area;
    bool m_hasMoved = false;
    bool m_isRejected = false;
};

class RoomTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr(
            "Drag to draw a room. Shift+drag adds to a room, and Ctrl+drag cuts from it.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        const RoomMode mode = pointer.hasShift()     ? RoomMode::Add
                              : pointer.hasControl() ? RoomMode::Cut
                                                     : getOptions().roomMode;
        return std::make_unique<RoomDrag>(getDocument(), mode, getOptions().preset,
                                          pointer.getCell());
    }
};

} // namespace

std::unique_ptr<Tool> makeRoomTool(Toolbox &toolbox)
{
    return std::make_unique<RoomTool>(toolbox);
}

} // namespace keepsmith::editor
