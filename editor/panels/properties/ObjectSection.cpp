#include "editor/document/DisplayNames.h"
#include "editor/panels/properties/CustomProperties.h"
#include "editor/panels/properties/Sections.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/simulation/Spawner.h"

namespace keepsmith::editor {

namespace {

class ObjectRowBuilder {
public:
    ObjectRowBuilder(PropertyForm &form, Document &document)
        : m_form(form)
        , m_document(document)
        , m_level(document.getLevel())
        , m_editor(document, &Level::objects, document.getSelection().objects)
        , m_objects(m_editor.getEntities())
    {
    }

    void addAllRows()
    {
        const Object &firstObject = *m_objects.front();
        const QString typeLabel =
            firstObject.type.isEmpty() ? Tr::tr("Object") : getDisplayName(firstObject.type);
        m_form.addHeading(m_objects.size() == 1
                              ? typeLabel + ' ' + QString::number(firstObject.id.value)
                              : Tr::tr("%n object(s)", nullptr, int(m_objects.size())));

        // Type-specific properties come first, with translatable labels.
        QStringList displayedProperties;
        const bool areSpawners = isSharedValue(&Object::type, ObjectType::spawner)
                                 && isSharedValue(&Object::tiled, QJsonObject());
        if (areSpawners) {
            addSpawnerRows(m_form, m_document);
        } else if (isSharedValue(&Object::type, ObjectType::key)) {
            m_form.addText(Tr::tr("Key"), makePropertyAccessor().makeField<QString>("key"));
            displayedProperties = {"key"};
        }
        if (isSharedValue(&Object::shape, Shape::Text))
            addTextRows();
        m_form.addText(Tr::tr("Name"), makeMemberField(Tr::tr("Name"), &Object::name));
        m_form.addText(
            Tr::tr("Type"), makeMemberField(Tr::tr("Type"), &Object::type),
            {"start", "exit", "spawner", "monster", "player", "key", "portal", "treasure"});
        addGeometryRows();
        addLayerChoice();
        if (std::ranges::none_of(m_objects, &Object::needsFloor))
            m_form.addNumber(Tr::tr("Opacity"),
                             makeMemberField(Tr::tr("Opacity"), &Object::opacity), 0, 1, 0.1);
        if (m_level.source.isForeign || !isSharedValue(&Object::isVisible, true))
            m_form.addCheckBox(Tr::tr("Visible"),
                               makeMemberField(Tr::tr("Visible"), &Object::isVisible));
        if (m_objects.size() == 1 && firstObject.tiled.contains("template"))
            m_form.addReadOnlyText(Tr::tr("Template"),
                                   firstObject.tiled["template"].toString().section('/', -1));
        m_form.addHeading(Tr::tr("Custom properties"));
        addCustomProperties(m_form, makePropertyAccessor(), [&](const QString &name) {
            return displayedProperties.contains(name)
                   || (areSpawners && simulation::isSpawnerProperty(name));
        });
    }

private:
    template <typename T>
    // Returns true if `member` equals `value` in every selected object.
    bool isSharedValue(T Object::*member, const T &value) const
    {
        return std::ranges::all_of(m_objects,
                                   [&](const Object *object) { return object->*member == value; });
    }

    template <typename Read, typename Write>
    auto makeField(const QString &label, const Read &read, const Write &write) const
    {
        return m_editor.makeField(label, read,
                                  [=](const Level &level, Object object, const auto &value) {
                                      write(object, value);
                                      return updateObject(level, object);
                                  });
    }

    template <typename T>
    FieldBinding<T> makeMemberField(const QString &label, T Object::*member) const
    {
        return makeField(label, member,
                         [=](Object &object, const T &value) { object.*member = value; });
    }

    PropertyAccessor makePropertyAccessor() const
    {
        const auto readProperties = [editor = m_editor] {
            QList<Properties> propertySets;
            for (const Object *object : editor.getEntities())
                propertySets.append(object->properties);
            return propertySets;
        };
        return {readProperties,
                [editor = m_editor](const QString &undoText, const auto &edit, bool isMergeable) {
                    const auto editObject = [&](const Level &level, Object object) {
                        edit(object.properties);
                        return updateObject(level, object);
                    };
                    editor.applyToAll(undoText, editObject, isMergeable);
                }};
    }

