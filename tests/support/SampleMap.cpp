#include "tests/support/SampleMap.h"

#include "model/grid/CellGeometry.h"
#include "model/io/Files.h"
#include "model/tileset/ImageAsset.h"

#include <QDir>

namespace keepsmith::test {

QByteArray makeSheetPng(QSize tileSize, int tileCount)
{
    QImage image(tileSize.width() * 4, tileSize.height() * tileCount / 4, QImage::Format_ARGB32);
    forEachCell(image.rect(), [&](QPoint pixel) {
        const int tileId = pixel.y() / tileSize.height() * 4 + pixel.x() / tileSize.width();
        const int x = pixel.x() % tileSize.width();
        const int y = pixel.y() % tileSize.height();
        const bool isTransparent = x + y < 3;
        image.setPixel(pixel, isTransparent ? 0
                                            : qRgb(x * 255 / tileSize.width(), tileId * 53,
                                                   y * 255 / tileSize.height()));
    });
    return ImageAsset::encodeAsPng("sheet", image).bytes;
}

QString writeSampleMap(const QString &path)
{
    const QDir directory(path);
    const auto writeOrAbort = [&](const char *name, const QByteArray &bytes) {
        if (const Status status = writeFile(directory.filePath(name), bytes); !status)
            qFatal("%s", qPrintable(status.error().message));
    };
    directory.mkpath("maps");
    directory.mkpath("art");
    writeOrAbort("art/sheet.png", makeSheetPng({16, 16}, 8));
    writeOrAbort("art/big.png", makeSheetPng({12, 40}, 4));
    writeOrAbort("art/sheet.tsx", R"xml(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Sheet" class="Ground" tilewidth="16" tileheight="16" tilecount="99"
         columns="4" objectalignment="center" tilerendersize="grid" fillmode="preserve-aspect-fit">
 <tileoffset x="1" y="-2"/>
 <grid orientation="isometric" width="16" height="8"/>
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
 <properties><property name="notes" type="file" value="notes.txt"/></properties>
 <image source="sheet.png" trans="#ff00ff" width="64" height="32"/>
 <tile id="1" class="Lava" probability="0.25">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1.5" y="2"><polygon points="0,0 4,0 4,3.25"/></object>
  </objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation>
 </tile>
 <wangsets>
  <wangset name="Ways" class="Net" type="edge" tile="-1">
   <wangcolor name="Way" class="Dirt" color="#ff0000" tile="0" probability="0.5">
    <properties><property name="cost" type="float" value="1.5"/></properties>
   </wangcolor>
   <wangtile tileid="0" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>)xml");
    writeOrAbort("art/chest.tx", R"xml(<template>
 <tileset firstgid="1" source="sheet.tsx"/>
 <object name="Chest" type="loot" gid="4" width="16" height="16">
  <properties>
   <property name="gold" type="int" value="5"/>
   <property name="sound" type="file" value="open.ogg"/>
  </properties>
 </object>
</template>)xml");
    writeOrAbort("maps/all.tmx", R"xml(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.12" class="Cave" orientation="oblique" renderorder="left-up" width="3" height="2"
     tilewidth="16" tileheight="16" skewx="4" skewy="-2" parallaxoriginx="8" parallaxoriginy="9"
     backgroundcolor="#80102030" compressionlevel="3" nextlayerid="9" nextobjectid="40">
 <editorsettings><chunksize width="8" height="8"/></editorsettings>
 <properties>
  <property name="Ж &quot;&lt;b&gt;">one
  two </property>
  <property name="big" type="int" value="4000000000"/>
  <property name="none" type="color" value=""/>
  <property name="boss" type="object" value="31"/>
  <property name="site" type="file" value="https://example.org/a"/>
  <property name="mood" propertytype="Mood" value="grim"/>
  <property name="stats" type="class" propertytype="Stats">
   <properties>
    <property name="speed" type="float" value="2"/>
    <property name="tags" type="list"><item value="a"/><item type="list"><item type="bool" value="true"/></item></property>
   </properties>
  </property>
 </properties>
 <tileset firstgid="1" source="../art/sheet.tsx"/>
 <tileset firstgid="100" name="Sheet" tilewidth="48" tileheight="40" columns="2">
  <tile id="7" x="12" y="0" width="12" height="40"><image source="..\art\big.png"/></tile>
  <tile id="2"><image source="../art/gone.png" width="9" height="11"/></tile>
 </tileset>
 <tileset firstgid="200" source="../art/gone.tsx"/>
 <group id="3" name="Group" class="Sky" offsetx="0.1" offsety="-3" tintcolor="#c0ff8040" parallaxx="0.5">
  <imagelayer id="4" name="" repeatx="1" opacity="0.3" mode="color-dodge" locked="1">
   <image format="png"><data encoding="base64">)xml"
                                     + makeSheetPng({4, 4}, 4).toBase64() + R"xml(</data></image>
  </imagelayer>
  <layer id="1" name="Tiles" width="3" height="2" visible="0">
   <data encoding="csv">2,2147483649,107,
60,4026532045,0</data>
  </layer>
 </group>
 <objectgroup id="8" name="Things" color="#00ff00" draworder="index">
  <object id="31" class="boss" x="0.1" y="1e3" width="7.123456789012" height="3" rotation="33.3" opacity="0.5"><capsule/></object>
  <object id="2" x="5" y="6" rotation="-90" visible="0"><polyline points="1,1 -7.5,3"/></object>
  <object id="3" x="5" y="6"><point/></object>
  <object id="4" x="1" y="2" width="40000" height="30"><ellipse/></object>
  <object id="5" type="door" x="1" y="2" width="16" height="16"><properties><property name="state" value="open"/></properties></object>
  <object id="6" x="1" y="2" width="50" height="20"><text fontfamily="Serif" pixelsize="9" wrap="1" halign="justify" kerning="0"> a &amp; b </text></object>
  <object id="7" gid="1073741931" x="3" y="44" width="6" height="20"/>
  <object id="8" template="../art/chest.tx" x="20" y="20"><properties><property name="gold" type="int" value="9"/></properties></object>
  <object id="9" template="../art/gone.tx" name="Lost" x="7" y="8"/>
 </objectgroup>
</map>)xml");
    return directory.filePath("maps/all.tmx");
}

const char *const legacyJsonMap = R"({"version": 1, "orientation": "orthogonal", "width": 1,
            "height": 1, "tilewidth": 16, "tileheight": 16,
            "properties": {"lit": true, "fog": "#80ffffff", "data": "text"},
            "propertytypes": {"lit": "bool", "fog": "color", "data": "string"},
            "layers": [{"type": "imagelayer", "x": 3, "y": 4, "image": "big.png"}],
            "tilesets": [{"firstgid": 1, "name": "old", "tilewidth": 16, "tileheight": 16,
                "image": "sheet.png", "terrains": [{"name": "Sand", "tile": 1}, {"name": "Sea"}],
                "tiles": {"3": {"terrain": [0, 1, -1, 0], "probability": 0.5}},
                "tileproperties": {"5": {"cost": 2}}, "tilepropertytypes": {"5": {"cost": "float"}},
                "wangsets": [{"name": "Both", "edgecolors": [{"name": "e", "color": "#ff0000"}],
                    "cornercolors": [{"name": "c", "color": "#00ff00"}],
                    "wangtiles": [{"tileid": 0, "wangid": [1, 1, 0, 0, 0, 0, 0, 1]}]}]}]})";

} // namespace keepsmith::test
