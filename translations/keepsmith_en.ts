<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>keepsmith::Tr</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s)</source>
        <translation>
            <numerusform>%n corridor</numerusform>
            <numerusform>%n corridors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move object(s)</source>
        <translation>
            <numerusform>Move object</numerusform>
            <numerusform>Move objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move room(s)</source>
        <translation>
            <numerusform>Move room</numerusform>
            <numerusform>Move rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The world has space for %n of these rooms.</source>
        <translation>
            <numerusform>The world has space for %n of these rooms.</numerusform>
            <numerusform>The world has space for %n of these rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unreachable floor: %n cell(s).</source>
        <translation>
            <numerusform>Unreachable floor: %n cell.</numerusform>
            <numerusform>Unreachable floor: %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The theme has no “%1” tile that fits: %n cell(s).</source>
        <translation>
            <numerusform>The theme has no “%1” tile that fits: %n cell.</numerusform>
            <numerusform>The theme has no “%1” tile that fits: %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %n layer(s).</source>
        <translation>
            <numerusform>A level can have at most %n layer.</numerusform>
            <numerusform>A level can have at most %n layers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A project can have at most %n tileset(s).</source>
        <translation>
            <numerusform>A project can have at most %n tileset.</numerusform>
            <numerusform>A project can have at most %n tilesets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level can use at most %n material(s).</source>
        <translation>
            <numerusform>A level can use at most %n material.</numerusform>
            <numerusform>A level can use at most %n materials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A road runs through a wall or over nothing: %n cell(s).</source>
        <translation>
            <numerusform>A road runs through a wall or over nothing: %n cell.</numerusform>
            <numerusform>A road runs through a wall or over nothing: %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s) failed.</source>
        <translation>
            <numerusform>%n seed failed.</numerusform>
            <numerusform>%n seeds failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This level has too few doors and narrow places for %n key(s). It has enough for %1.</source>
        <translation>
            <numerusform>This level has too few doors and narrow places for %n key. It has enough for %1.</numerusform>
            <numerusform>This level has too few doors and narrow places for %n keys. It has enough for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roads need two places to join, and there are %n. Generate terrain or rooms first, or place objects of the type “site”.</source>
        <translation>
            <numerusform>Roads need two places to join, and there are %n. Generate terrain or rooms first, or place objects of the type “site”.</numerusform>
            <numerusform>Roads need two places to join, and there are %n. Generate terrain or rooms first, or place objects of the type “site”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: %2 by %3 cells, %n room(s).</source>
        <translation>
            <numerusform>Seed %1: %2 by %3 cells, %n room.</numerusform>
            <numerusform>Seed %1: %2 by %3 cells, %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tileset “%1” has no such tile: %n cell(s).</source>
        <translation>
            <numerusform>The tileset “%1” has no such tile: %n cell.</numerusform>
            <numerusform>The tileset “%1” has no such tile: %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n plant(s) of each species, not %1.</source>
        <translation>
            <numerusform>The free floor holds %n plant of each species, not %1.</numerusform>
            <numerusform>The free floor holds %n plants of each species, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n spawner(s), not %1.</source>
        <translation>
            <numerusform>The free floor holds %n spawner, not %1.</numerusform>
            <numerusform>The free floor holds %n spawners, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n treasure(s), not %1.</source>
        <translation>
            <numerusform>The free floor holds %n treasure, not %1.</numerusform>
            <numerusform>The free floor holds %n treasures, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n monster(s), not %1.</source>
        <translation>
            <numerusform>The free floor holds %n monster, not %1.</numerusform>
            <numerusform>The free floor holds %n monsters, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) cannot fit in %1 cells. A count of %2 does.</source>
        <translation>
            <numerusform>%n room cannot fit in %1 cells. A count of %2 does.</numerusform>
            <numerusform>%n rooms cannot fit in %1 cells. A count of %2 does.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At that spacing, this land holds %n town(s), not %1.</source>
        <translation>
            <numerusform>At that spacing, this land holds %n town, not %1.</numerusform>
            <numerusform>At that spacing, this land holds %n towns, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The field holds %n cell(s), not %1.</source>
        <translation>
            <numerusform>The field holds %n cell, not %1.</numerusform>
            <numerusform>The field holds %n cells, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock “%1” guards nothing: a path of %n step(s) leads around it, through cell %2, %3.</source>
        <translation>
            <numerusform>The lock “%1” guards nothing: a path of %n step leads around it, through cell %2, %3.</numerusform>
            <numerusform>The lock “%1” guards nothing: a path of %n steps leads around it, through cell %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>%n loop</numerusform>
            <numerusform>%n loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end(s)</source>
        <extracomment>The number of dead ends. Keep it as short as possible.</extracomment>
        <translation>
            <numerusform>%n end</numerusform>
            <numerusform>%n ends</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GalleryViewModel</name>
    <message numerus="yes">
        <source>%1 of %n seed(s) match.</source>
        <translation>
            <numerusform>%1 of %n seed match.</numerusform>
            <numerusform>%1 of %n seeds match.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GeneratorViewModel</name>
    <message numerus="yes">
        <source>Keeps %n locked room(s) and all hand work.</source>
        <translation>
            <numerusform>Keeps %n locked room and all hand work.</numerusform>
            <numerusform>Keeps %n locked rooms and all hand work.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MaterialsPanel</name>
    <message numerus="yes">
        <source>%1 (lacks %n pattern(s))</source>
        <translation>
            <numerusform>%1 (lacks %n pattern)</numerusform>
            <numerusform>%1 (lacks %n patterns)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ProblemsPanel</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::StatusBar</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TerrainList</name>
    <message numerus="yes">
        <source>The set lacks %n pattern(s):</source>
        <translation>
            <numerusform>The set lacks %n pattern:</numerusform>
            <numerusform>The set lacks %n patterns:</numerusform>
        </translation>
    </message>
</context>
</TS>