    template <typename T>
    FieldBinding<T> makeTextStyleField(const QString &label, const QString &key,
                                       const T &defaultValue) const
    {
        const auto readStyleValue = [=, &document = m_document](const Object &object) {
            const QJsonValue value = document.getScene().getTextStyle(object).value(key);
            return value.isUndefined() ? defaultValue : value.toVariant().value<T>();
        };
        return makeField(
            label, readStyleValue, [key, &document = m_document](Object &object, const T &value) {
                QJsonObject style = document.getScene().getTextStyle(object);
                if constexpr (std::is_same_v<T, QColor>)
                    style[key] = value.name(value.alpha() < 255 ? QColor::HexArgb : QColor::HexRgb);
                else
                    style[key] = value;
                object.tiled["text"] = style;
            });
    }

    void addTextRows()
    {
        m_form.addText(Tr::tr("Text"), makeMemberField(Tr::tr("Text"), &Object::text));
        m_form.addInteger(Tr::tr("Text pixels"),
                          makeTextStyleField(Tr::tr("Text pixels"), "pixelsize", 16), 1, 999);
        m_form.addColor(Tr::tr("Colour"),
                        makeTextStyleField(Tr::tr("Colour"), "color", QColor(Qt::black)));
        m_form.addCheckBox(Tr::tr("Bold"), makeTextStyleField(Tr::tr("Bold"), "bold", false));
    }

    void addGeometryRows()
    {
        // Objects of a foreign map are edited in pixels, and other objects in cells.
        const bool isInPixels = m_level.source.isForeign;
        const QSizeF unitSize =
            isInPixels ? m_document.getScene().getProjection().getObjectUnit() : QSizeF(1, 1);
        const auto addAreaRow = [=, this](const QString &label,
                                          qreal (QRectF::*read)() const noexcept,
                                          void (QRectF::*write)(qreal) noexcept, double unit,
                                          double minimum, double maximum) {
            m_form.addNumber(
                label,
                makeField(
                    label, [=](const Object &object) { return (object.area.*read)() * unit; },
                    [=](Object &object, double value) {
                        QRectF area = object.area;
                        (area.*write)(value / unit);
                        object.resize(area);
                    }),
                minimum * unit, maximum * unit, 1, isInPixels ? Tr::tr(" px") : QString());
        };
        addAreaRow(Tr::tr("X"), &QRectF::x, &QRectF::moveLeft, unitSize.width(),
                   maxDrawableBounds.left(), maxDrawableBounds.right());
        addAreaRow(Tr::tr("Y"), &QRectF::y, &QRectF::moveTop, unitSize.height(),
                   maxDrawableBounds.top(), maxDrawableBounds.bottom());
        m_form.mergeLastTwoRows(Tr::tr("Position"));
        if (isSharedValue(&Object::shape, Shape::Point))
            return;
        addAreaRow(Tr::tr("Width"), &QRectF::width, &QRectF::setWidth, unitSize.width(), 0,
                   maxObjectSize);
        addAreaRow(Tr::tr("Height"), &QRectF::height, &QRectF::setHeight, unitSize.height(), 0,
                   maxObjectSize);
        m_form.mergeLastTwoRows(Tr::tr("Size"));
        if (std::ranges::none_of(m_objects, &Object::needsFloor))
            m_form.addNumber(Tr::tr("Rotation"),
                             makeMemberField(Tr::tr("Rotation"), &Object::rotation), -360, 360);
    }

    void addLayerChoice()
    {
        QList<LayerId> ids;
        QStringList names;
        for (const Layer &layer : m_level.layers) {
            if (layer.kind == LayerKind::Objects) {
                ids.append(layer.id);
                names.append(layer.name);
            }
        }
        if (ids.size() > 1) {
            m_form.addChoice(
                Tr::tr("Layer"),
                makeField(
                    Tr::tr("Layer"),
                    [=](const Object &object) { return int(ids.indexOf(object.layer)); },
                    [=](Object &object, int index) { object.layer = ids[index]; }),
                names);
        }
    }

    PropertyForm &m_form;
    Document &m_document;
    const Level &m_level;
    MultiEntityEditor<Object> m_editor;
    std::vector<const Object *> m_objects;
};

} // namespace

void addObjectSection(PropertyForm &form, Document &document)
{
    ObjectRowBuilder(form, document).addAllRows();
}

} // namespace keepsmith::editor
