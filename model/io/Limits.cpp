#include "model/io/Limits.h"

#include "model/base/Tr.h"

#include <rapidjson/reader.h>

namespace keepsmith::model {

namespace {

Error makeElementLimitError()
{
    return {Tr::tr("The document exceeds the maximum of %1 million elements.")
                .arg(maxElements / 1'000'000)};
}

// Counts the items of all arrays named "objects", and stops the parser at maxObjects.
struct ObjectCounter : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ObjectCounter> {
    bool Key(const char *text, rapidjson::SizeType length, bool)
    {
        isAfterObjectsKey = std::string_view(text, length) == "objects";
        return true;
    }
    bool StartArray() { return enterContainer(std::exchange(isAfterObjectsKey, false)); }
    bool StartObject()
    {
        return enterContainer(false) && (objectCount += isObjectListStack.end()[-2]) <= maxObjects;
    }
    bool EndArray(rapidjson::SizeType) { return leaveContainer(); }
    bool EndObject(rapidjson::SizeType) { return leaveContainer(); }

    bool enterContainer(bool isObjectList)
    {
        isObjectListStack.push_back(isObjectList);
        return isObjectListStack.size() <= maxNestingDepth;
    }
    bool leaveContainer()
    {
        isObjectListStack.pop_back();
        return true;
    }

    std::vector<char> isObjectListStack{false};
    bool isAfterObjectsKey = false;
    int objectCount = 0;
};

} // namespace

Error makeObjectLimitError()
{
    return {Tr::tr("A level can have at most %L1 objects.").arg(maxObjects)};
}

Error makeCellLimitError()
{
    return {Tr::tr("The layers exceed the maximum of %L1 million cells.")
                .arg(maxStoredCells / 1'000'000)};
}

Error makePixelLimitError()
{
    return {Tr::tr("The images exceed the maximum of %1 million pixels.")
                .arg(maxTotalPixels / 1'000'000)};
}

Error makeNestingLimitError()
{
    return {Tr::tr("Nesting depth exceeds the maximum of %1.").arg(maxNestingDepth)};
}

Status checkXmlSize(const QByteArray &bytes)
{
    qsizetype objectCount = 0;
    qsizetype elementCount = 0;
    const std::string_view text(bytes.constData(), bytes.size());
    for (auto offset = text.find('<'); offset != text.npos; offset = text.find('<', offset + 1)) {
        const std::string_view tag = text.substr(offset + 1, 8);
        objectCount += tag.starts_with("object") && !tag.starts_with("objectg");
        // A layer's <tile> elements are stored as integers, so they do not count.
        elementCount += !tag.starts_with('/') && !tag.starts_with("tile/") && tag != "tile gid";
        if (objectCount > maxObjects || elementCount > maxElements)
            return objectCount > maxObjects ? makeObjectLimitError() : makeElementLimitError();
    }
    return {};
}

Status checkJsonSize(const QByteArray &bytes)
{
    const qsizetype elementCount = bytes.count('{');
    if (elementCount > maxElements)
        return makeElementLimitError();
    ObjectCounter counter;
    if (elementCount > maxObjects) {
        rapidjson::MemoryStream memory(bytes.constData(), bytes.size());
        rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> stream(memory);
        rapidjson::Reader().Parse(stream, counter);
    }
    return counter.objectCount > maxObjects ? makeObjectLimitError() : Status();
}

} // namespace keepsmith::model
