<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.keepsmith.Keepsmith</id>
  <name>Keepsmith</name>
  <summary>Level editor for generated and hand-made dungeons</summary>
  <summary xml:lang="de">Level-Editor für generierte und handgemachte Dungeons</summary>
  <summary xml:lang="ru">Редактор уровней для сгенерированных и ручных подземелий</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND CC0-1.0</project_license>
  <description>
    <p>
      Generate a dungeon, drag a room, and its walls, doors, corridors and contents follow. Lock what
      you like and reroll the rest. Watch crowds play the level while you edit it, bring your own
      tilesets, open any Tiled map, and export to your engine.
    </p>
  </description>
  <launchable type="desktop-id">org.keepsmith.Keepsmith.desktop</launchable>
  <provides>
    <binary>keepsmith</binary>
    <mediatype>application/x-keepsmith</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
