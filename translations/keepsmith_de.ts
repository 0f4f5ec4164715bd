<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AgentInspector</name>
    <message>
        <source>Click an agent to see its goal, scores and path.
Leaders are the darker ones.</source>
        <translation>Ein Klick auf einen Agenten zeigt Ziel, Bewertungen und Weg.
Anführer sind dunkler.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>BalanceReport</name>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Next Seeds</source>
        <translation>Nächste Seeds</translation>
    </message>
    <message>
        <source>Show only seeds whose figures lie within bounds</source>
        <translation>Nur Seeds zeigen, deren Kennzahlen in den Grenzen liegen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>GeneratorPage</name>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Choose from many seeds</source>
        <translation>Aus vielen Seeds wählen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>See how this seed is made, stage by stage</source>
        <translation>Phase für Phase ansehen, wie dieser Seed entsteht</translation>
    </message>
    <message>
        <source>Without this, the new layout is built around what these made: %1</source>
        <translation>Sonst wird der neue Grundriss um die Ergebnisse dieser Generatoren herum gebaut: %1</translation>
    </message>
    <message>
        <source>Replace other generators’ work</source>
        <translation>Arbeit anderer Generatoren ersetzen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Immer neu</translation>
    </message>
    <message>
        <source>Show every setting</source>
        <translation>Alle Einstellungen anzeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Go back to the usual settings</source>
        <translation>Zu den Standardeinstellungen zurückkehren</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>+ Schritt</translation>
    </message>
    <message>
        <source>Run another generator after this, as one</source>
        <translation>Danach im selben Lauf einen weiteren Generator ausführen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save these steps and settings as a recipe</source>
        <translation>Diese Schritte und Einstellungen als Rezept speichern</translation>
    </message>
</context>
<context>
    <name>ListFieldEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
</context>
<context>
    <name>MetricRangeEditor</name>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>SeedCardDelegate</name>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
</context>
<context>
    <name>SimulationPage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Jams</source>
        <translation>Staus</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Todesfälle</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Press Play to watch this level&apos;s spawners and monsters elect leaders, roam and fight. You can go on editing meanwhile.</source>
        <translation>Mit „Abspielen“ sehen Sie, wie die Agenten der Spawner und die Monster dieses Levels Anführer wählen, umherziehen und kämpfen. Sie können dabei weiterarbeiten.</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Generate a level, shape it by hand, and the tiles follow.</source>
        <translation>Level generieren, von Hand formen – die Kacheln folgen.</translation>
    </message>
    <message>
        <source>Generate a Dungeon</source>
        <translation>Dungeon generieren</translation>
    </message>
    <message>
        <source>New Empty Project</source>
        <translation>Neues leeres Projekt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>Schritt entfernen</translation>
    </message>
</context>
<context>
    <name>TimelinePage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Vorherige Phase</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Use Result</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Back to Level</source>
        <translation>Zurück zum Level</translation>
    </message>
</context>
<context>
    <name>caves</name>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>Natural caverns from a cellular automaton, always joined into one.</source>
        <translation>Natürliche Höhlen aus einem zellulären Automaten, stets miteinander verbunden.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>In Zellen.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>The share of cells that begin as rock. More gives narrower caves.</source>
        <translation>Anteil der Zellen, die als Fels beginnen. Mehr ergibt engere Höhlen.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>How many times the automaton runs.</source>
        <translation>Wie oft der Automat läuft.</translation>
    </message>
    <message>
        <source>Tunnel width</source>
        <translation>Tunnelbreite</translation>
    </message>
    <message>
        <source>Of the tunnels that join separate caverns, in cells.</source>
        <translation>Breite der Tunnel, die getrennte Höhlen verbinden, in Zellen.</translation>
    </message>
    <message>
        <source>Smallest cavern</source>
        <translation>Kleinste Höhle</translation>
    </message>
    <message>
        <source>Separate caverns of fewer cells are filled in.</source>
        <translation>Getrennte Höhlen mit weniger Zellen werden aufgefüllt.</translation>
    </message>
    <message>
        <source>Rock forms at</source>
        <translation>Wird Fels ab</translation>
    </message>
    <message>
        <source>Floor turns to rock with this many rock neighbours of eight.</source>
        <translation>Boden wird zu Fels, wenn so viele der acht Nachbarn Fels sind.</translation>
    </message>
    <message>
        <source>Rock stays at</source>
        <translation>Bleibt Fels ab</translation>
    </message>
    <message>
        <source>Rock stays with this many rock neighbours of eight.</source>
        <translation>Fels bleibt, wenn so viele der acht Nachbarn Fels sind.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>What the floor is made of.</source>
        <translation>Woraus der Boden besteht.</translation>
    </message>
    <message>
        <source>Open caverns</source>
        <translation>Weite Höhlen</translation>
    </message>
    <message>
        <source>Burrows</source>
        <translation>Erdbaue</translation>
    </message>
    <message>
        <source>Sandy grotto</source>
        <translation>Sandgrotte</translation>
    </message>
</context>
<context>
    <name>colony</name>
    <message>
        <source>Plant colony</source>
        <translation>Pflanzenkolonie</translation>
    </message>
    <message>
        <source>Species of plants that seed, spread and die over the free floor, and compete for it.</source>
        <translation>Pflanzenarten, die sich auf dem freien Boden aussäen, ausbreiten, absterben und um ihn konkurrieren.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>How long they grow.</source>
        <translation>Wie lange sie wachsen.</translation>
    </message>
    <message>
        <source>First plants</source>
        <translation>Erste Pflanzen</translation>
    </message>
    <message>
        <source>Of each species.</source>
        <translation>Je Art.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgangslage</translation>
    </message>
    <message>
        <source>By default, a species that you have painted grows from there. The others are spaced evenly on a new level, and at random on any other.</source>
        <translation>Standardmäßig wächst eine Art von dort aus, wo Sie sie gemalt haben. Die übrigen werden in einem neuen Level gleichmäßig verteilt, sonst zufällig.</translation>
    </message>
    <message>
        <source>Whatever suits</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Even spacing</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Random places</source>
        <translation>Zufällige Orte</translation>
    </message>
    <message>
        <source>Painted plants</source>
        <translation>Gemalte Pflanzen</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Each has its own material, habit and timings.</source>
        <translation>Jede hat ihr eigenes Material, ihren Wuchs und ihre Zeiten.</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>What it is drawn as.</source>
        <translation>Als was sie gezeichnet wird.</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Wuchs</translation>
    </message>
    <message>
        <source>Which free neighbour it seeds.</source>
        <translation>In welche freie Nachbarzelle sie sich aussät.</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Straight first</source>
        <translation>Erst geradeaus</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Period, least</source>
        <translation>Periode, min.</translation>
    </message>
    <message>
        <source>Ticks from one seed to the next.</source>
        <translation>Ticks von einer Aussaat zur nächsten.</translation>
    </message>
    <message>
        <source>Period, most</source>
        <translation>Periode, max.</translation>
    </message>
    <message>
        <source>Life, least</source>
        <translation>Leben, min.</translation>
    </message>
    <message>
        <source>In periods.</source>
        <translation>In Perioden.</translation>
    </message>
    <message>
        <source>Life, most</source>
        <translation>Leben, max.</translation>
    </message>
    <message>
        <source>Life, extra</source>
        <translation>Leben, extra</translation>
    </message>
    <message>
        <source>At most this many ticks more.</source>
        <translation>Höchstens so viele Ticks zusätzlich.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>What a level without floor is covered with first.</source>
        <translation>Womit ein Level ohne Boden zuerst bedeckt wird.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Überwuchert</translation>
    </message>
    <message>
        <source>Contest of habits</source>
        <translation>Wettwachsen</translation>
    </message>
</context>
<context>
    <name>countryside</name>
    <message>
        <source>Countryside</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Terrain with towns, then roads between them, then plants.</source>
        <translation>Terrain mit Städten, dann Straßen dazwischen, dann Pflanzen.</translation>
    </message>
</context>
<context>
    <name>dungeon</name>
    <message>
        <source>Whole dungeon</source>
        <translation>Ganzer Dungeon</translation>
    </message>
    <message>
        <source>Rooms, then keys, monsters and treasure, then plants.</source>
        <translation>Räume, dann Schlüssel, Monster und Schätze, dann Pflanzen.</translation>
    </message>
</context>
<context>
    <name>keepsmith::Tr</name>
    <message>
        <source>%1, cell %2, %3: warning: %4</source>
        <translation>%1, Zelle %2, %3: Warnung: %4</translation>
    </message>
    <message>
        <source>%1, cell %2, %3: %4</source>
        <translation>%1, Zelle %2, %3: %4</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>Finds unreachable places and other problems in a project.</source>
        <translation>Findet unerreichbare Stellen und andere Probleme in einem Projekt.</translation>
    </message>
    <message>
        <source>Prints the problems as JSON.</source>
        <translation>Gibt die Probleme als JSON aus.</translation>
    </message>
    <message>
        <source>Usage: keepsmith [FILE...]      open the editor</source>
        <translation>Aufruf: keepsmith [DATEI...]     den Editor öffnen</translation>
    </message>
    <message>
        <source>       keepsmith COMMAND ...    work without a window</source>
        <translation>        keepsmith BEFEHL ...     ohne Fenster arbeiten</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>“keepsmith COMMAND --help” lists a command&apos;s options.</source>
        <translation>„keepsmith BEFEHL --help“ listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>There is not enough memory for “%1”.</source>
        <translation>Für „%1“ reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>See “keepsmith %1 --help”.</source>
        <translation>Siehe „keepsmith %1 --help“.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe an.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>--max-size is only for .png files.</source>
        <translation>--max-size gilt nur für .png-Dateien.</translation>
    </message>
    <message>
        <source>Writing the first level. --level picks one of: %1.</source>
        <translation>Das erste Level wird geschrieben. --level wählt eines von: %1.</translation>
    </message>
    <message>
        <source>Makes an empty project or map.</source>
        <translation>Erstellt ein leeres Projekt oder eine leere Karte.</translation>
    </message>
    <message>
        <source>In cells. Without it, 64x48.</source>
        <translation>In Zellen. Ohne Angabe 64x48.</translation>
    </message>
    <message>
        <source>Writes a project or a map as a map, a world, a picture or a project.</source>
        <translation>Schreibt ein Projekt oder eine Karte als Karte, Welt, Bild oder Projekt.</translation>
    </message>
    <message>
        <source>Shrinks a picture to this many pixels on its longer side.</source>
        <translation>Verkleinert ein Bild auf so viele Pixel an der längeren Seite.</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: %2 by %3 cells, %n room(s).</source>
        <translation>
            <numerusform>Seed %1: %2 × %3 Zellen, %n Raum.</numerusform>
            <numerusform>Seed %1: %2 × %3 Zellen, %n Räume.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Seed %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s) failed.</source>
        <translation>
            <numerusform>%n Seed ist fehlgeschlagen.</numerusform>
            <numerusform>%n Seeds sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No seed from %1 to %2 gives what --want asks for.</source>
        <translation>Kein Seed von %1 bis %2 liefert, was --want verlangt.</translation>
    </message>
    <message>
        <source>With several seeds, -o needs %1 in its name, as in level-%1.tmx.</source>
        <translation>Bei mehreren Seeds braucht -o ein %1 im Namen, etwa level-%1.tmx.</translation>
    </message>
    <message>
        <source>Runs a generator or a recipe.</source>
        <translation>Führt einen Generator oder ein Rezept aus.</translation>
    </message>
    <message>
        <source>The same seed gives the same level. Without it, one is picked and printed.</source>
        <translation>Derselbe Seed ergibt dasselbe Level. Ohne Angabe wird einer gewählt und ausgegeben.</translation>
    </message>
    <message>
        <source>In cells. Without it, the level is sized to fit.</source>
        <translation>In Zellen. Ohne Angabe wird die Größe passend gewählt.</translation>
    </message>
    <message>
        <source>Starts from a named set of parameters.</source>
        <translation>Geht von einem benannten Parametersatz aus.</translation>
    </message>
    <message>
        <source>Sets a parameter. Can be repeated.</source>
        <translation>Setzt einen Parameter. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Runs on a project&apos;s level or a map, and keeps what is locked or made by hand.</source>
        <translation>Läuft auf dem Level eines Projekts oder einer Karte und behält Gesperrtes und Handarbeit.</translation>
    </message>
    <message>
        <source>Makes only this part of the level again.</source>
        <translation>Erzeugt nur diesen Teil des Levels neu.</translation>
    </message>
    <message>
        <source>Lets a new layout replace other generators&apos; unlocked output too.</source>
        <translation>Lässt einen neuen Grundriss auch ungesperrte Ergebnisse anderer Generatoren ersetzen.</translation>
    </message>
    <message>
        <source>Runs many seeds on all cores, and prints their figures. With -o, each is written to a name with {seed} in it.</source>
        <translation>Führt viele Seeds auf allen Kernen aus und gibt ihre Kennzahlen aus. Mit -o wird jeder unter einem Namen geschrieben, der {seed} enthält.</translation>
    </message>
    <message>
        <source>Takes only seeds with a figure in this range: rooms, loops, dead-ends, distance or floor. Can be repeated.</source>
        <translation>Nimmt nur Seeds mit einer Kennzahl in diesem Bereich: rooms, loops, dead-ends, distance oder floor. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Stops after so many of the seeds.</source>
        <translation>Hört nach so vielen Seeds auf.</translation>
    </message>
    <message>
        <source>Prints each seed&apos;s figures as a line of JSON.</source>
        <translation>Gibt die Kennzahlen jedes Seeds als JSON-Zeile aus.</translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation>Rezept: %1</translation>
    </message>
    <message>
        <source>Your own go in %1</source>
        <translation>Eigene gehören nach %1</translation>
    </message>
    <message>
        <source>Presets: %1</source>
        <translation>Vorgaben: %1</translation>
    </message>
    <message>
        <source>Lists the generators and recipes, or one&apos;s parameters.</source>
        <translation>Listet die Generatoren und Rezepte auf oder die Parameter eines davon.</translation>
    </message>
    <message>
        <source>A theme&apos;s .json file, or one of: %1.</source>
        <translation>Die .json-Datei eines Themas oder eines von: %1.</translation>
    </message>
    <message>
        <source>The level to work on, if not the first.</source>
        <translation>Das zu bearbeitende Level, falls nicht das erste.</translation>
    </message>
    <message>
        <source>--size must be like 64x48, with each side from 1 to %1, not “%2”.</source>
        <translation>--size muss die Form 64x48 haben, mit Seiten von 1 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>There is no level “%1”. The levels are: %2.</source>
        <translation>Es gibt kein Level „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>For a damaged project, see “keepsmith recover --help”.</source>
        <translation>Bei einem beschädigten Projekt siehe „keepsmith recover --help“.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”.</source>
        <translation>--%1 muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>The file to write: .keepsmith, .tmx, .tmj, .json, .lua, .png, or .world for all levels.</source>
        <translation>Die Zieldatei: .keepsmith, .tmx, .tmj, .json, .lua, .png oder .world für alle Levels.</translation>
    </message>
    <message>
        <source>How a map&apos;s tiles are written: %1.</source>
        <translation>Wie die Kacheln einer Karte geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Where a map&apos;s tilesets go: %1.</source>
        <translation>Wohin die Kachelsätze einer Karte kommen: %1.</translation>
    </message>
    <message>
        <source>Repeats each tile&apos;s edge outwards, against seams in engines.</source>
        <translation>Wiederholt den Rand jeder Kachel nach außen, gegen Nähte in Engines.</translation>
    </message>
    <message>
        <source>Merges the solid cells into shapes: %1.</source>
        <translation>Vereint die massiven Zellen zu Formen: %1.</translation>
    </message>
    <message>
        <source>The format of a world&apos;s maps: %1.</source>
        <translation>Das Format der Karten einer Welt: %1.</translation>
    </message>
    <message>
        <source>Refers to tilesets and images where they are, instead of copying them beside the map.</source>
        <translation>Verweist auf Kachelsätze und Bilder an ihrem Ort, statt sie neben die Karte zu kopieren.</translation>
    </message>
    <message>
        <source>--%1 is only for maps.</source>
        <translation>--%1 gilt nur für Karten.</translation>
    </message>
    <message>
        <source>--maps is only for .world files.</source>
        <translation>--maps gilt nur für .world-Dateien.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Geben Sie die Zieldatei mit -o an.</translation>
    </message>
    <message>
        <source>“%1” is open in the editor.</source>
        <translation>„%1“ ist im Editor geöffnet.</translation>
    </message>
    <message>
        <source>Warning: only a project can hold this: %1</source>
        <translation>Warnung: Dies lässt sich nur in einem Projekt speichern: %1</translation>
    </message>
    <message>
        <source>No step of the recipe has “%1”. The steps are: %2.</source>
        <translation>Kein Schritt des Rezepts hat „%1“. Die Schritte sind: %2.</translation>
    </message>
    <message>
        <source>Several steps have “%1”. Write one of: %2.</source>
        <translation>Mehrere Schritte haben „%1“. Schreiben Sie eines von: %2.</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, not “%1”.</source>
        <translation>--set erwartet KEY=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>--replace is for generators that make a layout. “%1” adds to one.</source>
        <translation>--replace gilt für Generatoren, die einen Grundriss erzeugen. „%1“ ergänzt nur einen.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Geben Sie entweder --%1 oder --%2 an.</translation>
    </message>
    <message>
        <source>--want must be like rooms=10..14, loops=2.. or distance=..300, not “%1”. The figures are: %2.</source>
        <translation>--want muss die Form rooms=10..14, loops=2.. oder distance=..300 haben, nicht „%1“. Die Kennzahlen sind: %2.</translation>
    </message>
    <message>
        <source>--limit needs --seeds.</source>
        <translation>--limit erfordert --seeds.</translation>
    </message>
    <message>
        <source>--seeds must be like 1..500, not “%1”.</source>
        <translation>--seeds muss die Form 1..500 haben, nicht „%1“.</translation>
    </message>
    <message>
        <source>No saved version of “%1” is kept.</source>
        <translation>Von „%1“ ist keine gespeicherte Version vorhanden.</translation>
    </message>
    <message>
        <source>Lists a file&apos;s saved versions, or copies one, or what is left of a damaged project.</source>
        <translation>Listet die gespeicherten Versionen einer Datei auf oder kopiert eine davon oder den Rest eines beschädigten Projekts.</translation>
    </message>
    <message>
        <source>The project to write the copy to.</source>
        <translation>Das Projekt, in das die Kopie geschrieben wird.</translation>
    </message>
    <message>
        <source>Takes this saved version. 1 is the newest.</source>
        <translation>Nimmt diese gespeicherte Version. 1 ist die neueste.</translation>
    </message>
    <message>
        <source>Edits a project or a map with JavaScript.</source>
        <translation>Bearbeitet ein Projekt oder eine Karte mit JavaScript.</translation>
    </message>
    <message>
        <source>--seconds must be a number from 0 to %1, not “%2”.</source>
        <translation>--seconds muss eine Zahl von 0 bis %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>--trace records one run, so it cannot go with --runs.</source>
        <translation>--trace zeichnet einen einzelnen Lauf auf und ist daher nicht mit --runs kombinierbar.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Plays a level&apos;s spawners and monsters, and prints how they fared.</source>
        <translation>Simuliert die Spawner und Monster eines Levels und gibt aus, wie sie abschneiden.</translation>
    </message>
    <message>
        <source>How long to play; 60 unless given.</source>
        <translation>Dauer der Simulation; ohne Angabe 60.</translation>
    </message>
    <message>
        <source>The same seed gives the same play; 1 unless given.</source>
        <translation>Derselbe Seed ergibt denselben Verlauf; ohne Angabe 1.</translation>
    </message>
    <message>
        <source>Writes every agent&apos;s place and goal, ten times a second.</source>
        <translation>Schreibt zehnmal pro Sekunde Ort und Ziel jedes Agenten.</translation>
    </message>
    <message>
        <source>Plays so many seeds, and prints each faction&apos;s wins instead.</source>
        <translation>Simuliert so viele Seeds und gibt stattdessen die Siege jeder Fraktion aus.</translation>
    </message>
    <message>
        <source>How many threads to use. The result is the same.</source>
        <translation>Anzahl der Threads. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>keepsmith: The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.
