#include "editor/tools/ToolFactories.h"
#include "model/edits/rooms/CorridorEdits.h"

namespace keepsmith::editor {

namespace {

class CorridorDrag final : public Gesture {
public:
    CorridorDrag(Document &document, RoomId fromRoom, int width, QPointF start)
        : m_document(document)
        , m_transaction(document.beginEdit(Tr::tr("Connect rooms")))
        , m_fromRoom(fromRoom)
        , m_width(width)
        , m_line(start, start)
    {
    }

    void move(const PointerState &pointer) override
    {
        m_line.setP2(pointer.position);
        const Room *room = m_transaction.getOriginalLevel().findRoomAt(pointer.getCell());
        const RoomId toRoom = room && room->id != m_fromRoom ? room->id : RoomId();
        if (std::exchange(m_toRoom, toRoom) != toRoom
            && !(toRoom
                 && m_transaction.preview(
                     connectRooms(m_transaction.getOriginalLevel(), m_fromRoom, toRoom, m_width))))
            m_transaction.preview(m_transaction.getOriginalLevel());
    }

    void finish() override
    {
        if (!m_transaction.getOriginalLevel().findRoomAt(
                getCoveredCells({m_line.p2(), m_line.p2()}).topLeft()))
            emit m_document.editRejected(
                Tr::tr("A corridor joins two rooms. To reach other floor, paint a way there."));
        if (m_document.getLevel() != m_transaction.getOriginalLevel())
            m_document.setSelection({.corridors = {CorridorId{m_document.getLevel().lastId}}});
        m_transaction.commit();
    }

    void paint(Overlay &overlay) const override
    {
        for (const RoomId id : {m_fromRoom, m_toRoom}) {
            if (id)
                overlay.drawOutline(getFloorCells(m_transaction.getOriginalLevel().rooms[id]),
                                    Overlay::accentColor, 0.15);
        }
        if (!m_toRoom)
            overlay.drawPolyline({{m_line.p1(), m_line.p2()}}, Overlay::accentColor, Qt::DashLine);
    }

private:
    Document &m_document;
    EditTransaction m_transaction;
    RoomId m_fromRoom;
    RoomId m_toRoom;
    int m_width;
    QLineF m_line;
};

class CorridorTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr("Drag from one room to another to connect them.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        if (const Room *room = getLevel().findRoomAt(pointer.getCell()))
            return std::make_unique<CorridorDrag>(getDocument(), room->id,
                                                  getOptions().corridorWidth, pointer.position);
        emit getDocument().editRejected(Tr::tr("A corridor begins in a room."));
        return nullptr;
    }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (const Room *room = pointer ? getLevel().findRoomAt(pointer->getCell()) : nullptr)
            overlay.drawOutline(getFloorCells(*room), Overlay::accentColor, 0.15);
    }
};

} // namespace

std::unique_ptr<Tool> makeCorridorTool(Toolbox &toolbox)
{
    return std::make_unique<CorridorTool>(toolbox);
}

} // namespace keepsmith::editor