Start it from a desktop or through “ssh -X”, or work without a window:
  keepsmith generate rooms --seed 7 -o dungeon.tmx
  keepsmith --help</source>
        <translation>keepsmith: Der Editor braucht eine Anzeige, aber weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt.
Starten Sie ihn von einem Desktop oder über „ssh -X“, oder arbeiten Sie ohne Fenster:
  keepsmith generate rooms --seed 7 -o dungeon.tmx
  keepsmith --help</translation>
    </message>
    <message>
        <source>A corridor is copied with its two rooms. Select those.</source>
        <translation>Ein Korridor wird mit seinen beiden Räumen kopiert. Wählen Sie diese aus.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Erase selection</source>
        <translation>Auswahl radieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Lock rooms</source>
        <translation>Räume sperren</translation>
    </message>
    <message>
        <source>Unlock rooms</source>
        <translation>Räume entsperren</translation>
    </message>
    <message>
        <source>Connect rooms</source>
        <translation>Räume verbinden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>The clipboard holds nothing from Keepsmith.</source>
        <translation>Die Zwischenablage enthält nichts aus Keepsmith.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Offene Tür</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Tür mit Schloss</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Farn</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Dungeon</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>Oberwelt</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Blaupause</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Spawner</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>“%1” was not reloaded. %2</source>
        <translation>„%1“ wurde nicht neu geladen. %2</translation>
    </message>
    <message>
        <source>Reload images</source>
        <translation>Bilder neu laden</translation>
    </message>
    <message>
        <source>Compressing</source>
        <translation>Komprimieren</translation>
    </message>
    <message>
        <source>Only projects and Tiled maps can be opened.</source>
        <translation>Nur Projekte und Tiled-Karten lassen sich öffnen.</translation>
    </message>
    <message>
        <source>An export&apos;s name must end in .tmx, .tmj, .json, .lua, .world or .png.</source>
        <translation>Der Name eines Exports muss auf .tmx, .tmj, .json, .lua, .world oder .png enden.</translation>
    </message>
    <message>
        <source>The level “%1”</source>
        <translation>Das Level „%1“</translation>
    </message>
    <message>
        <source>The portals&apos; links to other levels</source>
        <translation>Die Verbindungen der Portale zu anderen Levels</translation>
    </message>
    <message>
        <source>The generators&apos; history, by which a reroll knows what to replace</source>
        <translation>Der Verlauf der Generatoren, an dem ein neuer Lauf erkennt, was zu ersetzen ist</translation>
    </message>
    <message>
        <source>The prefab “%1”</source>
        <translation>Das Prefab „%1“</translation>
    </message>
    <message>
        <source>The theme “%1”</source>
        <translation>Das Thema „%1“</translation>
    </message>
    <message>
        <source>The tileset “%1”, which this level does not use</source>
        <translation>Der Kachelsatz „%1“, den dieses Level nicht verwendet</translation>
    </message>
    <message>
        <source>The types of class properties&apos; members, which TMX keeps too</source>
        <translation>Die Typen der Elemente von Klasseneigenschaften, die auch TMX bewahrt</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>%1 · Winner: %2</source>
        <translation>%1 · Sieger: %2</translation>
    </message>
    <message>
        <source>Agent %1, leader of %2</source>
        <translation>Agent %1, Anführer von %2</translation>
    </message>
    <message>
        <source>Agent %1, follower in %2</source>
        <translation>Agent %1, Gefolge von %2</translation>
    </message>
    <message>
        <source>Agent %1 of %2, in an election</source>
        <translation>Agent %1 von %2, bei einer Wahl</translation>
    </message>
    <message>
        <source>Agent %1 of %2, on its own</source>
        <translation>Agent %1 von %2, Einzelgänger</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>Eigenschaft entfernen</translation>
    </message>
    <message>
        <source>List of %1</source>
        <translation>Liste (%1)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>Neue Eigenschaft</translation>
    </message>
    <message>
        <source>Property type</source>
        <translation>Eigenschaftstyp</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Ja/Nein</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Change grid</source>
        <translation>Raster ändern</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>Schräg</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Zellenbreite</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Zellenhöhe</translation>
    </message>
    <message>
        <source>Cell pixels</source>
        <translation>Zelle in Pixeln</translation>
    </message>
    <message>
        <source>Set off</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Ungerade</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Rows or columns</source>
        <translation>Zeilen oder Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Right, down</source>
        <translation>Rechts, runter</translation>
    </message>
    <message>
        <source>Right, up</source>
        <translation>Rechts, hoch</translation>
    </message>
    <message>
        <source>Left, down</source>
        <translation>Links, runter</translation>
    </message>
    <message>
        <source>Left, up</source>
        <translation>Links, hoch</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seitenlänge</translation>
    </message>
    <message>
        <source>Skew across</source>
        <translation>Scherung X</translation>
    </message>
    <message>
        <source>Skew down</source>
        <translation>Scherung Y</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>%1 across</source>
        <translation>%1 X</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 Y</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose Image…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Choose image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>Wiederholen X</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>Wiederholen Y</translation>
    </message>
    <message>
        <source>Layer “%1”</source>
        <translation>Ebene „%1“</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>a blend mode</comment>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Negativ multipl.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Abwedeln</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Nachbelichten</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Hartes Licht</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Weiches Licht</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Switch theme</source>
        <translation>Thema wechseln</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>Levelgröße ändern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Fit to Contents</source>
        <translation>An Inhalt anpassen</translation>
    </message>
    <message>
        <source>Shuffle Tile Variants</source>
        <translation>Kachelvarianten mischen</translation>
    </message>
    <message>
        <source>Shuffle tile variants</source>
        <translation>Kachelvarianten mischen</translation>
    </message>
    <message>
        <source>Select a room, corridor or object to change it here.</source>
        <translation>Wählen Sie einen Raum, einen Korridor oder ein Objekt aus, um hier Änderungen vorzunehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Text pixels</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>Achteck</translation>
    </message>
    <message>
        <source>Left door, of %1</source>
        <translation>Linke Tür (%1)</translation>
    </message>
    <message>
        <source>Right door, of %1</source>
        <translation>Rechte Tür (%1)</translation>
    </message>
    <message>
        <source>Upper door, of %1</source>
        <translation>Obere Tür (%1)</translation>
    </message>
    <message>
        <source>Lower door, of %1</source>
        <translation>Untere Tür (%1)</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>Türbreite</translation>
    </message>
    <message>
        <source>State, width</source>
        <translation>Status, Breite</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Main, with walls</source>
        <translation>Hauptraum, mit Wand</translation>
    </message>
    <message>
        <source>Open passage</source>
        <translation>Offener Durchgang</translation>
    </message>
    <message>
        <source>Corridor %1</source>
        <translation>Korridor %1</translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s)</source>
        <translation>
            <numerusform>%n Korridor</numerusform>
            <numerusform>%n Korridore</numerusform>
        </translation>
    </message>
    <message>
        <source>First doors</source>
        <translation>Erste Türen</translation>
    </message>
    <message>
        <source>Second doors</source>
        <translation>Zweite Türen</translation>
    </message>
    <message>
        <source>Remove Waypoints</source>
        <translation>Wegpunkte entfernen</translation>
    </message>
    <message>
        <source>Remove waypoints</source>
        <translation>Wegpunkte entfernen</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Spawners with the same faction are on one side</source>
        <translation>Spawner derselben Fraktion stehen auf einer Seite</translation>
    </message>
    <message>
        <source>Goal scores</source>
        <translation>Zielbewertungen</translation>
    </message>
    <message>
        <source>Hostile to</source>
        <translation>Feind von</translation>
    </message>
    <message>
        <source>Change hostility</source>
        <translation>Feindschaft ändern</translation>
    </message>
    <message>
        <source>Voted %1 of %2 · %3 s</source>
        <translation>%1 von %2 Stimmen · %3 s</translation>
    </message>
    <message>
        <source>A picture of %1 by %2 pixels is too large. Ask for one of at most %3 pixels a side.</source>
        <translation>Ein Bild von %1 × %2 Pixeln ist zu groß. Wählen Sie höchstens %3 Pixel je Seite.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>the id of a room</source>
        <translation>die ID eines Raums</translation>
    </message>
    <message>
        <source>the id of a corridor</source>
        <translation>die ID eines Korridors</translation>
    </message>
    <message>
        <source>the id of an object</source>
        <translation>die ID eines Objekts</translation>
    </message>
    <message>
        <source>one of the layers: %1</source>
        <translation>eine der Ebenen (%1)</translation>
    </message>
    <message>
        <source>one of the levels: %1</source>
        <translation>eines der Levels (%1)</translation>
    </message>
    <message>
        <source>one of the tilesets: %1</source>
        <translation>einer der Kachelsätze (%1)</translation>
    </message>
    <message>
        <source>within cells %1 to %2</source>
        <translation>innerhalb der Zellen %1 bis %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a cell beside the first</source>
        <translation>eine Zelle neben der ersten</translation>
    </message>
    <message>
        <source>a tile layer</source>
        <translation>eine Kachelebene</translation>
    </message>
    <message>
        <source>one of the prefabs: %1</source>
        <translation>eines der Prefabs (%1)</translation>
    </message>
    <message>
        <source>one of the corridor&apos;s two rooms</source>
        <translation>einer der beiden Räume des Korridors</translation>
    </message>
    <message>
        <source>Running the script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>While the crowd plays, click an agent to see its mind. Drag the player, or Shift-click to put it there.</source>
        <translation>Während der Simulation zeigt ein Klick auf einen Agenten, was er vorhat. Den Spieler ziehen oder mit Umschalt+Klick setzen.</translation>
    </message>
    <message>
        <source>Add spawner</source>
        <translation>Spawner hinzufügen</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Drag out a spawner&apos;s area, then set it up in Properties.</source>
        <translation>Den Bereich eines Spawners aufziehen, dann unter „Eigenschaften“ einrichten.</translation>
    </message>
    <message>
        <source>Click each corner. Double-click, right-click or Enter finishes. Ctrl places freely.</source>
        <translation>Jede Ecke anklicken. Doppelklick, Rechtsklick oder Eingabe schließt ab. Strg platziert frei.</translation>
    </message>
    <message>
        <source>Drag to draw the object.</source>
        <translation>Ziehen, um das Objekt zu zeichnen.</translation>
    </message>
    <message>
        <source>Click to place the object.</source>
        <translation>Klicken, um das Objekt zu platzieren.</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>Zuerst im Panel „Kacheln“ eine Kachel wählen.</translation>
    </message>
    <message>
        <source>Click where it leads, in this level or another. Escape cancels.</source>
        <translation>Das Ziel anklicken, in diesem oder einem anderen Level. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click to place a portal, or click one that is there to lead it somewhere else.</source>
        <translation>Klicken, um ein Portal zu platzieren, oder ein vorhandenes anklicken, um es umzuleiten.</translation>
    </message>
    <message>
        <source>Add portals</source>
        <translation>Portale hinzufügen</translation>
    </message>
    <message>
        <source>“%1” has nothing to erase there. Right-click something to go to its layer.</source>
        <translation>Auf „%1“ gibt es dort nichts zu radieren. Ein Rechtsklick auf etwas wechselt zu dessen Ebene.</translation>
    </message>
    <message>
        <source>This terrain has no tile for a cell on its own. Drag across two or more.</source>
        <translation>Dieses Terrain hat keine Kachel für eine einzelne Zelle. Über mindestens zwei ziehen.</translation>
    </message>
    <message>
        <source>Drag to erase on “%1”. Right-click something to go to its layer.</source>
        <translation>Ziehen, um auf „%1“ zu radieren. Ein Rechtsklick auf etwas wechselt zu dessen Ebene.</translation>
    </message>
    <message>
        <source>Drag to lay a road; it joins by itself. Shift+click draws a line.</source>
        <translation>Ziehen, um eine Straße zu bauen; sie verbindet sich von selbst. Umschalt+Klick zieht eine Linie.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a line. Right-click picks.</source>
        <translation>Ziehen, um zu malen. Umschalt+Klick zieht eine Linie. Rechtsklick nimmt auf.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Lay road</source>
        <translation>Straße bauen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Click to fill the cells that are alike. Shift+click fills the whole selection.</source>
        <translation>Klicken, um gleichartige Zellen zu füllen. Umschalt+Klick füllt die ganze Auswahl.</translation>
    </message>
    <message>
        <source>A fill stays within the level. Paint out there first, and the level grows.</source>
        <translation>Eine Füllung bleibt im Level. Malen Sie zuerst dort draußen, dann wächst das Level.</translation>
    </message>
    <message>
        <source>Filling</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>“%1” has no cells to erase. Choose another layer.</source>
        <translation>„%1“ hat keine Zellen zum Radieren. Wählen Sie eine andere Ebene.</translation>
    </message>
    <message>
        <source>Choose some tiles in the Tiles panel first.</source>
        <translation>Zuerst im Panel „Kacheln“ Kacheln wählen.</translation>
    </message>
    <message>
        <source>Click to pick a material or terrain. Drag, or Shift+click, to pick tiles as a stamp.</source>
        <translation>Klicken, um ein Material oder Terrain aufzunehmen. Ziehen oder Umschalt+Klick nimmt Kacheln als Stempel auf.</translation>
    </message>
    <message>
        <source>Click to pin the chosen tile over the automatic one. Shift+click unpins. Right-click picks a tile.</source>
        <translation>Klicken, um die gewählte Kachel über die automatische zu heften. Umschalt+Klick löst sie. Rechtsklick nimmt eine Kachel auf.</translation>
    </message>
    <message>
        <source>Unpin tile</source>
        <translation>Kachel lösen</translation>
    </message>
    <message>
        <source>Pin tile</source>
        <translation>Kachel anheften</translation>
    </message>
    <message>
        <source>Click where the road ends. Shift+click goes on from there. Escape stops.</source>
        <translation>Das Ende der Straße anklicken. Umschalt+Klick setzt sie von dort fort. Esc beendet.</translation>
    </message>
    <message>
        <source>Click where a road begins. It finds its way around walls, and follows other roads.</source>
        <translation>Den Anfang einer Straße anklicken. Sie umgeht Wände und folgt anderen Straßen.</translation>
    </message>
    <message>
        <source>Finding a way</source>
        <translation>Weg suchen</translation>
    </message>
    <message>
        <source>Route road</source>
        <translation>Straße planen</translation>
    </message>
    <message>
        <source>Click between two road cells to keep them apart, or to join them again.</source>
        <translation>Zwischen zwei Straßenzellen klicken, um sie zu trennen oder wieder zu verbinden.</translation>
    </message>
    <message>
        <source>Join roads</source>
        <translation>Straßen verbinden</translation>
    </message>
    <message>
        <source>Cut link</source>
        <translation>Verbindung trennen</translation>
    </message>
    <message>
        <source>Paint shape</source>
        <translation>Form malen</translation>
    </message>
    <message>
        <source>Drag to paint a shape. Shift keeps its sides equal.</source>
        <translation>Ziehen, um eine Form zu malen. Umschalt hält die Seiten gleich lang.</translation>
    </message>
    <message>
        <source>Drag from one room to another to connect them.</source>
        <translation>Von einem Raum zu einem anderen ziehen, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>A corridor begins in a room.</source>
        <translation>Ein Korridor beginnt in einem Raum.</translation>
    </message>
    <message>
        <source>Draw room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Reshape room</source>
        <translation>Raum umformen</translation>
    </message>
    <message>
        <source>Drag to draw a room. Shift+drag adds to a room, and Ctrl+drag cuts from it.</source>
        <translation>Ziehen, um einen Raum zu zeichnen. Umschalt+Ziehen erweitert einen Raum, Strg+Ziehen beschneidet ihn.</translation>
    </message>
    <message>
        <source>Click to select the cells that are alike on “%1”. Shift adds, Ctrl takes away.</source>
        <translation>Klicken, um gleichartige Zellen auf „%1“ auszuwählen. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Drag to select cells, to paint, copy or generate only there. Shift adds, Ctrl takes away.</source>
        <translation>Ziehen, um Zellen auszuwählen und nur dort zu malen, zu kopieren oder zu generieren. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>Auswählen</translation>
    </message>
    <message numerus="yes">
        <source>Move object(s)</source>
        <translation>
            <numerusform>Objekt verschieben</numerusform>
            <numerusform>Objekte verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move room(s)</source>
        <translation>
            <numerusform>Raum verschieben</numerusform>
            <numerusform>Räume verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Bend corridor</source>
        <translation>Korridor biegen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Click to place it; Shift+click places more. X and Y flip it, Z turns it, Escape cancels.</source>
        <translation>Klick platziert, Umschalt+Klick platziert weitere. X und Y spiegeln, Z dreht, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Drag the corridor to bend it. Double-click a waypoint to remove it.</source>
        <translation>Den Korridor ziehen, um ihn zu biegen. Ein Doppelklick entfernt einen Wegpunkt.</translation>
    </message>
    <message>
        <source>Drag to move, or pull a handle to resize. X and Y flip, Z turns, L locks. Escape cancels.</source>
        <translation>Ziehen verschiebt, ein Griff ändert die Größe. X und Y spiegeln, Z dreht, L sperrt. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a room, corridor or object. Shift+click selects more. Space+drag pans, Ctrl+wheel zooms.</source>
        <translation>Raum, Korridor oder Objekt ziehen. Umschalt+Klick wählt weitere aus. Leertaste+Ziehen schwenkt, Strg+Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Remove waypoint</source>
        <translation>Wegpunkt entfernen</translation>
    </message>
    <message>
        <source>Choose Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Und %1 weitere</translation>
    </message>
    <message>
        <source>A map holds less than a project. “%1” would be saved without:</source>
        <translation>Eine Karte fasst weniger als ein Projekt. Beim Speichern von „%1“ entfällt:</translation>
    </message>
    <message>
        <source>Save as Project…</source>
        <translation>Als Projekt speichern…</translation>
    </message>
    <message>
        <source>Save Map Anyway</source>
        <translation>Karte trotzdem speichern</translation>
    </message>
    <message>
        <source>“%1” is there already. Replace it?</source>
        <translation>„%1“ ist bereits vorhanden. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>About “%1”:</source>
        <translation>Zu „%1“:</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Saved Vers&amp;ions…</source>
        <translation>Gespeicherte &amp;Versionen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>Beim Speichern e&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles aus&amp;wählen</translation>
    </message>
    <message>
        <source>Cancel, or Select &amp;None</source>
        <translation>Abbrechen oder &amp;nichts auswählen</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Le&amp;ft</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Rooms</source>
        <translation>Räume &amp;sperren/entsperren</translation>
    </message>
    <message>
        <source>C&amp;onnect Rooms</source>
        <translation>Räume ver&amp;binden</translation>
    </message>
    <message>
        <source>&amp;Keep as Prefab</source>
        <translation>Als &amp;Prefab ablegen</translation>
    </message>
    <message>
        <source>Keyboard &amp;Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Search &amp;Actions…</source>
        <translation>&amp;Aktionen suchen…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>Level &amp;einpassen</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Raster anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Room Graph</source>
        <translation>Ra&amp;umgraph anzeigen</translation>
    </message>
    <message>
        <source>&amp;Light Look</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Next Project</source>
        <translation>Nächstes Projekt</translation>
    </message>
    <message>
        <source>Previous Project</source>
        <translation>Vorheriges Projekt</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panels</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Generieren</translation>
    </message>
    <message>
        <source>Run &amp;Script…</source>
        <translation>&amp;Skript ausführen…</translation>
    </message>
    <message>
        <source>Add &amp;Tileset…</source>
        <translation>&amp;Kachelsatz hinzufügen…</translation>
    </message>
    <message>
        <source>Label T&amp;errains…</source>
        <translation>&amp;Terrains markieren…</translation>
    </message>
    <message>
        <source>Edit T&amp;heme…</source>
        <translation>Thema &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Load Theme…</source>
        <translation>Thema &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>&amp;Nächstes Level</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>&amp;Vorheriges Level</translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>Add &amp;Tile Layer</source>
        <translation>&amp;Kachelebene hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Object Layer</source>
        <translation>&amp;Objektebene hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Group Layer</source>
        <translation>Ebene &amp;gruppieren</translation>
    </message>
    <message>
        <source>&amp;Delete Layer</source>
        <translation>Ebene &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>Ebene an&amp;heben</translation>
    </message>
    <message>
        <source>&amp;Lower Layer</source>
        <translation>Ebene a&amp;bsenken</translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation>Ebene ein-/&amp;ausblenden</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Layer</source>
        <translation>Ebene &amp;sperren/entsperren</translation>
    </message>
    <message>
        <source>&amp;Crowd</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen/Pause</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Inspect Agents</source>
        <translation>Agenten untersuchen</translation>
    </message>
    <message>
        <source>Remove &amp;Agent</source>
        <translation>Agenten &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Balance Report</source>
        <translation>&amp;Balance-Bericht</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Draw Corridor</source>
        <translation>Korridor zeichnen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line, Rectangle, Ellipse</source>
        <translation>Linie, Rechteck, Ellipse</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Pin Tile</source>
        <translation>Kachel anheften</translation>
    </message>
    <message>
        <source>Route Road</source>
        <translation>Straße planen</translation>
    </message>
    <message>
        <source>Cut Road Link</source>
        <translation>Straßenverbindung trennen</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Zellen auswählen</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
    <message>
        <source>&amp;About Keepsmith</source>
        <translation>Über &amp;Keepsmith</translation>
    </message>
    <message>
        <source>About Keepsmith</source>
        <translation>Über Keepsmith</translation>
    </message>
    <message>
        <source>Keepsmith %1

A level editor in which generated and hand-made work stay editable together.</source>
        <translation>Keepsmith %1

Ein Level-Editor, in dem Generiertes und Handgemachtes gemeinsam bearbeitbar bleiben.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Keepsmith next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Keepsmith.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The Sunken Keep</source>
        <translation>Die versunkene Feste</translation>
    </message>
    <message>
        <source>Three levels, keys and portals</source>
        <translation>3 Levels, Schlüssel, Portale</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <translation>Mühlbach</translation>
    </message>
    <message>
        <source>A village with roads and a river</source>
        <translation>Ein Dorf mit Straßen und Fluss</translation>
    </message>
    <message>
        <source>Three Banners</source>
        <translation>Drei Banner</translation>
    </message>
    <message>
        <source>Three factions; press Play</source>
        <translation>Drei Fraktionen; F5 drücken</translation>
    </message>
    <message>
        <source>Hollowing caves</source>
        <translation>Höhlen formen</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Smoothing: pass %1</source>
        <translation>Glättung: Durchgang %1</translation>
    </message>
    <message>
        <source>Nothing but rock is left. Ask for less rock, less smoothing, or a larger size.</source>
        <translation>Es bleibt nur Fels übrig. Wählen Sie weniger Fels, weniger Glättung oder eine größere Fläche.</translation>
    </message>
    <message>
        <source>Digging tunnels</source>
        <translation>Tunnel graben</translation>
    </message>
    <message>
        <source>Pockets filled</source>
        <translation>Hohlräume gefüllt</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>A colony needs at least one species.</source>
        <translation>Eine Kolonie braucht mindestens eine Art.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wachsen</translation>
    </message>
    <message>
        <source>Growth: tick %1</source>
        <translation>Wachstum: Tick %1</translation>
    </message>
    <message>
        <source>No plant of these species has been painted to start from.</source>
        <translation>Es wurde keine Pflanze dieser Arten als Ausgangspunkt gemalt.</translation>
    </message>
    <message>
        <source>There is no free floor for plants to grow on.</source>
        <translation>Es gibt keinen freien Boden, auf dem Pflanzen wachsen können.</translation>
    </message>
    <message>
        <source>A recipe needs a name.</source>
        <translation>Ein Rezept braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are: %2.</source>
        <translation>Es gibt keinen Generator „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>a name that no other has</source>
        <translation>ein eindeutiger Name</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>the name of a material</source>
        <translation>der Name eines Materials</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list of at least one generator</source>
        <translation>eine Liste mit mindestens einem Generator</translation>
    </message>
    <message>
        <source>The generator “%1” failed: %2</source>
        <translation>Der Generator „%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Trying seeds</source>
        <translation>Seeds prüfen</translation>
    </message>
    <message numerus="yes">
        <source>This level has too few doors and narrow places for %n key(s). It has enough for %1.</source>
        <translation>
            <numerusform>Dieses Level hat zu wenige Türen und Engstellen für %n Schlüssel. Sie reichen für %1.</numerusform>
            <numerusform>Dieses Level hat zu wenige Türen und Engstellen für %n Schlüssel. Sie reichen für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spawner&apos;s faction needs a name.</source>
        <translation>Die Fraktion eines Spawners braucht einen Namen.</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Vermessen</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>Start und Ausgang</translation>
    </message>
    <message>
        <source>Populating</source>
        <translation>Bevölkern</translation>
    </message>
    <message>
        <source>Keys and locked doors</source>
        <translation>Schlüssel und verschlossene Türen</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Spawner</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>The start has no floor under it, so nothing can be reached.</source>
        <translation>Unter dem Start ist kein Boden, daher ist nichts erreichbar.</translation>
    </message>
    <message>
        <source>There is no floor to populate. Generate or draw some first.</source>
        <translation>Es gibt keinen Boden zum Bevölkern. Generieren oder zeichnen Sie zuerst welchen.</translation>
    </message>
    <message numerus="yes">
        <source>Roads need two places to join, and there are %n. Generate terrain or rooms first, or place objects of the type “site”.</source>
        <translation>
            <numerusform>Straßen brauchen zwei Orte zum Verbinden, es gibt aber nur %n. Generieren Sie zuerst Terrain oder Räume, oder platzieren Sie Objekte vom Typ „site“.</numerusform>
            <numerusform>Straßen brauchen zwei Orte zum Verbinden, es gibt aber %n. Generieren Sie zuerst Terrain oder Räume, oder platzieren Sie Objekte vom Typ „site“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>Triangulierung</translation>
    </message>
    <message>
        <source>Building: road %1</source>
        <translation>Bau: Straße %1</translation>
    </message>
    <message>
        <source>Building roads</source>
        <translation>Straßen bauen</translation>
    </message>
    <message>
        <source>Joining rooms</source>
        <translation>Räume verbinden</translation>
    </message>
    <message>
        <source>Digging corridors</source>
        <translation>Korridore graben</translation>
    </message>
    <message>
        <source>Spanning tree</source>
        <translation>Spannbaum</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Adding loops</source>
        <translation>Schleifen hinzufügen</translation>
    </message>
    <message>
        <source>Separating rooms</source>
        <translation>Räume trennen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Trennung</translation>
    </message>
    <message numerus="yes">
        <source>The world has space for %n of these rooms.</source>
        <translation>
            <numerusform>Die Welt hat Platz für %n dieser Räume.</numerusform>
            <numerusform>Die Welt hat Platz für %n dieser Räume.</numerusform>
        </translation>
    </message>
    <message>
        <source>Main rooms</source>
        <translation>Haupträume</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Korridore</translation>
    </message>
    <message>
        <source>Without squares, and with a shortest side of %1, “max-aspect” must be at least %2.</source>
        <translation>Ohne Quadrate und mit einer kürzesten Seite von %1 muss „max-aspect“ mindestens %2 sein.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 has no function generate(level, parameters, random).</source>
        <translation>%1 hat keine Funktion generate(level, parameters, random).</translation>
    </message>
    <message>
        <source>A corridor joins two different rooms.</source>
        <translation>Ein Korridor verbindet zwei verschiedene Räume.</translation>
    </message>
    <message>
        <source>Raising land</source>
        <translation>Land anheben</translation>
    </message>
    <message>
        <source>Land and water</source>
        <translation>Land und Wasser</translation>
    </message>
    <message>
        <source>Joining islands</source>
        <translation>Inseln verbinden</translation>
    </message>
    <message>
        <source>Causeways</source>
        <translation>Dämme</translation>
    </message>
    <message>
        <source>Founding towns</source>
        <translation>Städte gründen</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Planting woods</source>
        <translation>Wälder pflanzen</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Wandern</translation>
    </message>
    <message>
        <source>Walk: step %1</source>
        <translation>Zufallsweg: Schritt %1</translation>
    </message>
    <message>
        <source>Walls in halls</source>
        <translation>Wände in Hallen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>A portal has no twin.</source>
        <translation>Ein Portal hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>Delete the portal</source>
        <translation>Portal löschen</translation>
    </message>
    <message>
        <source>The %1 is in a wall or something else solid.</source>
        <translation>Das Objekt „%1“ steckt in einer Wand oder etwas anderem Massiven.</translation>
    </message>
    <message>
        <source>The %1 has no floor under it.</source>
        <translation>Unter dem Objekt „%1“ ist kein Boden.</translation>
    </message>
    <message>
        <source>Move it onto floor</source>
        <translation>Auf Boden setzen</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Der Ausgang ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>A spawner: %1</source>
        <translation>Ein Spawner: %1</translation>
    </message>
    <message numerus="yes">
        <source>Unreachable floor: %n cell(s).</source>
        <translation>
            <numerusform>Unerreichbarer Boden: %n Zelle.</numerusform>
            <numerusform>Unerreichbarer Boden: %n Zellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The theme has no “%1” tile that fits: %n cell(s).</source>
        <translation>
            <numerusform>Das Thema hat keine passende Kachel für „%1“: %n Zelle.</numerusform>
            <numerusform>Das Thema hat keine passende Kachel für „%1“: %n Zellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tileset “%1” has no such tile: %n cell(s).</source>
        <translation>
            <numerusform>Der Kachelsatz „%1“ hat keine solche Kachel: %n Zelle.</numerusform>
            <numerusform>Der Kachelsatz „%1“ hat keine solche Kachel: %n Zellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A road runs through a wall or over nothing: %n cell(s).</source>
        <translation>
            <numerusform>Eine Straße führt durch eine Wand oder über Leere: %n Zelle.</numerusform>
            <numerusform>Eine Straße führt durch eine Wand oder über Leere: %n Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Start to exit</source>
        <translation>Weglänge</translation>
    </message>
    <message>
        <source>Floor area</source>
        <translation>Bodenfläche</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Connect the room</source>
        <translation>Raum verbinden</translation>
    </message>
    <message>
        <source>Erase it there</source>
        <translation>Dort radieren</translation>
    </message>
    <message>
        <source>Dig a way there</source>
        <translation>Weg dorthin graben</translation>
    </message>
    <message>
        <source>The project has no level.</source>
        <translation>Das Projekt hat kein Level.</translation>
    </message>
    <message>
        <source>Two levels have the id %1.</source>
        <translation>Zwei Levels haben die ID %1.</translation>
    </message>
    <message>
        <source>A locked door needs the key “%1”, and there is none.</source>
        <translation>Eine verschlossene Tür braucht den Schlüssel „%1“, den es nicht gibt.</translation>
    </message>
    <message>
        <source>The key “%1” cannot be reached before its own door.</source>
        <translation>Der Schlüssel „%1“ ist nicht vor seiner eigenen Tür erreichbar.</translation>
    </message>
    <message>
        <source>Move the key before the door</source>
        <translation>Schlüssel vor die Tür legen</translation>
    </message>
    <message>
        <source>Monster %1 at cell %2, %3: %4</source>
        <translation>Monster %1 in Zelle %2, %3: %4</translation>
    </message>
    <message>
        <source>Spawner %1 at cell %2, %3: %4</source>
        <translation>Spawner %1 in Zelle %2, %3: %4</translation>
    </message>
    <message>
        <source>This level has no spawner and no monster, so there is nobody to play.</source>
        <translation>Dieses Level hat weder Spawner noch Monster, es gibt also nichts zu simulieren.</translation>
    </message>
    <message>
        <source>A balance report needs two factions that are hostile and can reach each other.</source>
        <translation>Ein Balance-Bericht braucht zwei verfeindete Fraktionen, die einander erreichen können.</translation>
    </message>
    <message>
        <source>Playing many seeds</source>
        <translation>Viele Seeds simulieren</translation>
    </message>
    <message>
        <source>Seek a spot</source>
        <translation>Platz ansteuern</translation>
    </message>
    <message>
        <source>Find a path</source>
        <translation>Weg suchen</translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation>Dem Weg folgen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Strikes a foe within one cell, twice a second</source>
        <translation>Schlägt zweimal pro Sekunde einen Gegner im Umkreis einer Zelle</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>A leader walks to a random place that it can reach</source>
        <translation>Ein Anführer geht zu einem zufälligen erreichbaren Ort</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>A follower heads for its leader&apos;s goal</source>
        <translation>Das Gefolge steuert das Ziel seines Anführers an</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ausruhen</translation>
    </message>
    <message>
        <source>A leader rests for 10 seconds after a walk</source>
        <translation>Ein Anführer ruht nach einem Marsch 10 Sekunden</translation>
    </message>
    <message>
        <source>Look at player</source>
        <translation>Spieler ansehen</translation>
    </message>
    <message>
        <source>A leader stops and faces a player marker that it sees within 4 cells</source>
        <translation>Ein Anführer hält an und wendet sich einem Spielermarker zu, den er im Umkreis von 4 Zellen sieht</translation>
    </message>
    <message>
        <source>Cast the vote</source>
        <translation>Stimme abgeben</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>In an election, votes for a member of the group within 10 cells</source>
        <translation>Stimmt bei einer Wahl für ein Gruppenmitglied im Umkreis von 10 Zellen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Agents in each wave</source>
        <translation>Agenten je Welle</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation>Zellen pro Sekunde</translation>
    </message>
    <message>
        <source>Kill chance</source>
        <translation>Tötungschance</translation>
    </message>
    <message>
        <source>The share of its agents&apos; blows that kill</source>
        <translation>Anteil der tödlichen Schläge seiner Agenten</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Without leaders, every agent thinks for itself</source>
        <translation>Ohne Anführer entscheidet jeder Agent selbst</translation>
    </message>
    <message>
        <source>Election time</source>
        <translation>Wahldauer</translation>
    </message>
    <message>
        <source>Seconds that an election lasts</source>
        <translation>Dauer einer Wahl in Sekunden</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>How many times its agents appear</source>
        <translation>Wie oft seine Agenten erscheinen</translation>
    </message>
    <message>
        <source>Wave interval</source>
        <translation>Wellenabstand</translation>
    </message>
    <message>
        <source>Seconds from one wave to the next</source>
        <translation>Sekunden von einer Welle zur nächsten</translation>
    </message>
    <message>
        <source>A prefab needs at least one room or object.</source>
        <translation>Ein Prefab braucht mindestens einen Raum oder ein Objekt.</translation>
    </message>
    <message>
        <source>A prefab needs a name.</source>
        <translation>Ein Prefab braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is no prefab “%1”.</source>
        <translation>Es gibt kein Prefab „%1“.</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>Eine Ebene braucht einen Namen.</translation>
    </message>
    <message>
        <source>A level has only one layer each of floor, walls and doors.</source>
        <translation>Ein Level hat nur je eine Ebene für Boden, Wände und Türen.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %n layer(s).</source>
        <translation>
            <numerusform>Ein Level kann höchstens %n Ebene haben.</numerusform>
            <numerusform>Ein Level kann höchstens %n Ebenen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is the last layer of its kind, and every level needs one. You can hide it.</source>
        <translation>„%1“ ist die letzte Ebene ihrer Art, und jedes Level braucht eine. Sie können sie ausblenden.</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>Die Ebene „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet.</translation>
    </message>
    <message>
        <source>“%1” has no automatic tile there to pin over.</source>
        <translation>„%1“ hat dort keine automatische Kachel, über die sich eine heften ließe.</translation>
    </message>
    <message>
        <source>A level needs a name.</source>
        <translation>Ein Level braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a level named “%1”.</source>
        <translation>Es gibt bereits ein Level namens „%1“.</translation>
    </message>
    <message>
        <source>A project needs at least one level.</source>
        <translation>Ein Projekt braucht mindestens ein Level.</translation>
    </message>
    <message>
        <source>The tileset “%1” has no Wang set “%2”. It has: %3.</source>
        <translation>Der Kachelsatz „%1“ hat kein Wang-Set „%2“. Er hat: %3.</translation>
    </message>
    <message>
        <source>The Wang set “%1” has no colour “%2”. It has: %3.</source>
        <translation>Das Wang-Set „%1“ hat keine Farbe „%2“. Es hat: %3.</translation>
    </message>
    <message numerus="yes">
        <source>A project can have at most %n tileset(s).</source>
        <translation>
            <numerusform>Ein Projekt kann höchstens %n Kachelsatz haben.</numerusform>
            <numerusform>Ein Projekt kann höchstens %n Kachelsätze haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the tiles&apos; materials</source>
        <translation>Materialien der Kacheln lesen</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>16 roads, strips left and below</source>
        <translation>16 Straßen, Streifen links und unten</translation>
    </message>
    <message>
        <source>16 roads, strips right and below</source>
        <translation>16 Straßen, Streifen rechts und unten</translation>
    </message>
    <message>
        <source>16 roads, counted 0 to 15</source>
        <translation>16 Straßen, von 0 bis 15 gezählt</translation>
    </message>
    <message>
        <source>16 corners, joined up</source>
        <translation>16 Ecken, zusammenhängend</translation>
    </message>
    <message>
        <source>16 corners, counted 0 to 15</source>
        <translation>16 Ecken, von 0 bis 15 gezählt</translation>
    </message>
    <message>
        <source>47 blob, 7 by 7</source>
        <translation>47er-Blob, 7 × 7</translation>
    </message>
    <message>
        <source>47 blob, 12 by 4</source>
        <translation>47er-Blob, 12 × 4</translation>
    </message>
    <message>
        <source>47 blob, counted in 8 by 6</source>
        <translation>47er-Blob, gezählt in 8 × 6</translation>
    </message>
    <message>
        <source>RPG Maker A2</source>
        <translation>RPG Maker A2</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>A theme needs a name.</source>
        <translation>Ein Thema braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a theme named “%1”.</source>
        <translation>Es gibt bereits ein Thema namens „%1“.</translation>
    </message>
    <message>
        <source>The project no longer has the tileset “%1”.</source>
        <translation>Das Projekt enthält den Kachelsatz „%1“ nicht mehr.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Es gibt keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>„%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, Zeile %2: %3.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1 has no key “%2”. It can have: %3.</source>
        <translation>%1 kennt keinen Schlüssel „%2“. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>A level can have at most %L1 objects.</source>
        <translation>Ein Level kann höchstens %L1 Objekte haben.</translation>
    </message>
    <message>
        <source>The project could not be compressed.</source>
        <translation>Das Projekt konnte nicht komprimiert werden.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is no theme “%1”. The themes are: %2.</source>
        <translation>Es gibt kein Thema „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>a number, 0 or more</source>
        <translation>eine Zahl ab 0</translation>
    </message>
    <message>
        <source>Merging collision shapes</source>
        <translation>Kollisionsformen vereinen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Only a TMX map can have its tiles encoded as XML.</source>
        <translation>Nur eine TMX-Karte kann ihre Kacheln als XML kodieren.</translation>
    </message>
    <message>
        <source>LÖVE cannot read Zstandard. Choose zlib or gzip.</source>
        <translation>LÖVE kann Zstandard nicht lesen. Wählen Sie zlib oder gzip.</translation>
    </message>
    <message>
        <source>A Lua map always has its tilesets embedded.</source>
        <translation>In einer Lua-Karte sind die Kachelsätze immer eingebettet.</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>Karte lesen</translation>
    </message>
    <message>
        <source>Tiles that no material accounts for are on a new layer, “%1”.</source>
        <translation>Kacheln, die zu keinem Material gehören, liegen auf der neuen Ebene „%1“.</translation>
    </message>
    <message>
        <source>The embedded image is damaged.</source>
        <translation>Das eingebettete Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 See row %2, column %3.</source>
        <translation>%1 Siehe Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>The gid %1 is in none of the map&apos;s tilesets.</source>
        <translation>Die GID %1 ist in keinem Kachelsatz der Karte.</translation>
    </message>
    <message>
        <source>A gid must be a whole number from 0 to %1.</source>
        <translation>Eine GID muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>A level can use at most %n material(s).</source>
        <translation>
            <numerusform>Ein Level kann höchstens %n Material verwenden.</numerusform>
            <numerusform>Ein Level kann höchstens %n Materialien verwenden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme “%1” has no material “%2”. It has: %3.</source>
        <translation>Das Thema „%1“ hat kein Material „%2“. Es hat: %3.</translation>
    </message>
    <message>
        <source>Laying tiles</source>
        <translation>Kacheln legen</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>undo step</comment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>door</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Locked</source>
        <comment>door</comment>
        <translation>Verschlossen</translation>
    </message>
    <message>
        <source>A corridor joins two rooms. To reach other floor, paint a way there.</source>
        <translation>Ein Korridor verbindet zwei Räume. Zu anderem Boden malen Sie einen Weg.</translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n plant(s) of each species, not %1.</source>
        <translation>
            <numerusform>Der freie Boden fasst %n Pflanze je Art, nicht %1.</numerusform>
            <numerusform>Der freie Boden fasst %n Pflanzen je Art, nicht %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n spawner(s), not %1.</source>
        <translation>
            <numerusform>Der freie Boden fasst %n Spawner, nicht %1.</numerusform>
            <numerusform>Der freie Boden fasst %n Spawner, nicht %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n treasure(s), not %1.</source>
        <translation>
            <numerusform>Der freie Boden fasst %n Schatz, nicht %1.</numerusform>
            <numerusform>Der freie Boden fasst %n Schätze, nicht %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n monster(s), not %1.</source>
        <translation>
            <numerusform>Der freie Boden fasst %n Monster, nicht %1.</numerusform>
            <numerusform>Der freie Boden fasst %n Monster, nicht %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) cannot fit in %1 cells. A count of %2 does.</source>
        <translation>
            <numerusform>%n Raum passt nicht in %1 Zellen. Mit der Anzahl %2 geht es.</numerusform>
            <numerusform>%n Räume passen nicht in %1 Zellen. Mit der Anzahl %2 geht es.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At that spacing, this land holds %n town(s), not %1.</source>
        <translation>
            <numerusform>Bei diesem Abstand fasst das Land %n Stadt, nicht %1.</numerusform>
            <numerusform>Bei diesem Abstand fasst das Land %n Städte, nicht %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The field holds %n cell(s), not %1.</source>
        <translation>
            <numerusform>Das Feld fasst %n Zelle, nicht %1.</numerusform>
            <numerusform>Das Feld fasst %n Zellen, nicht %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Name another .%1 file for the copy with -o.</source>
        <translation>Mit -o eine andere .%1-Datei für die Kopie angeben.</translation>
    </message>
    <message>
        <source>The project or map uses that file. Choose another name.</source>
        <translation>Das Projekt oder die Karte verwendet diese Datei. Bitte einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>one of the tile ids of “%1”: %2</source>
        <translation>eine der Kachel-IDs von „%1“: %2</translation>
    </message>
    <message>
        <source>These keys and their doors were not replaced, because kept rooms or hand work depend on them: %1.</source>
        <translation>Diese Schlüssel und ihre Türen wurden nicht ersetzt, weil erhaltene Räume oder Handarbeit von ihnen abhängen: %1.</translation>
    </message>
    <message>
        <source>the “%1” object at cell %2, %3</source>
        <translation>Objekt „%1“ in Zelle %2, %3</translation>
    </message>
    <message>
        <source>The result makes %1 unreachable.</source>
        <translation>Im Ergebnis ist %1 nicht erreichbar.</translation>
    </message>
    <message>
        <source>The result makes %1 reachable without the key “%2”.</source>
        <translation>Im Ergebnis ist %1 ohne den Schlüssel „%2“ erreichbar.</translation>
    </message>
    <message>
        <source>The result leads around the locked door at cell %1, %2.</source>
        <translation>Das Ergebnis führt um die verschlossene Tür in Zelle %1, %2 herum.</translation>
    </message>
    <message>
        <source>%1: “%2” was reduced from %3 to %4 to fit.</source>
        <translation>%1: „%2“ wurde aus Platzgründen von %3 auf %4 verringert.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message numerus="yes">
        <source>The lock “%1” guards nothing: a path of %n step(s) leads around it, through cell %2, %3.</source>
        <translation>
            <numerusform>Das Schloss „%1“ schützt nichts: Ein Weg von %n Schritt führt über Zelle %2, %3 daran vorbei.</numerusform>
            <numerusform>Das Schloss „%1“ schützt nichts: Ein Weg von %n Schritten führt über Zelle %2, %3 daran vorbei.</numerusform>
        </translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>“%1” is missing. It should be in %2.</source>
        <translation>„%1“ fehlt. Die Datei sollte in %2 liegen.</translation>
    </message>
    <message>
        <source>“%1” in %2 is not a readable file.</source>
        <translation>„%1“ in %2 ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>“%1” in %2 cannot be decoded: the image is damaged, or its format is not supported.</source>
        <translation>„%1“ in %2 kann nicht dekodiert werden: Das Bild ist beschädigt, oder sein Format wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>“%1” in %2 was missing when the map was opened, and is not loaded.</source>
        <translation>„%1“ in %2 fehlte beim Öffnen der Karte und ist nicht geladen.</translation>
    </message>
    <message>
        <source>Rooms with their walls, and corridors, must fit in the map&apos;s %1 cells. Resize the map first.</source>
        <translation>Räume samt Wänden und Gänge müssen in die %1 Zellen der Karte passen. Bitte zuerst die Kartengröße ändern.</translation>
    </message>
    <message>
        <source>The edit extends outside the map&apos;s %1 cells. No cells are painted there.</source>
        <translation>Die Änderung reicht über die %1 Zellen der Karte hinaus. Dort wird nichts gemalt.</translation>
    </message>
    <message>
        <source>Object %1 extends outside the map&apos;s %2 cells.</source>
        <translation>Objekt %1 reicht über die %2 Zellen der Karte hinaus.</translation>
    </message>
    <message>
        <source>Cannot remove “%1”: %2</source>
        <translation>„%1“ kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>Cannot restore “%1” from “%2”: %3</source>
        <translation>„%1“ kann nicht aus „%2“ wiederhergestellt werden: %3</translation>
    </message>
    <message>
        <source>The image is too large: %1×%2 pixels. The maximum is %3 million pixels, and %4 a side.</source>
        <translation>Das Bild ist zu groß: %1×%2 Pixel. Erlaubt sind höchstens %3 Millionen Pixel und %4 pro Seite.</translation>
    </message>
    <message>
        <source>The export “%1” uses that file. Choose another name.</source>
        <translation>Der Export „%1“ verwendet diese Datei. Bitte einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>These generated keys and their doors were removed with the previous layout: %1. Run Populate for new ones.</source>
        <translation>Diese generierten Schlüssel und ihre Türen wurden mit dem bisherigen Grundriss entfernt: %1. „Bevölkern“ erzeugt neue.</translation>
    </message>
    <message>
        <source>No roads were added, because there are fewer than two sites or rooms to join.</source>
        <translation>Es wurden keine Straßen angelegt, weil es weniger als zwei Orte oder Räume zu verbinden gibt.</translation>
    </message>
    <message>
        <source>A locked door needs a key with an empty name, and there is none.</source>
        <translation>Eine verschlossene Tür braucht einen Schlüssel mit leerem Namen, den es nicht gibt.</translation>
    </message>
    <message>
        <source>[x, y] with integers between %1 and %2</source>
        <translation>[x, y] mit ganzen Zahlen zwischen %1 und %2</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>%n Schl.</numerusform>
            <numerusform>%n Schl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end(s)</source>
        <extracomment>The number of dead ends. Keep it as short as possible.</extracomment>
        <translation>
            <numerusform>%n Ende</numerusform>
            <numerusform>%n Enden</numerusform>
        </translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>Boden %1</translation>
    </message>
    <message>
        <source>to exit %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1: the argument count must be at most %2, got %3.</source>
        <translation>%1: Die Anzahl der Argumente darf höchstens %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>different from “%1”</source>
        <translation>verschieden von „%1“</translation>
    </message>
    <message>
        <source>inside level.area</source>
        <translation>innerhalb von level.area</translation>
    </message>
    <message>
        <source>the id of a portal that this generator added</source>
        <translation>die ID eines von diesem Generator hinzugefügten Portals</translation>
    </message>
    <message>
        <source>a number between -2^53 and 2^53</source>
        <translation>eine Zahl zwischen -2^53 und 2^53</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>%1 must be %2, got %3.</source>
        <translation>%1 muss %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, got %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, erhalten: %4.</translation>
    </message>
    <message>
        <source>at most %1 of %2, separated by commas</source>
        <translation>eine kommagetrennte Liste aus höchstens %1 Einträgen der Form %2</translation>
    </message>
    <message>
        <source>--area must be like 10,20,64x48, not “%1”.</source>
        <translation>--area muss die Form 10,20,64x48 haben, nicht „%1“.</translation>
    </message>
    <message>
        <source>--area must lie within the coordinates %1 to %2, got “%3”.</source>
        <translation>--area muss innerhalb der Koordinaten %1 bis %2 liegen, nicht „%3“.</translation>
    </message>
    <message>
        <source>“%1” has no saved version %2. The number of saved versions is %3.</source>
        <translation>„%1“ hat keine gespeicherte Version %2. Die Anzahl gespeicherter Versionen ist %3.</translation>
    </message>
    <message>
        <source>--trace would replace the input file “%1”. Specify a different path.</source>
        <translation>--trace würde die Eingabedatei „%1“ ersetzen. Geben Sie einen anderen Pfad an.</translation>
    </message>
    <message>
        <source>The trace would be larger than 1 GiB. Reduce --seconds.</source>
        <translation>Die Aufzeichnung wäre größer als 1 GiB. Verringern Sie --seconds.</translation>
    </message>
    <message>
        <source>PNG encoding failed for an image of %1×%2 pixels.</source>
        <translation>Die PNG-Kodierung eines Bildes von %1×%2 Pixeln ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The file name must end in .keepsmith, .tmx, .tmj, .json, .lua, .world or .png.</source>
        <translation>Der Dateiname muss auf .keepsmith, .tmx, .tmj, .json, .lua, .world oder .png enden.</translation>
    </message>
    <message>
        <source>Partial recovery supports only projects, not Tiled maps.</source>
        <translation>Teilweise wiederherstellen lassen sich nur Projekte, keine Tiled-Karten.</translation>
    </message>
    <message>
        <source>The level cannot be resized to %1 × %2 cells, because its contents would not fit.</source>
        <translation>Die Größe des Levels kann nicht auf %1 × %2 Zellen geändert werden, weil sein Inhalt nicht hineinpassen würde.</translation>
    </message>
    <message>
        <source>The recovery directory could not be locked.</source>
        <translation>Der Wiederherstellungsordner konnte nicht gesperrt werden.</translation>
    </message>
    <message>
        <source>The recovery directory could not be created.</source>
        <translation>Der Wiederherstellungsordner konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Level %1 has been removed.</source>
        <translation>Level %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>There is no automatic tile in cell (%1, %2).</source>
        <translation>In Zelle (%1, %2) gibt es keine automatische Kachel.</translation>
    </message>
    <message>
        <source>The material “%1” does not belong on the layer “%2”. Valid materials: %3.</source>
        <translation>Das Material „%1“ gehört nicht auf die Ebene „%2“. Gültige Materialien: %3.</translation>
    </message>
    <message>
        <source>The size must be at least 3x3 cells to leave space inside the walls, got %1x%2.</source>
        <translation>Die Größe muss mindestens 3x3 Zellen betragen, damit innerhalb der Wände Platz bleibt, ist aber %1x%2.</translation>
    </message>
    <message>
        <source>The material “%1” is not walkable ground. Valid materials: %2.</source>
        <translation>Das Material „%1“ ist kein begehbarer Untergrund. Gültige Materialien: %2.</translation>
    </message>
    <message>
        <source>The area of %1x%2 cells exceeds the generator&apos;s maximum area of 6000x6000.</source>
        <translation>Die Fläche von %1x%2 Zellen überschreitet die maximale Fläche des Generators von 6000x6000.</translation>
    </message>
    <message>
        <source>The generator requires API version %1, but Keepsmith provides version %2.</source>
        <translation>Der Generator benötigt API-Version %1, Keepsmith bietet aber Version %2.</translation>
    </message>
    <message>
        <source>The script has no metadata comment, such as /* {&quot;api&quot;: 1, &quot;label&quot;: &quot;Mine&quot;} */.</source>
        <translation>Dem Skript fehlt ein Kommentar mit den Metadaten, etwa /* {&quot;api&quot;: 1, &quot;label&quot;: &quot;Mine&quot;} */.</translation>
    </message>
    <message>
        <source>The generator “%1” has no parameter “%2”. Valid parameters: %3.</source>
        <translation>Der Generator „%1“ hat keinen Parameter „%2“. Gültige Parameter: %3.</translation>
    </message>
    <message>
        <source>The generator “%1” has no preset “%2”. Valid presets: %3.</source>
        <translation>Der Generator „%1“ hat keine Vorgabe „%2“. Gültige Vorgaben: %3.</translation>
    </message>
    <message>
        <source>generate() threw an exception that is not a std::exception.</source>
        <translation>generate() hat eine Ausnahme ausgelöst, die keine std::exception ist.</translation>
    </message>
    <message>
        <source>The kept content does not fit in %1x%2 cells. The minimum size is %3x%4.</source>
        <translation>Der erhaltene Inhalt passt nicht in %1x%2 Zellen. Die Mindestgröße ist %3x%4.</translation>
    </message>
    <message>
        <source>The recipe name “%1” is already the name of a generator.</source>
        <translation>Der Rezeptname „%1“ ist bereits der Name eines Generators.</translation>
    </message>
    <message>
        <source>corridor %1</source>
        <translation>Korridor %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>New content must have the origin %1, got %2: %3.</source>
        <translation>Neuer Inhalt muss die Herkunft %1 haben, hat aber %2: %3.</translation>
    </message>
    <message>
        <source>Locked or manually edited content was changed or removed: %1.</source>
        <translation>Gesperrter oder manuell bearbeiteter Inhalt wurde geändert oder entfernt: %1.</translation>
    </message>
    <message>
        <source>Two rooms overlap: %1 and %2.</source>
        <translation>Zwei Räume überlappen sich: %1 und %2.</translation>
    </message>
    <message>
        <source>Plants or roads were changed in a locked room: %1.</source>
        <translation>In einem gesperrten Raum wurden Pflanzen oder Straßen geändert: %1.</translation>
    </message>
    <message>
        <source>The level property “%1” was changed from “%2” to “%3”.</source>
        <translation>Die Level-Eigenschaft „%1“ wurde von „%2“ in „%3“ geändert.</translation>
    </message>
    <message>
        <source>Existing materials of the level were removed or renumbered.</source>
        <translation>Vorhandene Materialien des Levels wurden entfernt oder umnummeriert.</translation>
    </message>
    <message>
        <source>The layer “%1” was changed or removed.</source>
        <translation>Die Ebene „%1“ wurde geändert oder entfernt.</translation>
    </message>
    <message>
        <source>The file is not a Keepsmith generator.</source>
        <translation>Die Datei ist kein Keepsmith-Generator.</translation>
    </message>
    <message>
        <source>The plugin was built for another release of Keepsmith, and must be built again.</source>
        <translation>Das Plugin wurde für eine andere Version von Keepsmith gebaut und muss neu gebaut werden.</translation>
    </message>
    <message>
        <source>In the species “%1”, “%2” must be at most “%3” (%4), got %5.</source>
        <translation>Bei der Art „%1“ darf „%2“ höchstens „%3“ (%4) sein, ist aber %5.</translation>
    </message>
    <message>
        <source>“factions” must contain at least one name, got “%1”.</source>
        <translation>„factions“ muss mindestens einen Namen enthalten, ist aber „%1“.</translation>
    </message>
    <message>
        <source>The rooms fit, but corridors cannot connect all of them. Reduce “count”, or increase the size.</source>
        <translation>Die Räume passen, aber Korridore können nicht alle verbinden. „count“ muss kleiner oder das Level größer sein.</translation>
    </message>
    <message>
        <source>No room with a mean size of %1x%2 fits in the free part of %3 cells.</source>
        <translation>Kein Raum mit der mittleren Größe %1x%2 passt in den freien Teil von %3 Zellen.</translation>
    </message>
    <message>
        <source>No cell of size %1 fits in the free part of the field.</source>
        <translation>Keine Zelle der Größe %1 passt in den freien Teil des Feldes.</translation>
    </message>
    <message>
        <source>“%1” must be at most %2 for a cell count of %3, got %4.</source>
        <translation>„%1“ darf bei einer Zellenzahl von %3 höchstens %2 sein, ist aber %4.</translation>
    </message>
    <message>
        <source>There is already a prefab named “%1”.</source>
        <translation>Es gibt bereits ein Prefab namens „%1“.</translation>
    </message>
    <message>
        <source>%1 must lie between the coordinates %2 and %3, got %4.</source>
        <translation>%1 muss zwischen den Koordinaten %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>tile must be set for the shape “%1”, got none.</source>
        <translation>tile muss für die Form „%1“ gesetzt sein, fehlt aber.</translation>
    </message>
    <message>
        <source>tile must be empty for the shape “%1”, got tile %2.</source>
        <translation>tile muss für die Form „%1“ leer sein, ist aber Kachel %2.</translation>
    </message>
    <message>
        <source>points must be empty for the shape “%1”, got a list of length %2.</source>
        <translation>points muss für die Form „%1“ leer sein, ist aber eine Liste der Länge %2.</translation>
    </message>
    <message>
        <source>points must have at least %1 items for the shape “%2”, got %3.</source>
        <translation>points muss für die Form „%2“ mindestens %1 Einträge haben, hat aber %3.</translation>
    </message>
    <message>
        <source>rotation must be a finite number, got %1.</source>
        <translation>rotation muss eine endliche Zahl sein, ist aber %1.</translation>
    </message>
    <message>
        <source>size must be between 0 × 0 and %1 × %1 cells, got %2 × %3.</source>
        <translation>size muss zwischen 0 × 0 und %1 × %1 Zellen liegen, ist aber %2 × %3.</translation>
    </message>
    <message>
        <source>shape must have at least 1 rectangle, got 0.</source>
        <translation>shape muss mindestens 1 Rechteck haben, hat aber 0.</translation>
    </message>
    <message>
        <source>route must have at least 2 cells, got %1.</source>
        <translation>route muss mindestens 2 Zellen haben, hat aber %1.</translation>
    </message>
    <message>
        <source>route[%1] must differ from the previous cell %2 in exactly one coordinate, got %3.</source>
        <translation>route[%1] muss sich von der vorigen Zelle %2 in genau einer Koordinate unterscheiden, ist aber %3.</translation>
    </message>
    <message>
        <source>layer must be the id of a layer of the level, got %1.</source>
        <translation>layer muss die ID einer Ebene des Levels sein, ist aber %1.</translation>
    </message>
    <message>
        <source>layer must be of the kind “objects”, got “%1” of the kind “%2”.</source>
        <translation>layer muss von der Art „objects“ sein, ist aber „%1“ von der Art „%2“.</translation>
    </message>
    <message>
        <source>%1 must be at least 1 × 1 cells, got %2.</source>
        <translation>%1 muss mindestens 1 × 1 Zellen groß sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 × %2 at %3</source>
        <translation>%1 × %2 bei %3</translation>
    </message>
    <message>
        <source>A room&apos;s width and height must be at most %1 cells, got %2 × %3.</source>
        <translation>Breite und Höhe eines Raums dürfen höchstens %1 Zellen betragen, sind aber %2 × %3.</translation>
    </message>
    <message>
        <source>The room would overlap %1.</source>
        <translation>Der Raum würde %1 überlappen.</translation>
    </message>
    <message>
        <source>Walls block every corridor route between %1 and %2.</source>
        <translation>Wände blockieren jeden Korridorverlauf zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Cannot move layer “%1” into “%2”, which is not a group.</source>
        <translation>Die Ebene „%1“ kann nicht in „%2“ verschoben werden, da dies keine Gruppe ist.</translation>
    </message>
    <message>
        <source>Cannot move group “%1” into “%2”: a group cannot contain itself.</source>
        <translation>Die Gruppe „%1“ kann nicht in „%2“ verschoben werden: Eine Gruppe kann sich nicht selbst enthalten.</translation>
    </message>
    <message>
        <source>The cell size must be at least 1 × 1 pixels, got %1 × %2.</source>
        <translation>Die Zellengröße muss mindestens 1 × 1 Pixel betragen, ist aber %1 × %2.</translation>
    </message>
    <message>
        <source>The grid projection maps a cell of %1 × %2 pixels to an area of 0.</source>
        <translation>Die Rasterprojektion bildet eine Zelle von %1 × %2 Pixeln auf die Fläche 0 ab.</translation>
    </message>
    <message>
        <source>Cell coordinates must be between %1 and %2, got %3.</source>
        <translation>Zellkoordinaten müssen zwischen %1 und %2 liegen, der Bereich ist aber %3.</translation>
    </message>
    <message>
        <source>Invalid object: %1</source>
        <translation>Ungültiges Objekt: %1</translation>
    </message>
    <message>
        <source>Cannot link object %1: it does not exist in level %2.</source>
        <translation>Objekt %1 kann nicht verbunden werden: Es existiert nicht in Level %2.</translation>
    </message>
    <message>
        <source>Cannot link object %1: its type must be “portal”, got “%2”.</source>
        <translation>Objekt %1 kann nicht verbunden werden: Sein Typ muss „portal“ sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>Cannot link portal %1 to itself.</source>
        <translation>Portal %1 kann nicht mit sich selbst verbunden werden.</translation>
    </message>
    <message>
        <source>There is no route for a road from cell %1 to cell %2.</source>
        <translation>Es gibt keinen Verlauf für eine Straße von Zelle %1 zu Zelle %2.</translation>
    </message>
    <message>
        <source>A link requires a layer of the kind “roads” or “plants”, got “%1” of the kind “%2”.</source>
        <translation>Eine Verbindung erfordert eine Ebene der Art „roads“ oder „plants“, „%1“ ist aber von der Art „%2“.</translation>
    </message>
    <message>
        <source>A link requires a road in both cells %1 and %2.</source>
        <translation>Eine Verbindung erfordert eine Straße in den beiden Zellen %1 und %2.</translation>
    </message>
    <message>
        <source>A link requires an edge set, and the Wang set “%1” is not one.</source>
        <translation>Eine Verbindung erfordert ein Kanten-Set, und das Wang-Set „%1“ ist keines.</translation>
    </message>
    <message>
        <source>A level&apos;s width and height must be between 1 and %1 cells, got %2 × %3.</source>
        <translation>Breite und Höhe eines Levels müssen zwischen 1 und %1 Zellen liegen, sind aber %2 × %3.</translation>
    </message>
    <message>
        <source>Invalid corridor: %1</source>
        <translation>Ungültiger Korridor: %1</translation>
    </message>
    <message>
        <source>A room&apos;s floor must have exactly one connected region, got %1.</source>
        <translation>Der Boden eines Raums muss genau einen zusammenhängenden Bereich haben, hat aber %1.</translation>
    </message>
    <message>
        <source>The tileset “%1” has no sheet image.</source>
        <translation>Der Kachelsatz „%1“ hat kein Gesamtbild.</translation>
    </message>
    <message>
        <source>The layout must fit in the sheet&apos;s %1 × %2 tiles, got %3.</source>
        <translation>Die Anordnung muss in die %1 × %2 Kacheln des Bildes passen, ist aber %3.</translation>
    </message>
    <message>
        <source>The composed tiles of “%1” require an image of %2 × %3 pixels, but the new size is %4 × %5.</source>
        <translation>Die zusammengesetzten Kacheln von „%1“ erfordern ein Bild von %2 × %3 Pixeln, die neue Größe ist aber %4 × %5.</translation>
    </message>
    <message>
        <source>The tile count of “%1” must be between 1 and %2, got %3 at the image&apos;s new size.</source>
        <translation>Die Kachelanzahl von „%1“ muss zwischen 1 und %2 liegen, ist bei der neuen Bildgröße aber %3.</translation>
    </message>
    <message>
        <source>The tile width and height must be even to compose quarter tiles, got %1 × %2.</source>
        <translation>Breite und Höhe der Kacheln müssen gerade sein, um Viertelkacheln zusammenzusetzen, sind aber %1 × %2.</translation>
    </message>
    <message>
        <source>With the composed tiles, the image would have %1 × %2 pixels. The maximum is %3 million pixels.</source>
        <translation>Mit den zusammengesetzten Kacheln hätte das Bild %1 × %2 Pixel. Das Maximum sind %3 Mio. Pixel.</translation>
    </message>
    <message>
        <source>With the composed tiles, the tile count would be %1. The maximum is %2.</source>
        <translation>Mit den zusammengesetzten Kacheln wäre die Kachelanzahl %1. Das Maximum ist %2.</translation>
    </message>
    <message>
        <source>a value of the type “%1”</source>
        <translation>ein Wert vom Typ „%1“</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged: the image cannot be decoded.</source>
        <translation>„%1“ im Archiv ist beschädigt: Das Bild kann nicht dekodiert werden.</translation>
    </message>
    <message>
        <source>id must be unique in the level, got %1 twice.</source>
        <translation>id muss im Level eindeutig sein, %1 kommt aber zweimal vor.</translation>
    </message>
    <message>
        <source>a list of at most %1 distinct names that are not built-in materials</source>
        <translation>eine Liste von höchstens %1 verschiedenen Namen ohne eingebaute Materialien</translation>
    </message>
    <message>
        <source>a list of non-negative whole numbers with the maxima [%1]</source>
        <translation>eine Liste nichtnegativer ganzer Zahlen mit den Höchstwerten [%1]</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged.</source>
        <translation>„%1“ im Archiv ist beschädigt.</translation>
    </message>
    <message>
        <source>A row must have an even length of at least 4, got %1.</source>
        <translation>Eine Zeile muss eine gerade Länge von mindestens 4 haben, hat aber %1.</translation>
    </message>
    <message>
        <source>A value index must be between 0 and %1, got %2.</source>
        <translation>Ein Wertindex muss zwischen 0 und %1 liegen, ist aber %2.</translation>
    </message>
    <message>
        <source>The archive contains no readable level.</source>
        <translation>Das Archiv enthält kein lesbares Level.</translation>
    </message>
    <message>
        <source>The archive is not a Keepsmith project: it has no %1.</source>
        <translation>Das Archiv ist kein Keepsmith-Projekt: %1 fehlt.</translation>
    </message>
    <message>
        <source>The archive is not a Keepsmith project: format must be “%1”, got “%2”.</source>
        <translation>Das Archiv ist kein Keepsmith-Projekt: format muss „%1“ sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>The project was saved by a newer Keepsmith in format %1. This version reads up to format %2.</source>
        <translation>Das Projekt wurde von einem neueren Keepsmith im Format %1 gespeichert. Diese Version liest bis Format %2.</translation>
    </message>
    <message>
        <source>%1: %2 must have at most %3 items, got %4.</source>
        <translation>%1: %2 darf höchstens %3 Einträge haben, hat aber %4.</translation>
    </message>
    <message>
        <source>%1: levels and prefabs must be distinct, got “%2” twice.</source>
        <translation>%1: levels und prefabs müssen verschieden sein, „%2“ kommt aber zweimal vor.</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged or missing.</source>
        <translation>„%1“ im Archiv ist beschädigt oder fehlt.</translation>
    </message>
    <message>
        <source>“%1” is missing from the archive.</source>
        <translation>„%1“ fehlt im Archiv.</translation>
    </message>
    <message>
        <source>The object is too large: %1×%2 cells.</source>
        <translation>Das Objekt ist zu groß: %1×%2 Zellen.</translation>
    </message>
    <message>
        <source>The object at cell %1, %2 extends more than %3 cells from the origin.</source>
        <translation>Das Objekt in Zelle %1, %2 reicht mehr als %3 Zellen über den Ursprung hinaus.</translation>
    </message>
    <message>
        <source>Corridor %1: %2</source>
        <translation>Gang %1: %2</translation>
    </message>
    <message>
        <source>Corridor %1 references room %2, which does not exist.</source>
        <translation>Korridor %1 verweist auf Raum %2, der nicht existiert.</translation>
    </message>
    <message>
        <source>Corridor %1 has no clear route between its rooms.</source>
        <translation>Korridor %1 hat keinen freien Verlauf zwischen seinen Räumen.</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>Raum %1: %2</translation>
    </message>
    <message>
        <source>a list of eight color indices from 0 to %1</source>
        <translation>eine Liste aus acht Farbindizes von 0 bis %1</translation>
    </message>
    <message>
        <source>A tileset can have at most %1 tiles, got %2.</source>
        <translation>Ein Kachelsatz kann höchstens %1 Kacheln haben, nicht %2.</translation>
    </message>
    <message>
        <source>With an extrusion of %1, the image of tileset “%2” would exceed the maximum of %3 million pixels.</source>
        <translation>Mit einer Extrusion von %1 würde das Bild des Kachelsatzes „%2“ das Maximum von %3 Mio. Pixeln überschreiten.</translation>
    </message>
    <message>
        <source>The map&apos;s layers have %1 million cells. The maximum for an export is %2 million.</source>
        <translation>Die Ebenen der Karte haben %1 Mio. Zellen. Das Maximum für einen Export sind %2 Mio.</translation>
    </message>
    <message>
        <source>The tileset has no tiles.</source>
        <translation>Der Kachelsatz enthält keine Kacheln.</translation>
    </message>
    <message>
        <source>A map can be at most %1 cells a side, got %2×%3.</source>
        <translation>Eine Karte kann höchstens %1 Zellen je Seite messen, nicht %2×%3.</translation>
    </message>
    <message>
        <source>The map has neither a %1 property nor the tileset of a built-in theme.</source>
        <translation>Die Karte hat weder eine Eigenschaft %1 noch den Kachelsatz eines mitgelieferten Themas.</translation>
    </message>
    <message>
        <source>The map was opened as plain tiles and objects, because its rooms cannot be restored. %1</source>
        <translation>Die Karte wurde als einfache Kacheln und Objekte geöffnet, weil sich ihre Räume nicht wiederherstellen lassen. %1</translation>
    </message>
    <message>
        <source>The file is not valid JSON. %1</source>
        <translation>Die Datei ist kein gültiges JSON. %1</translation>
    </message>
    <message>
        <source>The file is a tileset, not a map. Add it to a project with Level › Add Tileset.</source>
        <translation>Die Datei ist ein Kachelsatz, keine Karte. Mit „Level › Kachelsatz hinzufügen“ nehmen Sie ihn in ein Projekt auf.</translation>
    </message>
    <message>
        <source>The file is not a Tiled map.</source>
        <translation>Die Datei ist keine Tiled-Karte.</translation>
    </message>
    <message>
        <source>The file is not a Tiled tileset.</source>
        <translation>Die Datei ist kein Tiled-Kachelsatz.</translation>
    </message>
    <message>
        <source>The file is not a Tiled template.</source>
        <translation>Die Datei ist keine Tiled-Vorlage.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Only %1 of the layer&apos;s %2 by %3 tiles can be decoded.</source>
        <translation>Nur %1 der %2 × %3 Kacheln der Ebene lassen sich dekodieren.</translation>
    </message>
    <message>
        <source>The layer&apos;s data does not end after the expected %1 by %2 tiles.</source>
        <translation>Die Daten der Ebene enden nicht nach den erwarteten %1 × %2 Kacheln.</translation>
    </message>
    <message>
        <source>The file declares XML entities, which are not allowed in Tiled files.</source>
        <translation>Die Datei deklariert XML-Entitäten, die in Tiled-Dateien nicht erlaubt sind.</translation>
    </message>
    <message>
        <source>The file is not valid XML: %1.</source>
        <translation>Die Datei ist kein gültiges XML: %1.</translation>
    </message>
    <message>
        <source>The file already exists and is not a theme.</source>
        <translation>Die Datei existiert bereits und ist kein Thema.</translation>
    </message>
    <message>
        <source>The path is not a regular file.</source>
        <translation>Der Pfad ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>The file size must be at most %1 MB, got %L2 bytes.</source>
        <translation>Die Dateigröße darf höchstens %1 MB betragen, ist aber %L2 Byte.</translation>
    </message>
    <message>
        <source>The file is not an image in a supported format.</source>
        <translation>Die Datei ist kein Bild in einem unterstützten Format.</translation>
    </message>
    <message>
        <source>a list of whole numbers from %1 to %2</source>
        <translation>eine Liste ganzer Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>a list of length %1</source>
        <translation>eine Liste der Länge %1</translation>
    </message>
    <message>
        <source>The document exceeds the maximum of %1 million elements.</source>
        <translation>Das Dokument überschreitet das Maximum von %1 Mio. Elementen.</translation>
    </message>
    <message>
        <source>The layers exceed the maximum of %L1 million cells.</source>
        <translation>Die Ebenen überschreiten das Maximum von %L1 Mio. Zellen.</translation>
    </message>
    <message>
        <source>The images exceed the maximum of %1 million pixels.</source>
        <translation>Die Bilder überschreiten das Maximum von %1 Mio. Pixeln.</translation>
    </message>
    <message>
        <source>Nesting depth exceeds the maximum of %1.</source>
        <translation>Die Verschachtelungstiefe überschreitet das Maximum von %1.</translation>
    </message>
    <message>
        <source>The archive exceeds the maximum size of %1 MB.</source>
        <translation>Das Archiv überschreitet die maximale Größe von %1 MB.</translation>
    </message>
    <message>
        <source>The archive must have at most %L1 entries, got %L2.</source>
        <translation>Das Archiv darf höchstens %L1 Einträge haben, hat aber %L2.</translation>
    </message>
    <message>
        <source>The file is not a Keepsmith project, or is truncated.</source>
        <translation>Die Datei ist kein Keepsmith-Projekt oder ist unvollständig.</translation>
    </message>
    <message>
        <source>The archive&apos;s central directory is damaged.</source>
        <translation>Das zentrale Verzeichnis des Archivs ist beschädigt.</translation>
    </message>
    <message>
        <source>tileset must be one of %1, got “%2”.</source>
        <translation>tileset muss einer dieser Werte sein: %1, erhalten: „%2“.</translation>
    </message>
    <message>
        <source>The tileset “%1” has no tile %2.</source>
        <translation>Der Kachelsatz „%1“ hat keine Kachel %2.</translation>
    </message>
    <message>
        <source>At most %1 materials can share the corner set “%3”, got %2.</source>
        <translation>Höchstens %1 Materialien können das Ecken-Set „%3“ gemeinsam nutzen, erhalten: %2.</translation>
    </message>
    <message>
        <source>name must not be empty or “erased”.</source>
        <translation>name darf weder leer noch „erased“ sein.</translation>
    </message>
    <message>
        <source>Another material has the same name.</source>
        <translation>Ein anderes Material hat denselben Namen.</translation>
    </message>
    <message>
        <source>layer must be one of %1, got “%2”.</source>
        <translation>layer muss einer dieser Werte sein: %1, erhalten: „%2“.</translation>
    </message>
    <message>
        <source>A material without a Wang set needs at least one tile.</source>
        <translation>Ein Material ohne Wang-Set braucht mindestens eine Kachel.</translation>
    </message>
    <message>
        <source>The theme “%1” needs at least one tileset.</source>
        <translation>Das Thema „%1“ braucht mindestens einen Kachelsatz.</translation>
    </message>
    <message>
        <source>The theme “%1” uses the tileset “%2”, which does not exist.</source>
        <translation>Das Thema „%1“ verwendet den Kachelsatz „%2“, der nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>The number of materials in the theme “%3” must be at most %1, got %2.</source>
        <translation>Das Thema „%3“ darf höchstens %1 Materialien haben, hat aber %2.</translation>
    </message>
    <message>
        <source>Material “%1” of the theme “%2”: %3</source>
        <translation>Material „%1“ des Themas „%2“: %3</translation>
    </message>
    <message>
        <source>Marker “%1” of the theme “%2”: %3</source>
        <translation>Marker „%1“ des Themas „%2“: %3</translation>
    </message>
    <message>
        <source>A level can have at most %L1 agents, counting every wave, got at least %L2.</source>
        <translation>Ein Level kann höchstens %L1 Agenten haben (alle Wellen zusammen), erhalten: mindestens %L2.</translation>
    </message>
    <message>
        <source>The number of factions exceeds the maximum of %1.</source>
        <translation>Die Anzahl der Fraktionen überschreitet das Maximum von %1.</translation>
    </message>
    <message>
        <source>The object covers no walkable cell. Move it onto the floor.</source>
        <translation>Das Objekt bedeckt keine begehbare Zelle. Verschieben Sie es auf den Boden.</translation>
    </message>
    <message>
        <source>The spawner has %1 agents, but its room holds %2, at %3 per cell. Lower the count or enlarge the room.</source>
        <translation>Der Spawner hat %1 Agenten, sein Raum fasst aber nur %2, bei %3 je Zelle. Verringern Sie die Anzahl oder vergrößern Sie den Raum.</translation>
    </message>
    <message>
        <source>The level is too large to simulate. Its ground can occupy at most %L1 blocks of %2 × %2 cells, got %L3.</source>
        <translation>Das Level ist zu groß für die Simulation. Sein Untergrund darf höchstens %L1 Blöcke zu %2 × %2 Zellen belegen, erhalten: %L3.</translation>
    </message>
    <message>
        <source>colour must be a colour such as #ff8800, got “%1”.</source>
        <translation>colour muss eine Farbe wie #ff8800 sein, erhalten: „%1“.</translation>
    </message>
    <message>
        <source>The number of factions since the simulation began exceeds the maximum of %1. Reset the simulation.</source>
        <translation>Die Anzahl der Fraktionen seit Beginn der Simulation überschreitet das Maximum von %1. Setzen Sie die Simulation zurück.</translation>
    </message>
    <message>
        <source>The number of agents since the simulation began exceeds the maximum of %L1. Reset the simulation.</source>
        <translation>Die Anzahl der Agenten seit Beginn der Simulation überschreitet das Maximum von %L1. Setzen Sie die Simulation zurück.</translation>
    </message>
    <message>
        <source>The theme “%1” of level “%2” is missing. Available themes: %3.</source>
        <translation>Das Thema „%1“ des Levels „%2“ fehlt. Verfügbar: %3.</translation>
    </message>
    <message>
        <source>route must end on the floor of room %1 (%2), got cell %3.</source>
        <translation>route muss auf dem Boden von Raum %1 (%2) enden, endet aber in Zelle %3.</translation>
    </message>
    <message>
        <source>route must end on the first floor cell inside the wall of room %1, got cell %2.</source>
        <translation>route muss auf der ersten Bodenzelle hinter der Wand von Raum %1 enden, endet aber in Zelle %2.</translation>
    </message>
    <message>
        <source>route must not cross a main room or its wall except at its two ends, got %1.</source>
        <translation>route darf einen Hauptraum oder dessen Wand nur an den beiden Enden kreuzen, ist aber %1.</translation>
    </message>
    <message>
        <source>Level “%1”: %2</source>
        <translation>Level „%1“: %2</translation>
    </message>
    <message>
        <source>Level “%1”, layer %2: %3</source>
        <translation>Level „%1“, Ebene %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, generator run %2: %3</source>
        <translation>Level „%1“, Generatorlauf %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, room %2: %3</source>
        <translation>Level „%1“, Raum %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, corridor %2: %3</source>
        <translation>Level „%1“, Korridor %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, object %2: %3</source>
        <translation>Level „%1“, Objekt %2: %3</translation>
    </message>
    <message>
        <source>layers must have at most %1 items, got %2.</source>
        <translation>layers darf höchstens %1 Einträge haben, hat aber %2.</translation>
    </message>
    <message>
        <source>layers must have at least 1 layer of the kind “%1”, got 0.</source>
        <translation>layers muss mindestens 1 Ebene der Art „%1“ haben, hat aber 0.</translation>
    </message>
    <message>
        <source>layers must have exactly 1 layer of the kind “%1”, got %2.</source>
        <translation>layers muss genau 1 Ebene der Art „%1“ haben, hat aber %2.</translation>
    </message>
    <message>
        <source>map.tilesets must have tileset indices from 0 to %1, got %2.</source>
        <translation>map.tilesets muss Kachelsatzindizes von 0 bis %1 haben, hat aber %2.</translation>
    </message>
    <message>
        <source>group must be 0 or the id of an enclosing group layer (%1), got %2.</source>
        <translation>group muss 0 oder die ID einer umschließenden Gruppenebene sein (%1), ist aber %2.</translation>
    </message>
    <message>
        <source>paint on layer %1 must have at least 1 cell, got 0.</source>
        <translation>paint auf Ebene %1 muss mindestens 1 Zelle haben, hat aber 0.</translation>
    </message>
    <message>
        <source>paint on layer %1 must lie within the room and its ring (%2), got %3.</source>
        <translation>paint auf Ebene %1 muss im Raum und seinem Ring (%2) liegen, ist aber %3.</translation>
    </message>
    <message>
        <source>from.room and to.room must differ, got %1 for both.</source>
        <translation>from.room und to.room müssen verschieden sein, sind aber beide %1.</translation>
    </message>
    <message>
        <source>position + size must intersect room %1 or its ring (%2), got %3.</source>
        <translation>position + size muss Raum %1 oder seinen Ring (%2) schneiden, ist aber %3.</translation>
    </message>
    <message>
        <source>id must be between 1 and lastId (%1), got %2.</source>
        <translation>id muss zwischen 1 und lastId (%1) liegen, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 must be 0 or the id of a generator run of the level, got %2.</source>
        <translation>%1 muss 0 oder die ID eines Generatorlaufs des Levels sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1 must be the id of a room of the level, got %2.</source>
        <translation>%1 muss die ID eines Raums des Levels sein, ist aber %2.</translation>
    </message>
    <message>
        <source>paint.layer must be the id of a layer of the level, got %1.</source>
        <translation>paint.layer muss die ID einer Ebene des Levels sein, ist aber %1.</translation>
    </message>
    <message>
        <source>%1 at %2 must have a material index from 0 to %3, got %4.</source>
        <translation>%1 bei %2 muss einen Materialindex von 0 bis %3 haben, hat aber %4.</translation>
    </message>
    <message>
        <source>%1 at %2 must have a tileset index from 0 to %3, got %4.</source>
        <translation>%1 bei %2 muss einen Kachelsatzindex von 0 bis %3 haben, hat aber %4.</translation>
    </message>
    <message>
        <source>JSON does not store the types of class members, such as file, color or float. Export as TMX to keep them.</source>
        <translation>JSON speichert die Typen von Klassenmitgliedern wie file, color oder float nicht. Beim Export als TMX bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>The tileset “%1” is now embedded in the map, because its tile ids changed and “%2” has data for the old ids.</source>
        <translation>Der Kachelsatz „%1“ ist jetzt in die Karte eingebettet, weil sich seine Kachel-IDs geändert haben und „%2“ Daten für die alten IDs enthält.</translation>
    </message>
    <message>
        <source>Invalid spawner: %1</source>
        <translation>Ungültiger Spawner: %1</translation>
    </message>
    <message>
        <source>an object with one of the keys %1</source>
        <translation>ein Objekt mit einem der Schlüssel %1</translation>
    </message>
    <message>
        <source>The number of items in %1 must be at most %2, got %3.</source>
        <translation>%1 darf höchstens %2 Einträge haben, hat aber %3.</translation>
    </message>
    <message>
        <source>a type other than list</source>
        <translation>ein anderer Typ als list</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ActionList</name>
    <message>
        <source>Search actions</source>
        <translation>Aktionen suchen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Click an action, then press its new shortcut.</source>
        <translation>Aktion anklicken, dann das neue Tastenkürzel drücken.</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>Bei „%1“ entfernt.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Autosaver</name>
    <message>
        <source>Unsaved work cannot be kept for recovery. %1</source>
        <translation>Ungespeicherte Arbeit kann nicht zur Wiederherstellung gesichert werden. %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::BackgroundValidator</name>
    <message>
        <source>The checks could not run. %1</source>
        <translation>Die Prüfungen konnten nicht ausgeführt werden. %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::BalanceViewModel</name>
    <message>
        <source>Seeds must be between 1 and %L1 and seconds between 1 and %L2, got %L3 and %L4.</source>
        <translation>Die Zahl der Seeds muss zwischen 1 und %L1 liegen und die der Sekunden zwischen 1 und %L2, erhalten: %L3 und %L4.</translation>
    </message>
    <message>
        <source>Plays the level once for each seed, and counts how often each faction is left standing with no foe in reach.</source>
        <translation>Simuliert das Level einmal je Seed und zählt, wie oft jede Fraktion ohne erreichbaren Gegner übrig bleibt.</translation>
    </message>
    <message>
        <source>wins %L2%, mean left %L1</source>
        <translation>%L2 % Siege, Ø %L1 übrig</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Level has changed</source>
        <translation>Level wurde geändert</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Canvas</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Generate, draw a room, or paint</source>
        <translation>Generieren, einen Raum zeichnen oder malen</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ConsolePanel</name>
    <message>
        <source>Console output</source>
        <translation>Konsolenausgabe</translation>
    </message>
    <message>
        <source>JavaScript, in cells. Try: %1</source>
        <translation>JavaScript, in Zellen. Beispiel: %1</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Enter runs. Shift+Enter starts a new line.</source>
        <translation>Die Eingabetaste führt aus. Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run Script File…</source>
        <translation>Skriptdatei ausführen…</translation>
    </message>
    <message>
        <source>Run script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>Skripte (*.js)</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::DocumentFile</name>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The project is saved, but “%1” is not exported again, because another program has changed it. Export replaces it.</source>
        <translation>Das Projekt ist gespeichert, aber „%1“ wurde nicht erneut exportiert, weil ein anderes Programm die Datei geändert hat. „Exportieren“ ersetzt sie.</translation>
    </message>
    <message>
        <source>An export cannot replace the open file.</source>
        <translation>Ein Export kann die geöffnete Datei nicht ersetzen.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>Bei jedem &amp;Speichern erneut exportieren</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled-Karte (TMX)</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Tiled-Karte (JSON)</translation>
    </message>
    <message>
        <source>Lua for LÖVE</source>
        <translation>Lua für LÖVE</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Bild (PNG)</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>Nur „%1“</translation>
    </message>
    <message>
        <source>All, each in its own map, with a .world file</source>
        <translation>Alle, je als eigene Karte, mit .world-Datei</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Levels</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Default (CSV)</source>
        <translation>Standard (CSV)</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>XML elements</source>
        <translation>XML-Elemente</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>Base64, zlib</source>
        <translation>Base64, zlib</translation>
    </message>
    <message>
        <source>Base64, gzip</source>
        <translation>Base64, gzip</translation>
    </message>
    <message>
        <source>Base64, Zstandard</source>
        <translation>Base64, Zstandard</translation>
    </message>
    <message>
        <source>Default (embedded)</source>
        <translation>Standard (eingebettet)</translation>
    </message>
    <message>
        <source>Embedded in the map</source>
        <translation>In die Karte eingebettet</translation>
    </message>
    <message>
        <source>In files of their own</source>
        <translation>In eigenen Dateien</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Merged rectangles</source>
        <translation>Vereinte Rechtecke</translation>
    </message>
    <message>
        <source>Merged polygons</source>
        <translation>Vereinte Polygone</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>K&amp;odierung</translation>
    </message>
    <message>
        <source>Every engine reads CSV. Compressed maps are much smaller.</source>
        <translation>CSV liest jede Engine. Komprimierte Karten sind viel kleiner.</translation>
    </message>
    <message>
        <source>&amp;Tilesets</source>
        <translation>&amp;Kachelsätze</translation>
    </message>
    <message>
        <source>Phaser and LÖVE read only embedded tilesets.</source>
        <translation>Phaser und LÖVE lesen nur eingebettete Kachelsätze.</translation>
    </message>
    <message>
        <source>E&amp;xtrude tiles</source>
        <translation>E&amp;xtrudieren</translation>
    </message>
    <message>
        <source>Repeats each tile&apos;s edge outwards, so that no seams show when an engine scales.</source>
        <translation>Wiederholt den Rand jeder Kachel nach außen, damit beim Skalieren in einer Engine keine Nähte entstehen.</translation>
    </message>
    <message>
        <source>&amp;Collision shapes</source>
        <translation>Koll&amp;isionsformen</translation>
    </message>
    <message>
        <source>Adds an object layer that covers the solid cells with few shapes.</source>
        <translation>Fügt eine Objektebene hinzu, die die massiven Zellen mit wenigen Formen abdeckt.</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Tiled-Karte (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj *.json)</source>
        <translation>Tiled-JSON-Karte (*.tmj *.json)</translation>
    </message>
    <message>
        <source>Lua for LÖVE (*.lua)</source>
        <translation>Lua für LÖVE (*.lua)</translation>
    </message>
    <message>
        <source>All levels (*.world)</source>
        <translation>Alle Levels (*.world)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Writes %1, with the images in the same folder.</source>
        <translation>Schreibt %1, mit den Bildern im selben Ordner.</translation>
    </message>
    <message>
        <source>Writes %1, a picture of the visible layers.</source>
        <translation>Schreibt %1, ein Bild der sichtbaren Ebenen.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Es gibt keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>The file name must not be empty.</source>
        <translation>Der Dateiname darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Exporting to “%1” would replace the file that you are editing. Choose another name.</source>
        <translation>Der Export nach „%1“ würde die Datei ersetzen, die Sie gerade bearbeiten. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GalleryViewModel</name>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seed(s) match.</source>
        <translation>
            <numerusform>Treffer: %1 von %n Seed.</numerusform>
            <numerusform>Treffer: %1 von %n Seeds.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point to preview, and click to use.</source>
        <translation>Zeigen für Vorschau, klicken zum Übernehmen.</translation>
    </message>
    <message>
        <source>No seed has met these bounds. Widen them, or try the next seeds.</source>
        <translation>Kein Seed liegt in diesen Grenzen. Erweitern Sie sie oder versuchen Sie die nächsten Seeds.</translation>
    </message>
    <message>
        <source>%1 found; %2% of the seeds tried…</source>
        <translation>%1 gefunden; %2 % der Seeds geprüft…</translation>
    </message>
    <message>
        <source>%1 of %2…</source>
        <translation>%1 von %2…</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Seed %1: %2</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GeneratorPanel</name>
    <message>
        <source>Add to the level</source>
        <translation>Level ergänzen</translation>
    </message>
    <message>
        <source>Make a layout</source>
        <translation>Grundriss erzeugen</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>New Script Generator</source>
        <translation>Neuer Skriptgenerator</translation>
    </message>
    <message>
        <source>Open Generators Folder</source>
        <translation>Generatorordner öffnen</translation>
    </message>
    <message>
        <source>Save as Recipe</source>
        <translation>Als Rezept speichern</translation>
    </message>
    <message>
        <source>The name under which the menu lists this recipe:</source>
        <translation>Name, unter dem das Rezept im Menü erscheint:</translation>
    </message>
    <message>
        <source>You have a recipe of that name. Replace it?</source>
        <translation>Sie haben bereits ein Rezept dieses Namens. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GeneratorViewModel</name>
    <message>
        <source>No generator is installed.</source>
        <translation>Es ist kein Generator installiert.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, got “%2”.</source>
        <translation>Der Seed muss eine ganze Zahl von 0 bis %1 sein, erhalten: „%2“.</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (Seed %2)</translation>
    </message>
    <message>
        <source>Edit %1. It is read again each time you save it.</source>
        <translation>Bearbeiten Sie %1. Die Datei wird nach jedem Speichern neu gelesen.</translation>
    </message>
    <message>
        <source>Only the selected %1 × %2 cells.</source>
        <translation>Nur die ausgewählten %1 × %2 Zellen.</translation>
    </message>
    <message numerus="yes">
        <source>Keeps %n locked room(s) and all hand work.</source>
        <translation>
            <numerusform>Behält %n gesperrten Raum und alle Handarbeit.</numerusform>
            <numerusform>Behält %n gesperrte Räume und alle Handarbeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rooms that you edit or lock are kept.</source>
        <translation>Bearbeitete oder gesperrte Räume bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::LayersPanel</name>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Tile Layer</source>
        <translation>Kachelebene</translation>
    </message>
    <message>
        <source>Object Layer</source>
        <translation>Objektebene</translation>
    </message>
    <message>
        <source>Image Layer…</source>
        <translation>Bildebene…</translation>
    </message>
    <message>
        <source>Road Layer</source>
        <translation>Straßenebene</translation>
    </message>
    <message>
        <source>Plant Layer</source>
        <translation>Pflanzenebene</translation>
    </message>
    <message>
        <source>Group Layer</source>
        <translation>Ebene gruppieren</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Ebene anheben</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Ebene absenken</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Change opacity</source>
        <translation>Deckkraft ändern</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Group layer</source>
        <translation>Ebene gruppieren</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Ebene entsperren</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::LevelsPanel</name>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>Level hinzufügen</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MainWindow</name>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MaterialForm</name>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>A material with a corner set reaches into neighbours of lower priority.</source>
        <translation>Ein Material mit Ecken-Set ragt in Nachbarn niedrigerer Priorität hinein.</translation>
    </message>
    <message>
        <source>Material&apos;s tiles</source>
        <translation>Kacheln des Materials</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Drawn with</source>
        <translation>Gezeichnet mit</translation>
    </message>
    <message>
        <source>Surrounded by</source>
        <translation>Umgeben von</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>Einzelkacheln</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Click a tile to use it. Ctrl+click adds variants.</source>
        <translation>Ein Klick wählt eine Kachel. Strg+Klick fügt Varianten hinzu.</translation>
    </message>
    <message>
        <source>Click the tile for a cell that joins nothing, if there is one.</source>
        <translation>Falls vorhanden, die Kachel für eine Zelle ohne Anschluss anklicken.</translation>
    </message>
    <message>
        <source>The set&apos;s labels choose all of its tiles.</source>
        <translation>Die Markierungen des Sets bestimmen alle Kacheln.</translation>
    </message>
    <message>
        <source>Solid: it cannot be walked on</source>
        <translation>Massiv: nicht begehbar</translation>
    </message>
    <message>
        <source>Walled: walls appear around it</source>
        <translation>Ummauert: ringsum entstehen Wände</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MaterialsPanel</name>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Thema: %1</translation>
    </message>
    <message>
        <source>Shows or hides the materials that rooms and generators build with.</source>
        <translation>Blendet die Materialien ein oder aus, mit denen Räume und Generatoren bauen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (lacks %n pattern(s))</source>
        <translation>
            <numerusform>%1 (%n Muster fehlt)</numerusform>
            <numerusform>%1 (%n Muster fehlen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to see the set&apos;s labels, and any patterns that it lacks.</source>
        <translation>Ein Klick zeigt die Markierungen des Sets und fehlende Muster.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::PrefabsPanel</name>
    <message>
        <source>Select a room and press + to keep it, with all that it holds. Then click it here to place copies.</source>
        <translation>Wählen Sie einen Raum aus und drücken Sie +, um ihn samt Inhalt abzulegen. Klicken Sie ihn dann hier an, um Kopien zu platzieren.</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Keep Selection as Prefab</source>
        <translation>Auswahl als Prefab ablegen</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>Prefab löschen</translation>
    </message>
    <message>
        <source>Delete prefab</source>
        <translation>Prefab löschen</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Keep prefab</source>
        <translation>Prefab ablegen</translation>
    </message>
    <message>
        <source>Rename prefab</source>
        <translation>Prefab umbenennen</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1, cell %2, %3</source>
        <translation>%1, Zelle %2, %3</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>No problems. Every floor can be reached, and every door opened.</source>
        <translation>Keine Probleme. Jeder Boden ist erreichbar, jede Tür lässt sich öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiteres.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Locate file</source>
        <translation>Datei suchen</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ProjectController</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Projects and Tiled maps (*.keepsmith *.tmx *.tmj *.json)</source>
        <translation>Projekte und Tiled-Karten (*.keepsmith *.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>Keepsmith projects (*.keepsmith)</source>
        <translation>Keepsmith-Projekte (*.keepsmith)</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation>Tiled-Karten (*.tmx *.tmj *.json *.xml)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 is open in another Keepsmith too</source>
        <translation>%1 ist auch in einem anderen Keepsmith geöffnet</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, seit die Datei hier geöffnet oder gespeichert wurde. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keepsmith project (*.keepsmith)</source>
        <translation>Keepsmith-Projekt (*.keepsmith)</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Tiled-Karte (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj *.json)</source>
        <translation>Tiled-JSON-Karte (*.tmj *.json)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as Project</source>
        <translation>Als Projekt speichern</translation>
    </message>
    <message>
        <source>“%1” has been changed since it was exported. Replacing it loses those changes.</source>
        <translation>„%1“ wurde seit dem Export geändert. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Save the changes to “%1” before closing it?</source>
        <translation>Änderungen an „%1“ vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>“%1” is open in another Keepsmith, which may have changes of its own to save.</source>
        <translation>„%1“ ist in einem anderen Keepsmith geöffnet, das eigene ungespeicherte Änderungen haben kann.</translation>
    </message>
    <message>
        <source>The file is open in another tab. Close that tab first.</source>
        <translation>Die Datei ist in einem anderen Tab geöffnet. Schließen Sie diesen zuerst.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::PropertyForm</name>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>There are no others yet</source>
        <translation>Es gibt noch keine anderen</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Problem with %1</source>
        <translation>Problem mit %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::RecipeStepForm</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::RecoveryController</name>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Keepsmith was stopped before this work was saved:</source>
        <translation>Keepsmith wurde beendet, bevor diese Arbeit gespeichert war:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Später fragen</translation>
    </message>
    <message>
        <source>All that it holds can still be read.</source>
        <translation>Der gesamte Inhalt ist noch lesbar.</translation>
    </message>
    <message>
        <source>The rest can be read, without these:</source>
        <translation>Der Rest ist lesbar, bis auf Folgendes:</translation>
    </message>
    <message>
        <source>A copy opens, and the file stays as it is.</source>
        <translation>Es wird eine Kopie geöffnet; die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Open What Is Left</source>
        <translation>Rest öffnen</translation>
    </message>
    <message>
        <source>Saved Versions…</source>
        <translation>Gespeicherte Versionen…</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (gerettet)</translation>
    </message>
    <message>
        <source>Saved Versions</source>
        <translation>Gespeicherte Versionen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open as Copy</source>
        <translation>Als Kopie öffnen</translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps one.</source>
        <translation>Es gibt noch keine. Jedes Speichern legt eine an.</translation>
    </message>
    <message>
        <source>The last saves of %1, the newest first. To go back to one, open it and save it over the file.</source>
        <translation>Die letzten Versionen von %1, die neueste zuerst. Um zu einer zurückzukehren, öffnen Sie sie und überschreiben Sie damit die Datei.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::SimulationViewModel</name>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Surveying the level…</source>
        <translation>Level wird vermessen…</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::StampPicker</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TerrainList</name>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>New Set</source>
        <translation>Neues Set</translation>
    </message>
    <message>
        <source>Add a Colour to the Set</source>
        <translation>Farbe zum Set hinzufügen</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>Terrain entfernen</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>Zum Ändern auf einen Namen doppelklicken.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Missing patterns</source>
        <translation>Fehlende Muster</translation>
    </message>
    <message>
        <source>Where one of these is needed, the nearest tile stands in.</source>
        <translation>Wo eines davon gebraucht wird, springt die ähnlichste Kachel ein.</translation>
    </message>
    <message>
        <source>Without labels, tiles can still be stamped.</source>
        <translation>Auch ohne Markierungen lassen sich Kacheln stempeln.</translation>
    </message>
    <message>
        <source>The set has every pattern.</source>
        <translation>Das Set hat alle Muster.</translation>
    </message>
    <message numerus="yes">
        <source>The set lacks %n pattern(s):</source>
        <translation>
            <numerusform>Dem Set fehlt %n Muster:</numerusform>
            <numerusform>Dem Set fehlen %n Muster:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ThemeDialog</name>
    <message>
        <source>Background…</source>
        <translation>Hintergrund…</translation>
    </message>
    <message>
        <source>Edit Theme</source>
        <translation>Thema bearbeiten</translation>
    </message>
    <message>
        <source>Theme&apos;s name</source>
        <translation>Name des Themas</translation>
    </message>
    <message>
        <source>This is a copy. The built-in theme stays as it is.</source>
        <translation>Dies ist eine Kopie. Das mitgelieferte Thema bleibt unverändert.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Save to File…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>“%1” is a built-in theme. Choose another name.</source>
        <translation>„%1“ ist ein mitgeliefertes Thema. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Edit theme</source>
        <translation>Thema bearbeiten</translation>
    </message>
    <message>
        <source>Theme&apos;s materials</source>
        <translation>Materialien des Themas</translation>
    </message>
    <message>
        <source>Add Material…</source>
        <translation>Material hinzufügen…</translation>
    </message>
    <message>
        <source>Remove Material</source>
        <translation>Material entfernen</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>Material hinzufügen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>The theme already has a material “%1”.</source>
        <translation>Das Thema hat bereits ein Material „%1“.</translation>
    </message>
    <message>
        <source>Save Theme</source>
        <translation>Thema speichern</translation>
    </message>
    <message>
        <source>Themes (*.json)</source>
        <translation>Themen (*.json)</translation>
    </message>
    <message>
        <source>Saved “%1”, with its tilesets and images beside it.</source>
        <translation>„%1“ wurde gespeichert, Kachelsätze und Bilder liegen daneben.</translation>
    </message>
    <message>
        <source>Load Theme</source>
        <translation>Thema laden</translation>
    </message>
    <message>
        <source>Load theme</source>
        <translation>Thema laden</translation>
    </message>
    <message>
        <source>The theme name must not be empty.</source>
        <translation>Der Name des Themas darf nicht leer sein.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TilesPanel</name>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Kleinere Kacheln</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Größere Kacheln</translation>
    </message>
    <message>
        <source>Label Terrains…</source>
        <translation>Terrains markieren…</translation>
    </message>
    <message>
        <source>Add Tileset…</source>
        <translation>Kachelsatz hinzufügen…</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Images and Tiled tilesets (%1)</source>
        <translation>Bilder und Tiled-Kachelsätze (%1)</translation>
    </message>
    <message>
        <source>“%1” has no tiles to label.</source>
        <translation>„%1“ hat keine Kacheln zum Markieren.</translation>
    </message>
    <message>
        <source>Label terrains</source>
        <translation>Terrains markieren</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>The tile count must be between 1 and %1, got %2.</source>
        <translation>Die Anzahl der Kacheln muss zwischen 1 und %1 liegen, ist aber %2.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TilesetDialog</name>
    <message>
        <source>Add Tileset “%1”</source>
        <translation>Kachelsatz „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Terrains of “%1”</source>
        <translation>Terrains von „%1“</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Isometric tiles</source>
        <translation>Isometrische Kacheln</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>A block, in the layout that fits</source>
        <translation>Block, in passender Anordnung</translation>
    </message>
    <message>
        <source>Tile by tile: edges</source>
        <translation>Je Kachel: Kanten</translation>
    </message>
    <message>
        <source>Tile by tile: corners</source>
        <translation>Je Kachel: Ecken</translation>
    </message>
    <message>
        <source>Tile by tile: edges and corners</source>
        <translation>Je Kachel: Kanten und Ecken</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Kleinere Kacheln</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Größere Kacheln</translation>
    </message>
    <message>
        <source>Click or drag over the parts of tiles where the terrain is. Click again, or right-click, to take a label away.</source>
        <translation>Auf die Kachelteile mit dem Terrain klicken oder darüberziehen. Ein erneuter Klick oder Rechtsklick entfernt die Markierung.</translation>
    </message>
    <message>
        <source>Click the top left tile of a block of roads or terrain.</source>
        <translation>Die linke obere Kachel eines Straßen- oder Terrainblocks anklicken.</translation>
    </message>
    <message>
        <source>Check the sample on the right. For another terrain, click the top left tile of its block.</source>
        <translation>Die Vorschau rechts prüfen. Für ein weiteres Terrain die linke obere Kachel seines Blocks anklicken.</translation>
    </message>
    <message>
        <source>No common layout was recognised there. Choose one above, or label tile by tile.</source>
        <translation>Dort wurde keine übliche Anordnung erkannt. Oben eine wählen oder Kachel für Kachel markieren.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TilesetView</name>
    <message>
        <source>The tileset&apos;s file is missing. Locate it in the Problems panel.</source>
        <translation>Die Datei des Kachelsatzes fehlt. Sie lässt sich unter „Probleme“ suchen.</translation>
    </message>
    <message>
        <source>The tileset has no tiles.</source>
        <translation>Der Kachelsatz enthält keine Kacheln.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TimelineViewModel</name>
    <message>
        <source>Play shows, stage by stage, how the seed in the Generate panel is made.</source>
        <translation>„Abspielen“ zeigt Phase für Phase, wie der Seed im Panel „Generieren“ entsteht.</translation>
    </message>
    <message>
        <source>Making the stages…</source>
        <translation>Phasen werden erzeugt…</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ToolOptionsBar</name>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>Achteck</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>Neuer Raum</translation>
    </message>
    <message>
        <source>Add to room</source>
        <translation>Raum erweitern</translation>
    </message>
    <message>
        <source>Cut from room</source>
        <translation>Raum beschneiden</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Random: scatter plants, and mix a stamp&apos;s tiles</source>
        <translation>Zufall: Pflanzen streuen und Stempelkacheln mischen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Polylinie</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::WangLabelView</name>
    <message>
        <source>Labels</source>
        <translation>Markierungen</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Workbench</name>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
</context>
<context>
    <name>lair</name>
    <message>
        <source>Cave lair</source>
        <translation>Monsterhöhle</translation>
    </message>
    <message>
        <source>Caves, then keys, monsters and treasure, then mushrooms.</source>
        <translation>Höhlen, dann Schlüssel, Monster und Schätze, dann Pilze.</translation>
    </message>
</context>
<context>
    <name>maze</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>A maze with one way between any two places, written in JavaScript. Copy it to write your own.</source>
        <translation>Ein Labyrinth mit genau einem Weg zwischen je zwei Orten, in JavaScript geschrieben. Kopieren Sie es als Vorlage für Eigenes.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>In Zellen.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Path width</source>
        <translation>Wegbreite</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>The share of dead ends that are broken through.</source>
        <translation>Anteil der Sackgassen, die durchbrochen werden.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>What the paths are made of.</source>
        <translation>Woraus die Wege bestehen.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Eng</translation>
    </message>
    <message>
        <source>Braided</source>
        <translation>Verflochten</translation>
    </message>
</context>
<context>
    <name>populate</name>
    <message>
        <source>Populate</source>
        <translation>Bevölkern</translation>
    </message>
    <message>
        <source>Monsters, spawners and treasure that grow with the distance from the start, and keys and locked doors that can be solved in order.</source>
        <translation>Monster, Spawner und Schätze, die mit der Entfernung vom Start zunehmen, sowie Schlüssel und verschlossene Türen, die sich der Reihe nach lösen lassen.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Each has a level that rises with the distance.</source>
        <translation>Jedes hat eine Stufe, die mit der Entfernung steigt.</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Spawner</translation>
    </message>
    <message>
        <source>Each takes 3 by 3 cells of free floor.</source>
        <translation>Jeder braucht 3 × 3 Zellen freien Boden.</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schätze</translation>
    </message>
    <message>
        <source>It favours corners, and its value rises with the distance.</source>
        <translation>Sie liegen bevorzugt in Ecken, und ihr Wert steigt mit der Entfernung.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Each opens the next stretch of the way to the exit.</source>
        <translation>Jeder öffnet den nächsten Abschnitt des Wegs zum Ausgang.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>With 0, things lie evenly. With 1, most lie far from the start.</source>
        <translation>Bei 0 ist alles gleichmäßig verteilt. Bei 1 liegt das meiste weit vom Start.</translation>
    </message>
    <message>
        <source>Safe distance</source>
        <translation>Schutzabstand</translation>
    </message>
    <message>
        <source>No monster or spawner is fewer steps from the start.</source>
        <translation>Kein Monster und kein Spawner ist weniger Schritte vom Start entfernt.</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>That of the farthest monsters.</source>
        <translation>Die Stufe der entferntesten Monster.</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Fraktionen</translation>
    </message>
    <message>
        <source>The spawners’, from the nearest to the farthest, parted by commas.</source>
        <translation>Die Fraktionen der Spawner, vom nächsten zum entferntesten, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Largest crowd</source>
        <translation>Größte Gruppe</translation>
    </message>
    <message>
        <source>The count of the farthest spawners. The nearest have a third of it.</source>
        <translation>Die Agentenzahl der entferntesten Spawner. Die nächsten haben ein Drittel davon.</translation>
    </message>
    <message>
        <source>Widest door</source>
        <translation>Breiteste Tür</translation>
    </message>
    <message>
        <source>In caves and other places without rooms, a door is built where the way is no wider.</source>
        <translation>In Höhlen und an anderen Orten ohne Räume entsteht eine Tür dort, wo der Weg nicht breiter ist.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Tödlich</translation>
    </message>
    <message>
        <source>No locks</source>
        <translation>Ohne Schlösser</translation>
    </message>
</context>
<context>
    <name>roads</name>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>A network between towns or rooms that takes the cheapest ground and shares the roads that are there.</source>
        <translation>Ein Netz zwischen Städten oder Räumen, das den günstigsten Untergrund nimmt und vorhandene Straßen mitbenutzt.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>What the roads join.</source>
        <translation>Was die Straßen verbinden.</translation>
    </message>
    <message>
        <source>Sites and rooms</source>
        <translation>Orte und Räume</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>What they are made of.</source>
        <translation>Woraus sie bestehen.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>The share of the spare connections that are built too.</source>
        <translation>Anteil der übrigen Verbindungen, die ebenfalls gebaut werden.</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>Kurvigkeit</translation>
    </message>
    <message>
        <source>How far roads stray around hills that cannot be seen.</source>
        <translation>Wie weit Straßen unsichtbaren Hügeln ausweichen.</translation>
    </message>
    <message>
        <source>Cost on a road</source>
        <translation>Straßenkosten</translation>
    </message>
    <message>
        <source>As a share of the cost on plain ground. The lower, the more roads merge.</source>
        <translation>Als Anteil der Kosten auf normalem Untergrund. Je niedriger, desto mehr laufen Straßen zusammen.</translation>
    </message>
    <message>
        <source>Cost of a bend</source>
        <translation>Kurvenkosten</translation>
    </message>
    <message>
        <source>In cells of plain ground.</source>
        <translation>In Zellen normalen Untergrunds.</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>As multiples of plain ground. Water and generated trees are crossed only if they are listed.</source>
        <translation>Als Vielfache des normalen Untergrunds. Wasser und generierte Bäume werden nur gequert, wenn sie aufgeführt sind.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Ground or a plant.</source>
        <translation>Untergrund oder eine Pflanze.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>For each cell.</source>
        <translation>Je Zelle.</translation>
    </message>
    <message>
        <source>Highways</source>
        <translation>Fernstraßen</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Trampelpfade</translation>
    </message>
    <message>
        <source>No bridges</source>
        <translation>Ohne Brücken</translation>
    </message>
</context>
<context>
    <name>rooms</name>
    <message>
        <source>Scattered rooms</source>
        <translation>Verstreute Räume</translation>
    </message>
    <message>
        <source>Large rooms joined by corridors that run through smaller ones, with a start and an exit far apart.</source>
        <translation>Große Räume, verbunden durch Korridore, die durch kleinere führen; Start und Ausgang liegen weit auseinander.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many rectangles to scatter. Only the large ones, and those that corridors cross, stay.</source>
        <translation>Wie viele Rechtecke verstreut werden. Nur die großen und die von Korridoren gekreuzten bleiben.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>The dungeon’s width over its height.</source>
        <translation>Breite des Dungeons geteilt durch seine Höhe.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>The share of the spare connections that become corridors. With 0 there is one way between any two rooms.</source>
        <translation>Anteil der übrigen Verbindungen, die zu Korridoren werden. Bei 0 gibt es genau einen Weg zwischen je zwei Räumen.</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>Korridorbreite</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>In Zellen.</translation>
    </message>
    <message>
        <source>Room width</source>
        <translation>Raumbreite</translation>
    </message>
    <message>
        <source>The mean, in cells.</source>
        <translation>Der Mittelwert, in Zellen.</translation>
    </message>
    <message>
        <source>Room height</source>
        <translation>Raumhöhe</translation>
    </message>
    <message>
        <source>Width spread</source>
        <translation>Streuung Breite</translation>
    </message>
    <message>
        <source>How much widths vary: their standard deviation, in cells.</source>
        <translation>Wie stark die Breiten schwanken: ihre Standardabweichung, in Zellen.</translation>
    </message>
    <message>
        <source>Height spread</source>
        <translation>Streuung Höhe</translation>
    </message>
    <message>
        <source>How much heights vary: their standard deviation, in cells.</source>
        <translation>Wie stark die Höhen schwanken: ihre Standardabweichung, in Zellen.</translation>
    </message>
    <message>
        <source>Shortest side</source>
        <translation>Kürzeste Seite</translation>
    </message>
    <message>
        <source>No room is narrower or lower than this many cells.</source>
        <translation>Kein Raum ist schmaler oder niedriger als so viele Zellen.</translation>
    </message>
    <message>
        <source>Longest shape</source>
        <translation>Längste Form</translation>
    </message>
    <message>
        <source>The most that a room’s long side can be, as a multiple of its short side.</source>
        <translation>Höchstmaß für die lange Seite eines Raums, als Vielfaches der kurzen.</translation>
    </message>
    <message>
        <source>Allow squares</source>
        <translation>Auch Quadrate</translation>
    </message>
    <message>
        <source>Whether a room’s sides may be equal.</source>
        <translation>Ob die Seiten eines Raums gleich lang sein dürfen.</translation>
    </message>
    <message>
        <source>Main size</source>
        <translation>Hauptraum ab</translation>
    </message>
    <message>
        <source>A room is a main room if both its sides reach this multiple of the mean.</source>
        <translation>Ein Raum ist ein Hauptraum, wenn beide Seiten dieses Vielfache des Mittelwerts erreichen.</translation>
    </message>
    <message>
        <source>Main, at least</source>
        <translation>Min. Haupträume</translation>
    </message>
    <message>
        <source>If fewer are large enough, the largest of the rest become main rooms too.</source>
        <translation>Sind weniger groß genug, werden auch die größten der übrigen zu Haupträumen.</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>Türbreite</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Krypta</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Spießrutenlauf</translation>
    </message>
    <message>
        <source>Warren</source>
        <translation>Kaninchenbau</translation>
    </message>
    <message>
        <source>Great halls</source>
        <translation>Große Hallen</translation>
    </message>
    <message>
        <source>Pack tightly</source>
        <translation>Dicht packen</translation>
    </message>
    <message>
        <source>Whether rooms look further for a gap, which makes a smaller dungeon with shorter corridors.</source>
        <translation>Ob Räume weiter nach einer Lücke suchen. Der Dungeon wird kleiner, die Korridore kürzer.</translation>
    </message>
</context>
<context>
    <name>terrain</name>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Grass, sand, water and woods from noise, with towns for roads to join.</source>
        <translation>Gras, Sand, Wasser und Wälder aus Rauschen, mit Städten, die Straßen verbinden können.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>In Zellen.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>The share of the map that is under water.</source>
        <translation>Anteil der Karte, der unter Wasser liegt.</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>The share of the grass that is wooded.</source>
        <translation>Anteil des Grases, der bewaldet ist.</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Each is a site that the roads generator can join.</source>
        <translation>Jede ist ein Ort, den der Straßengenerator anbinden kann.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Cells from one hill to the next.</source>
        <translation>Zellen von einem Hügel zum nächsten.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>How steeply the land falls towards the edges.</source>
        <translation>Wie steil das Land zu den Rändern abfällt.</translation>
    </message>
    <message>
        <source>Beaches</source>
        <translation>Strände</translation>
    </message>
    <message>
        <source>The share of the land that is sand.</source>
        <translation>Anteil des Landes, der aus Sand besteht.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>How many finer layers of noise make up the coast.</source>
        <translation>Aus wie vielen feineren Rauschschichten die Küste entsteht.</translation>
    </message>
    <message>
        <source>Smallest island</source>
        <translation>Kleinste Insel</translation>
    </message>
    <message>
        <source>Smaller ones sink. The rest are joined by causeways.</source>
        <translation>Kleinere versinken. Die übrigen werden durch Dämme verbunden.</translation>
    </message>
    <message>
        <source>Town spacing</source>
        <translation>Stadtabstand</translation>
    </message>
    <message>
        <source>The least distance between towns, in cells.</source>
        <translation>Der Mindestabstand zwischen Städten, in Zellen.</translation>
    </message>
    <message>
        <source>Houses a town</source>
        <translation>Häuser je Stadt</translation>
    </message>
    <message>
        <source>As far as there is land for them.</source>
        <translation>Soweit das Land dafür reicht.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>What the woods are made of.</source>
        <translation>Woraus die Wälder bestehen.</translation>
    </message>
    <message>
        <source>Lakeland</source>
        <translation>Seenland</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Deep forest</source>
        <translation>Tiefer Wald</translation>
    </message>
</context>
<context>
    <name>walk</name>
    <message>
        <source>Random walk</source>
        <translation>Zufallsweg</translation>
    </message>
    <message>
        <source>A dungeon of square cells, carved by a walk that takes a portal to a new floor at each dead end.</source>
        <translation>Ein Dungeon aus quadratischen Zellen, gegraben entlang eines Zufallswegs, der an jeder Sackgasse per Portal auf eine neue Etage wechselt.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>How many the walk carves.</source>
        <translation>Wie viele der Zufallsweg gräbt.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>The side of each, in tiles.</source>
        <translation>Die Seitenlänge jeder Zelle, in Kacheln.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Each goes in a random cell.</source>
        <translation>Jedes kommt in eine zufällige Zelle.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>How many parts the portals join. With 0, each dead end begins one.</source>
        <translation>Wie viele Teile die Portale verbinden. Bei 0 beginnt an jeder Sackgasse ein neuer.</translation>
    </message>
    <message>
        <source>Floors apart</source>
        <translation>Etagen trennen</translation>
    </message>
    <message>
        <source>Keeps a wall between floors that grow into each other.</source>
        <translation>Lässt eine Wand zwischen Etagen, die ineinanderwachsen.</translation>
    </message>
    <message>
        <source>Walls in halls</source>
        <translation>Wände in Hallen</translation>
    </message>
    <message>
        <source>Gives one wall to each cell whose eight neighbours are carved, unless that seals something off.</source>
        <translation>Gibt jeder Zelle, deren acht Nachbarn gegraben sind, eine Wand, sofern das nichts abriegelt.</translation>
    </message>
    <message>
        <source>Monsters a cell</source>
        <translation>Monster je Zelle</translation>
    </message>
    <message>
        <source>The most that one cell holds.</source>
        <translation>Wie viele eine Zelle höchstens fasst.</translation>
    </message>
    <message>
        <source>Field columns</source>
        <translation>Feldspalten</translation>
    </message>
    <message>
        <source>In cells of the walk. With 0, it follows their number.</source>
        <translation>In Zellen des Zufallswegs. Bei 0 richtet es sich nach deren Anzahl.</translation>
    </message>
    <message>
        <source>Field rows</source>
        <translation>Feldzeilen</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>What the floor is made of.</source>
        <translation>Woraus der Boden besteht.</translation>
    </message>
    <message>
        <source>Small, 24 cells</source>
        <translation>Klein, 24 Zellen</translation>
    </message>
    <message>
        <source>Medium, 40 cells</source>
        <translation>Mittel, 40 Zellen</translation>
    </message>
    <message>
        <source>Large, 64 cells</source>
        <translation>Groß, 64 Zellen</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>Vier Etagen</translation>
    </message>
</context>
</TS>
