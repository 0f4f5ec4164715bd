<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AgentInspector</name>
    <message>
        <source>Click an agent to see its goal, scores and path.
Leaders are the darker ones.</source>
        <translation>Щёлкните агента, чтобы увидеть его цель, оценки и путь.
Лидеры темнее остальных.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>BalanceReport</name>
    <message>
        <source>Seeds</source>
        <translation>Сиды</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Next Seeds</source>
        <translation>Ещё сиды</translation>
    </message>
    <message>
        <source>Show only seeds whose figures lie within bounds</source>
        <translation>Показывать только сиды с показателями в заданных пределах</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
</context>
<context>
    <name>GeneratorPage</name>
    <message>
        <source>Generator</source>
        <translation>Генератор</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Choose from many seeds</source>
        <translation>Выбрать из множества сидов</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Этапы</translation>
    </message>
    <message>
        <source>See how this seed is made, stage by stage</source>
        <translation>Посмотреть по этапам, как строится уровень с этим сидом</translation>
    </message>
    <message>
        <source>Without this, the new layout is built around what these made: %1</source>
        <translation>Иначе новая планировка строится вокруг того, что создали: %1</translation>
    </message>
    <message>
        <source>Replace other generators’ work</source>
        <translation>Заменять чужую генерацию</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Всегда новый</translation>
    </message>
    <message>
        <source>Show every setting</source>
        <translation>Показать все настройки</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Go back to the usual settings</source>
        <translation>Вернуть обычные настройки</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>Run another generator after this, as one</source>
        <translation>Запускать следом ещё один генератор, как единое целое</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Save these steps and settings as a recipe</source>
        <translation>Сохранить эти шаги и настройки как рецепт</translation>
    </message>
</context>
<context>
    <name>ListFieldEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Удалить эту строку</translation>
    </message>
</context>
<context>
    <name>MetricRangeEditor</name>
    <message>
        <source>from</source>
        <translation>от</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
</context>
<context>
    <name>SeedCardDelegate</name>
    <message>
        <source>Seed %1</source>
        <translation>Сид %1</translation>
    </message>
</context>
<context>
    <name>SimulationPage</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Теплокарта</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Без теплокарты</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Jams</source>
        <translation>Заторы</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Смерти</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>Press Play to watch this level&apos;s spawners and monsters elect leaders, roam and fight. You can go on editing meanwhile.</source>
        <translation>Нажмите «Пуск» и смотрите, как агенты спавнеров и монстры выбирают лидеров, бродят и сражаются. Уровень при этом можно редактировать.</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Generate a level, shape it by hand, and the tiles follow.</source>
        <translation>Сгенерируйте уровень, доработайте его вручную — тайлы лягут сами.</translation>
    </message>
    <message>
        <source>Generate a Dungeon</source>
        <translation>Создать подземелье</translation>
    </message>
    <message>
        <source>New Empty Project</source>
        <translation>Новый пустой проект</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Недавние проекты</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>Удалить шаг</translation>
    </message>
</context>
<context>
    <name>TimelinePage</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Предыдущий этап</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Следующий этап</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Этап</translation>
    </message>
    <message>
        <source>Use Result</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Back to Level</source>
        <translation>К уровню</translation>
    </message>
</context>
<context>
    <name>caves</name>
    <message>
        <source>Caves</source>
        <translation>Пещеры</translation>
    </message>
    <message>
        <source>Natural caverns from a cellular automaton, always joined into one.</source>
        <translation>Природные пещеры от клеточного автомата, всегда соединённые в одну.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>В клетках.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>The share of cells that begin as rock. More gives narrower caves.</source>
        <translation>Доля клеток, изначально занятых скалой. Чем больше, тем уже пещеры.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>How many times the automaton runs.</source>
        <translation>Сколько раз запускается автомат.</translation>
    </message>
    <message>
        <source>Tunnel width</source>
        <translation>Шир. туннеля</translation>
    </message>
    <message>
        <source>Of the tunnels that join separate caverns, in cells.</source>
        <translation>Ширина туннелей между отдельными пещерами, в клетках.</translation>
    </message>
    <message>
        <source>Smallest cavern</source>
        <translation>Мин. пещера</translation>
    </message>
    <message>
        <source>Separate caverns of fewer cells are filled in.</source>
        <translation>Отдельные пещеры с меньшим числом клеток засыпаются.</translation>
    </message>
    <message>
        <source>Rock forms at</source>
        <translation>Порог роста</translation>
    </message>
    <message>
        <source>Floor turns to rock with this many rock neighbours of eight.</source>
        <translation>Пол становится скалой, если столько из восьми соседей — скала.</translation>
    </message>
    <message>
        <source>Rock stays at</source>
        <translation>Порог скалы</translation>
    </message>
    <message>
        <source>Rock stays with this many rock neighbours of eight.</source>
        <translation>Скала остаётся, если столько из восьми соседей — скала.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>What the floor is made of.</source>
        <translation>Из чего сделан пол.</translation>
    </message>
    <message>
        <source>Open caverns</source>
        <translation>Просторные пещеры</translation>
    </message>
    <message>
        <source>Burrows</source>
        <translation>Норы</translation>
    </message>
    <message>
        <source>Sandy grotto</source>
        <translation>Песчаный грот</translation>
    </message>
</context>
<context>
    <name>colony</name>
    <message>
        <source>Plant colony</source>
        <translation>Колония растений</translation>
    </message>
    <message>
        <source>Species of plants that seed, spread and die over the free floor, and compete for it.</source>
        <translation>Виды растений, которые сеются, разрастаются и гибнут на свободном полу, соперничая за него.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Такты</translation>
    </message>
    <message>
        <source>How long they grow.</source>
        <translation>Как долго они растут.</translation>
    </message>
    <message>
        <source>First plants</source>
        <translation>Первые ростки</translation>
    </message>
    <message>
        <source>Of each species.</source>
        <translation>Для каждого вида.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Начало роста</translation>
    </message>
    <message>
        <source>By default, a species that you have painted grows from there. The others are spaced evenly on a new level, and at random on any other.</source>
        <translation>По умолчанию вид, который вы нарисовали, растёт с этого места. Остальные на новом уровне расставляются равномерно, а на любом другом — случайно.</translation>
    </message>
    <message>
        <source>Whatever suits</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Even spacing</source>
        <translation>Равномерно</translation>
    </message>
    <message>
        <source>Random places</source>
        <translation>Случайные места</translation>
    </message>
    <message>
        <source>Painted plants</source>
        <translation>От нарисованных</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Виды</translation>
    </message>
    <message>
        <source>Each has its own material, habit and timings.</source>
        <translation>У каждого свой материал, характер роста и сроки.</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Растение</translation>
    </message>
    <message>
        <source>What it is drawn as.</source>
        <translation>Чем оно рисуется.</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>Which free neighbour it seeds.</source>
        <translation>Какую из свободных соседних клеток оно засевает.</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>Куда угодно</translation>
    </message>
    <message>
        <source>Straight first</source>
        <translation>Сначала прямо</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Наружу</translation>
    </message>
    <message>
        <source>Period, least</source>
        <translation>Период, мин.</translation>
    </message>
    <message>
        <source>Ticks from one seed to the next.</source>
        <translation>Число тактов между посевами.</translation>
    </message>
    <message>
        <source>Period, most</source>
        <translation>Период, макс.</translation>
    </message>
    <message>
        <source>Life, least</source>
        <translation>Жизнь, мин.</translation>
    </message>
    <message>
        <source>In periods.</source>
        <translation>В периодах.</translation>
    </message>
    <message>
        <source>Life, most</source>
        <translation>Жизнь, макс.</translation>
    </message>
    <message>
        <source>Life, extra</source>
        <translation>Жизнь, доп.</translation>
    </message>
    <message>
        <source>At most this many ticks more.</source>
        <translation>Не более стольких тактов сверх того.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>What a level without floor is covered with first.</source>
        <translation>Чем сначала покрывается уровень без пола.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Островки</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Заросли</translation>
    </message>
    <message>
        <source>Contest of habits</source>
        <translation>Состязание видов</translation>
    </message>
</context>
<context>
    <name>countryside</name>
    <message>
        <source>Countryside</source>
        <translation>Сельская местность</translation>
    </message>
    <message>
        <source>Terrain with towns, then roads between them, then plants.</source>
        <translation>Ландшафт с городами, затем дороги между ними, затем растения.</translation>
    </message>
</context>
<context>
    <name>dungeon</name>
    <message>
        <source>Whole dungeon</source>
        <translation>Подземелье целиком</translation>
    </message>
    <message>
        <source>Rooms, then keys, monsters and treasure, then plants.</source>
        <translation>Комнаты, затем ключи, монстры и сокровища, затем растения.</translation>
    </message>
</context>
<context>
    <name>keepsmith::Tr</name>
    <message>
        <source>%1, cell %2, %3: warning: %4</source>
        <translation>%1, клетка %2, %3: предупреждение: %4</translation>
    </message>
    <message>
        <source>%1, cell %2, %3: %4</source>
        <translation>%1, клетка %2, %3: %4</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Проблем нет.</translation>
    </message>
    <message>
        <source>Finds unreachable places and other problems in a project.</source>
        <translation>Находит в проекте недостижимые места и другие проблемы.</translation>
    </message>
    <message>
        <source>Prints the problems as JSON.</source>
        <translation>Выводит проблемы в формате JSON.</translation>
    </message>
    <message>
        <source>Usage: keepsmith [FILE...]      open the editor</source>
        <translation>Вызов: keepsmith [ФАЙЛ...]      открыть редактор</translation>
    </message>
    <message>
        <source>       keepsmith COMMAND ...    work without a window</source>
        <translation>       keepsmith КОМАНДА ...    работать без окна</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Команды:</translation>
    </message>
    <message>
        <source>“keepsmith COMMAND --help” lists a command&apos;s options.</source>
        <translation>«keepsmith КОМАНДА --help» выводит опции команды.</translation>
    </message>
    <message>
        <source>There is not enough memory for “%1”.</source>
        <translation>Не хватает памяти для «%1».</translation>
    </message>
    <message>
        <source>See “keepsmith %1 --help”.</source>
        <translation>См. «keepsmith %1 --help».</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Показывает эту справку.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Вызов: %1 [опции]</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Команды «%1» не существует.</translation>
    </message>
    <message>
        <source>--max-size is only for .png files.</source>
        <translation>--max-size — только для файлов .png.</translation>
    </message>
    <message>
        <source>Writing the first level. --level picks one of: %1.</source>
        <translation>Записывается первый уровень. --level выбирает один из: %1.</translation>
    </message>
    <message>
        <source>Makes an empty project or map.</source>
        <translation>Создаёт пустой проект или карту.</translation>
    </message>
    <message>
        <source>In cells. Without it, 64x48.</source>
        <translation>В клетках. По умолчанию 64x48.</translation>
    </message>
    <message>
        <source>Writes a project or a map as a map, a world, a picture or a project.</source>
        <translation>Записывает проект или карту как карту, мир, изображение или проект.</translation>
    </message>
    <message>
        <source>Shrinks a picture to this many pixels on its longer side.</source>
        <translation>Уменьшает изображение до стольких пикселей по длинной стороне.</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: %2 by %3 cells, %n room(s).</source>
        <translation>
            <numerusform>Сид %1: %2 на %3 кл., %n комната.</numerusform>
            <numerusform>Сид %1: %2 на %3 кл., %n комнаты.</numerusform>
            <numerusform>Сид %1: %2 на %3 кл., %n комнат.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Сид %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s) failed.</source>
        <translation>
            <numerusform>%n сид завершился ошибкой.</numerusform>
            <numerusform>%n сида завершились ошибкой.</numerusform>
            <numerusform>%n сидов завершились ошибкой.</numerusform>
        </translation>
    </message>
    <message>
        <source>No seed from %1 to %2 gives what --want asks for.</source>
        <translation>Ни один сид от %1 до %2 не даёт того, что задано в --want.</translation>
    </message>
    <message>
        <source>With several seeds, -o needs %1 in its name, as in level-%1.tmx.</source>
        <translation>Если сидов несколько, имя в -o должно содержать %1, например level-%1.tmx.</translation>
    </message>
    <message>
        <source>Runs a generator or a recipe.</source>
        <translation>Запускает генератор или рецепт.</translation>
    </message>
    <message>
        <source>The same seed gives the same level. Without it, one is picked and printed.</source>
        <translation>Один и тот же сид даёт один и тот же уровень. Если не задан, выбирается сам и выводится.</translation>
    </message>
    <message>
        <source>In cells. Without it, the level is sized to fit.</source>
        <translation>В клетках. По умолчанию размер подбирается по содержимому.</translation>
    </message>
    <message>
        <source>Starts from a named set of parameters.</source>
        <translation>Берёт за основу именованный набор параметров.</translation>
    </message>
    <message>
        <source>Sets a parameter. Can be repeated.</source>
        <translation>Задаёт параметр. Можно повторять.</translation>
    </message>
    <message>
        <source>Runs on a project&apos;s level or a map, and keeps what is locked or made by hand.</source>
        <translation>Работает с уровнем проекта или картой, сохраняя заблокированное и сделанное вручную.</translation>
    </message>
    <message>
        <source>Makes only this part of the level again.</source>
        <translation>Создаёт заново только эту часть уровня.</translation>
    </message>
    <message>
        <source>Lets a new layout replace other generators&apos; unlocked output too.</source>
        <translation>Разрешает новой планировке заменять и незаблокированные результаты других генераторов.</translation>
    </message>
    <message>
        <source>Runs many seeds on all cores, and prints their figures. With -o, each is written to a name with {seed} in it.</source>
        <translation>Запускает много сидов на всех ядрах и выводит их показатели. С -o каждый записывается в файл, в имени которого есть {seed}.</translation>
    </message>
    <message>
        <source>Takes only seeds with a figure in this range: rooms, loops, dead-ends, distance or floor. Can be repeated.</source>
        <translation>Берёт только сиды с показателем в этом диапазоне: rooms, loops, dead-ends, distance или floor. Можно повторять.</translation>
    </message>
    <message>
        <source>Stops after so many of the seeds.</source>
        <translation>Останавливается после стольких сидов.</translation>
    </message>
    <message>
        <source>Prints each seed&apos;s figures as a line of JSON.</source>
        <translation>Выводит показатели каждого сида строкой JSON.</translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation>Рецепт: %1</translation>
    </message>
    <message>
        <source>Your own go in %1</source>
        <translation>Свои помещайте в %1</translation>
    </message>
    <message>
        <source>Presets: %1</source>
        <translation>Пресеты: %1</translation>
    </message>
    <message>
        <source>Lists the generators and recipes, or one&apos;s parameters.</source>
        <translation>Выводит список генераторов и рецептов или параметры одного из них.</translation>
    </message>
    <message>
        <source>A theme&apos;s .json file, or one of: %1.</source>
        <translation>Файл темы .json или одна из тем: %1.</translation>
    </message>
    <message>
        <source>The level to work on, if not the first.</source>
        <translation>Уровень, с которым работать, если не первый.</translation>
    </message>
    <message>
        <source>--size must be like 64x48, with each side from 1 to %1, not “%2”.</source>
        <translation>--size: ожидается значение вида 64x48 со сторонами от 1 до %1, а не «%2».</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1: ожидается целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>There is no level “%1”. The levels are: %2.</source>
        <translation>Уровня «%1» нет. Есть уровни: %2.</translation>
    </message>
    <message>
        <source>For a damaged project, see “keepsmith recover --help”.</source>
        <translation>Если проект повреждён, см. «keepsmith recover --help».</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Предупреждение: %1</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”.</source>
        <translation>--%1: ожидается одно из значений %2, а не «%3».</translation>
    </message>
    <message>
        <source>The file to write: .keepsmith, .tmx, .tmj, .json, .lua, .png, or .world for all levels.</source>
        <translation>Файл для записи: .keepsmith, .tmx, .tmj, .json, .lua, .png или .world для всех уровней.</translation>
    </message>
    <message>
        <source>How a map&apos;s tiles are written: %1.</source>
        <translation>Как записываются тайлы карты: %1.</translation>
    </message>
    <message>
        <source>Where a map&apos;s tilesets go: %1.</source>
        <translation>Куда помещаются наборы тайлов карты: %1.</translation>
    </message>
    <message>
        <source>Repeats each tile&apos;s edge outwards, against seams in engines.</source>
        <translation>Повторяет края каждого тайла наружу, чтобы в движках не было швов.</translation>
    </message>
    <message>
        <source>Merges the solid cells into shapes: %1.</source>
        <translation>Объединяет непроходимые клетки в фигуры: %1.</translation>
    </message>
    <message>
        <source>The format of a world&apos;s maps: %1.</source>
        <translation>Формат карт мира: %1.</translation>
    </message>
    <message>
        <source>Refers to tilesets and images where they are, instead of copying them beside the map.</source>
        <translation>Ссылается на наборы тайлов и изображения там, где они лежат, не копируя их к карте.</translation>
    </message>
    <message>
        <source>--%1 is only for maps.</source>
        <translation>--%1 — только для карт.</translation>
    </message>
    <message>
        <source>--maps is only for .world files.</source>
        <translation>--maps — только для файлов .world.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Укажите файл для записи с помощью -o.</translation>
    </message>
    <message>
        <source>“%1” is open in the editor.</source>
        <translation>Файл «%1» открыт в редакторе.</translation>
    </message>
    <message>
        <source>Warning: only a project can hold this: %1</source>
        <translation>Предупреждение: это можно сохранить только в проекте: %1</translation>
    </message>
    <message>
        <source>No step of the recipe has “%1”. The steps are: %2.</source>
        <translation>Ни у одного шага рецепта нет «%1». Шаги: %2.</translation>
    </message>
    <message>
        <source>Several steps have “%1”. Write one of: %2.</source>
        <translation>«%1» есть у нескольких шагов. Укажите одно из: %2.</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, not “%1”.</source>
        <translation>--set: ожидается КЛЮЧ=ЗНАЧЕНИЕ, а не «%1».</translation>
    </message>
    <message>
        <source>--replace is for generators that make a layout. “%1” adds to one.</source>
        <translation>--replace — для генераторов, создающих планировку. «%1» лишь дополняет её.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Укажите либо --%1, либо --%2.</translation>
    </message>
    <message>
        <source>--want must be like rooms=10..14, loops=2.. or distance=..300, not “%1”. The figures are: %2.</source>
        <translation>--want: ожидается значение вида rooms=10..14, loops=2.. или distance=..300, а не «%1». Показатели: %2.</translation>
    </message>
    <message>
        <source>--limit needs --seeds.</source>
        <translation>Для --limit требуется --seeds.</translation>
    </message>
    <message>
        <source>--seeds must be like 1..500, not “%1”.</source>
        <translation>--seeds: ожидается значение вида 1..500, а не «%1».</translation>
    </message>
    <message>
        <source>No saved version of “%1” is kept.</source>
        <translation>Сохранённых версий «%1» нет.</translation>
    </message>
    <message>
        <source>Lists a file&apos;s saved versions, or copies one, or what is left of a damaged project.</source>
        <translation>Выводит сохранённые версии файла, копирует одну из них или уцелевшую часть повреждённого проекта.</translation>
    </message>
    <message>
        <source>The project to write the copy to.</source>
        <translation>Проект, в который записать копию.</translation>
    </message>
    <message>
        <source>Takes this saved version. 1 is the newest.</source>
        <translation>Берёт эту сохранённую версию. 1 — самая новая.</translation>
    </message>
    <message>
        <source>Edits a project or a map with JavaScript.</source>
        <translation>Изменяет проект или карту с помощью JavaScript.</translation>
    </message>
    <message>
        <source>--seconds must be a number from 0 to %1, not “%2”.</source>
        <translation>--seconds: ожидается число от 0 до %1, а не «%2».</translation>
    </message>
    <message>
        <source>--trace records one run, so it cannot go with --runs.</source>
        <translation>--trace записывает один прогон, поэтому не сочетается с --runs.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>Plays a level&apos;s spawners and monsters, and prints how they fared.</source>
        <translation>Запускает симуляцию спавнеров и монстров уровня и выводит итоги.</translation>
    </message>
    <message>
        <source>How long to play; 60 unless given.</source>
        <translation>Длительность симуляции; по умолчанию 60.</translation>
    </message>
    <message>
        <source>The same seed gives the same play; 1 unless given.</source>
        <translation>Один и тот же сид даёт одну и ту же симуляцию; по умолчанию 1.</translation>
    </message>
    <message>
        <source>Writes every agent&apos;s place and goal, ten times a second.</source>
        <translation>Записывает положение и цель каждого агента десять раз в секунду.</translation>
    </message>
    <message>
        <source>Plays so many seeds, and prints each faction&apos;s wins instead.</source>
        <translation>Разыгрывает столько сидов и вместо итогов выводит победы каждой фракции.</translation>
    </message>
    <message>
        <source>How many threads to use. The result is the same.</source>
        <translation>Сколько потоков использовать. На результат не влияет.</translation>
    </message>
    <message>
        <source>keepsmith: The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.
Start it from a desktop or through “ssh -X”, or work without a window:
  keepsmith generate rooms --seed 7 -o dungeon.tmx
  keepsmith --help</source>
        <translation>keepsmith: Редактору нужен дисплей, но не задана ни DISPLAY, ни WAYLAND_DISPLAY.
Запустите его с рабочего стола или через «ssh -X» либо работайте без окна:
  keepsmith generate rooms --seed 7 -o dungeon.tmx
  keepsmith --help</translation>
    </message>
    <message>
        <source>A corridor is copied with its two rooms. Select those.</source>
        <translation>Коридор копируется вместе с двумя его комнатами. Выделите их.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Erase selection</source>
        <translation>Стирание выделенного</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублирование</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Lock rooms</source>
        <translation>Блокирование комнат</translation>
    </message>
    <message>
        <source>Unlock rooms</source>
        <translation>Разблокирование комнат</translation>
    </message>
    <message>
        <source>Connect rooms</source>
        <translation>Соединение комнат</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>The clipboard holds nothing from Keepsmith.</source>
        <translation>В буфере обмена нет ничего из Keepsmith.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Трава</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Открытая дверь</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Запертая дверь</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Потайная дверь</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Тропа</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Папорот­ник</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Куст</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Гриб</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Подземелье</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Чертёж</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Спавнер</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Монстр</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Сокровище</translation>
    </message>
    <message>
        <source>“%1” was not reloaded. %2</source>
        <translation>Не удалось перезагрузить «%1». %2</translation>
    </message>
    <message>
        <source>Reload images</source>
        <translation>Обновление изображений</translation>
    </message>
    <message>
        <source>Compressing</source>
        <translation>Сжатие</translation>
    </message>
    <message>
        <source>Only projects and Tiled maps can be opened.</source>
        <translation>Открыть можно только проекты и карты Tiled.</translation>
    </message>
    <message>
        <source>An export&apos;s name must end in .tmx, .tmj, .json, .lua, .world or .png.</source>
        <translation>Имя файла экспорта должно оканчиваться на .tmx, .tmj, .json, .lua, .world или .png.</translation>
    </message>
    <message>
        <source>The level “%1”</source>
        <translation>Уровень «%1»</translation>
    </message>
    <message>
        <source>The portals&apos; links to other levels</source>
        <translation>Связи порталов с другими уровнями</translation>
    </message>
    <message>
        <source>The generators&apos; history, by which a reroll knows what to replace</source>
        <translation>История генераторов, по которой повторная генерация узнаёт, что заменять</translation>
    </message>
    <message>
        <source>The prefab “%1”</source>
        <translation>Префаб «%1»</translation>
    </message>
    <message>
        <source>The theme “%1”</source>
        <translation>Тема «%1»</translation>
    </message>
    <message>
        <source>The tileset “%1”, which this level does not use</source>
        <translation>Набор тайлов «%1», не используемый на этом уровне</translation>
    </message>
    <message>
        <source>The types of class properties&apos; members, which TMX keeps too</source>
        <translation>Типы полей у свойств-классов (их сохраняет и TMX)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>%1 · Winner: %2</source>
        <translation>%1 · Победитель: %2</translation>
    </message>
    <message>
        <source>Agent %1, leader of %2</source>
        <translation>Агент %1, лидер (%2)</translation>
    </message>
    <message>
        <source>Agent %1, follower in %2</source>
        <translation>Агент %1, ведомый (%2)</translation>
    </message>
    <message>
        <source>Agent %1 of %2, in an election</source>
        <translation>Агент %1 (%2), на выборах</translation>
    </message>
    <message>
        <source>Agent %1 of %2, on its own</source>
        <translation>Агент %1 (%2), сам по себе</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>Удаление свойства</translation>
    </message>
    <message>
        <source>List of %1</source>
        <translation>Список (%1)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>Новое свойство</translation>
    </message>
    <message>
        <source>Property type</source>
        <translation>Тип свойства</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Целое</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>Добавление свойства</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Изменение «%1»</translation>
    </message>
    <message>
        <source>Change grid</source>
        <translation>Изменение сетки</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадратная</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Изометрическая</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Смещённая</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Гексагональная</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>Косоугольная</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Cell pixels</source>
        <translation>Клетка, пикс.</translation>
    </message>
    <message>
        <source>Set off</source>
        <translation>Сдвиг рядов</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Нечётные</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Чётные</translation>
    </message>
    <message>
        <source>Rows or columns</source>
        <translation>Строки или столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Отрисовка</translation>
    </message>
    <message>
        <source>Right, down</source>
        <translation>Вправо, вниз</translation>
    </message>
    <message>
        <source>Right, up</source>
        <translation>Вправо, вверх</translation>
    </message>
    <message>
        <source>Left, down</source>
        <translation>Влево, вниз</translation>
    </message>
    <message>
        <source>Left, up</source>
        <translation>Влево, вверх</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Skew across</source>
        <translation>Скос по X</translation>
    </message>
    <message>
        <source>Skew down</source>
        <translation>Скос по Y</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Скос</translation>
    </message>
    <message>
        <source>%1 across</source>
        <translation>%1 по X</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 по Y</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Choose Image…</source>
        <translation>Выбрать изображение…</translation>
    </message>
    <message>
        <source>Choose image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>Повтор по X</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>Повтор по Y</translation>
    </message>
    <message>
        <source>Layer “%1”</source>
        <translation>Слой «%1»</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Параллакс</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Наложение</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычное</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>a blend mode</comment>
        <translation>Сложение</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Умножение</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Затемнение</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Осветление</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Осветление основы</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Затемнение основы</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Жёсткий свет</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Мягкий свет</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Исключение</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>Переименование уровня</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Switch theme</source>
        <translation>Переключение темы</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>Изменение размера уровня</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Fit to Contents</source>
        <translation>По содержимому</translation>
    </message>
    <message>
        <source>Shuffle Tile Variants</source>
        <translation>Перемешать варианты тайлов</translation>
    </message>
    <message>
        <source>Shuffle tile variants</source>
        <translation>Перемешивание вариантов тайлов</translation>
    </message>
    <message>
        <source>Select a room, corridor or object to change it here.</source>
        <translation>Выделите комнату, коридор или объект, чтобы изменить их здесь.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n объект</numerusform>
            <numerusform>%n объекта</numerusform>
            <numerusform>%n объектов</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Свои свойства</translation>
    </message>
    <message>
        <source>Text pixels</source>
        <translation>Шрифт, пикс.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Жирный</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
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
        <translation>Положение</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>Восьмиугольник</translation>
    </message>
    <message>
        <source>Left door, of %1</source>
        <translation>Левая дверь: %1</translation>
    </message>
    <message>
        <source>Right door, of %1</source>
        <translation>Правая дверь: %1</translation>
    </message>
    <message>
        <source>Upper door, of %1</source>
        <translation>Верхняя дверь: %1</translation>
    </message>
    <message>
        <source>Lower door, of %1</source>
        <translation>Нижняя дверь: %1</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыта</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Потайная</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблокирована</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>Ширина двери</translation>
    </message>
    <message>
        <source>State, width</source>
        <translation>Вид, ширина</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Комната %1</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n комната</numerusform>
            <numerusform>%n комнаты</numerusform>
            <numerusform>%n комнат</numerusform>
        </translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Main, with walls</source>
        <translation>Основная, со стенами</translation>
    </message>
    <message>
        <source>Open passage</source>
        <translation>Открытый проход</translation>
    </message>
    <message>
        <source>Corridor %1</source>
        <translation>Коридор %1</translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s)</source>
        <translation>
            <numerusform>%n коридор</numerusform>
            <numerusform>%n коридора</numerusform>
            <numerusform>%n коридоров</numerusform>
        </translation>
    </message>
    <message>
        <source>First doors</source>
        <translation>Первые двери</translation>
    </message>
    <message>
        <source>Second doors</source>
        <translation>Вторые двери</translation>
    </message>
    <message>
        <source>Remove Waypoints</source>
        <translation>Удалить точки маршрута</translation>
    </message>
    <message>
        <source>Remove waypoints</source>
        <translation>Удаление точек маршрута</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>Spawners with the same faction are on one side</source>
        <translation>Спавнеры одной фракции — на одной стороне</translation>
    </message>
    <message>
        <source>Goal scores</source>
        <translation>Оценки целей</translation>
    </message>
    <message>
        <source>Hostile to</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Change hostility</source>
        <translation>Изменение списка врагов</translation>
    </message>
    <message>
        <source>Voted %1 of %2 · %3 s</source>
        <translation>Голосов: %1 из %2 · %3 с</translation>
    </message>
    <message>
        <source>A picture of %1 by %2 pixels is too large. Ask for one of at most %3 pixels a side.</source>
        <translation>Изображение %1 на %2 пикс. слишком велико. Задайте сторону не более %3 пикс.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Отрисовка</translation>
    </message>
    <message>
        <source>the id of a room</source>
        <translation>id комнаты</translation>
    </message>
    <message>
        <source>the id of a corridor</source>
        <translation>id коридора</translation>
    </message>
    <message>
        <source>the id of an object</source>
        <translation>id объекта</translation>
    </message>
    <message>
        <source>one of the layers: %1</source>
        <translation>один из слоёв: %1</translation>
    </message>
    <message>
        <source>one of the levels: %1</source>
        <translation>один из уровней: %1</translation>
    </message>
    <message>
        <source>one of the tilesets: %1</source>
        <translation>один из наборов тайлов: %1</translation>
    </message>
    <message>
        <source>within cells %1 to %2</source>
        <translation>область в пределах клеток от %1 до %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>a cell beside the first</source>
        <translation>клетка рядом с первой</translation>
    </message>
    <message>
        <source>a tile layer</source>
        <translation>слой тайлов</translation>
    </message>
    <message>
        <source>one of the prefabs: %1</source>
        <translation>один из префабов: %1</translation>
    </message>
    <message>
        <source>one of the corridor&apos;s two rooms</source>
        <translation>одна из двух комнат коридора</translation>
    </message>
    <message>
        <source>Running the script</source>
        <translation>Выполнение скрипта</translation>
    </message>
    <message>
        <source>While the crowd plays, click an agent to see its mind. Drag the player, or Shift-click to put it there.</source>
        <translation>Во время симуляции щёлкните агента, чтобы узнать его намерения. Перетащите игрока или поставьте его через Shift+щелчок.</translation>
    </message>
    <message>
        <source>Add spawner</source>
        <translation>Добавление спавнера</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Добавление объекта</translation>
    </message>
    <message>
        <source>Drag out a spawner&apos;s area, then set it up in Properties.</source>
        <translation>Растяните область спавнера, затем настройте его на панели «Свойства».</translation>
    </message>
    <message>
        <source>Click each corner. Double-click, right-click or Enter finishes. Ctrl places freely.</source>
        <translation>Щёлкните каждую вершину. Двойной щелчок, правый щелчок или Enter — завершить. Ctrl — без привязки.</translation>
    </message>
    <message>
        <source>Drag to draw the object.</source>
        <translation>Протяните, чтобы нарисовать объект.</translation>
    </message>
    <message>
        <source>Click to place the object.</source>
        <translation>Щёлкните, чтобы поставить объект.</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>Сначала выберите тайл на панели «Тайлы».</translation>
    </message>
    <message>
        <source>Click where it leads, in this level or another. Escape cancels.</source>
        <translation>Щёлкните, куда он ведёт, на этом или другом уровне. Escape — отмена.</translation>
    </message>
    <message>
        <source>Click to place a portal, or click one that is there to lead it somewhere else.</source>
        <translation>Щёлкните, чтобы поставить портал, или щёлкните готовый, чтобы перенаправить его.</translation>
    </message>
    <message>
        <source>Add portals</source>
        <translation>Добавление порталов</translation>
    </message>
    <message>
        <source>“%1” has nothing to erase there. Right-click something to go to its layer.</source>
        <translation>На слое «%1» здесь нечего стирать. Правый щелчок по элементу переключает на его слой.</translation>
    </message>
    <message>
        <source>This terrain has no tile for a cell on its own. Drag across two or more.</source>
        <translation>У этого ландшафта нет тайла для одиночной клетки. Проведите хотя бы по двум.</translation>
    </message>
    <message>
        <source>Drag to erase on “%1”. Right-click something to go to its layer.</source>
        <translation>Проведите, чтобы стереть на слое «%1». Правый щелчок по элементу переключает на его слой.</translation>
    </message>
    <message>
        <source>Drag to lay a road; it joins by itself. Shift+click draws a line.</source>
        <translation>Проведите, чтобы проложить дорогу; она соединится сама. Shift+щелчок — линия.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a line. Right-click picks.</source>
        <translation>Проведите, чтобы рисовать. Shift+щелчок — линия. Правый щелчок — пипетка.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
    <message>
        <source>Lay road</source>
        <translation>Рисование дороги</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Click to fill the cells that are alike. Shift+click fills the whole selection.</source>
        <translation>Щёлкните, чтобы залить одинаковые клетки. Shift+щелчок заливает всё выделение.</translation>
    </message>
    <message>
        <source>A fill stays within the level. Paint out there first, and the level grows.</source>
        <translation>Заливка не выходит за уровень. Сначала нарисуйте там что-нибудь, и уровень вырастет.</translation>
    </message>
    <message>
        <source>Filling</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>“%1” has no cells to erase. Choose another layer.</source>
        <translation>На слое «%1» нет клеток для стирания. Выберите другой слой.</translation>
    </message>
    <message>
        <source>Choose some tiles in the Tiles panel first.</source>
        <translation>Сначала выберите тайлы на панели «Тайлы».</translation>
    </message>
    <message>
        <source>Click to pick a material or terrain. Drag, or Shift+click, to pick tiles as a stamp.</source>
        <translation>Щёлкните, чтобы взять материал или ландшафт. Протяжка или Shift+щелчок берёт тайлы как штамп.</translation>
    </message>
    <message>
        <source>Click to pin the chosen tile over the automatic one. Shift+click unpins. Right-click picks a tile.</source>
        <translation>Щёлкните, чтобы закрепить выбранный тайл поверх автоматического. Shift+щелчок открепляет. Правый щелчок берёт тайл.</translation>
    </message>
    <message>
        <source>Unpin tile</source>
        <translation>Открепление тайла</translation>
    </message>
    <message>
        <source>Pin tile</source>
        <translation>Закрепление тайла</translation>
    </message>
    <message>
        <source>Click where the road ends. Shift+click goes on from there. Escape stops.</source>
        <translation>Щёлкните, где дорога кончается. Shift+щелчок — продолжить оттуда. Escape — закончить.</translation>
    </message>
    <message>
        <source>Click where a road begins. It finds its way around walls, and follows other roads.</source>
        <translation>Щёлкните, где дорога начинается. Она сама обойдёт стены и пойдёт по другим дорогам.</translation>
    </message>
    <message>
        <source>Finding a way</source>
        <translation>Поиск пути</translation>
    </message>
    <message>
        <source>Route road</source>
        <translation>Построение дороги</translation>
    </message>
    <message>
        <source>Click between two road cells to keep them apart, or to join them again.</source>
        <translation>Щёлкните между двумя клетками дороги, чтобы разъединить или снова соединить их.</translation>
    </message>
    <message>
        <source>Join roads</source>
        <translation>Соединение дорог</translation>
    </message>
    <message>
        <source>Cut link</source>
        <translation>Разрыв связи</translation>
    </message>
    <message>
        <source>Paint shape</source>
        <translation>Рисование фигуры</translation>
    </message>
    <message>
        <source>Drag to paint a shape. Shift keeps its sides equal.</source>
        <translation>Протяните, чтобы нарисовать фигуру. С Shift стороны равны.</translation>
    </message>
    <message>
        <source>Drag from one room to another to connect them.</source>
        <translation>Протяните от одной комнаты к другой, чтобы соединить их.</translation>
    </message>
    <message>
        <source>A corridor begins in a room.</source>
        <translation>Коридор начинается в комнате.</translation>
    </message>
    <message>
        <source>Draw room</source>
        <translation>Рисование комнаты</translation>
    </message>
    <message>
        <source>Reshape room</source>
        <translation>Изменение формы комнаты</translation>
    </message>
    <message>
        <source>Drag to draw a room. Shift+drag adds to a room, and Ctrl+drag cuts from it.</source>
        <translation>Протяните, чтобы нарисовать комнату. С Shift — добавить к комнате, с Ctrl — вырезать из неё.</translation>
    </message>
    <message>
        <source>Click to select the cells that are alike on “%1”. Shift adds, Ctrl takes away.</source>
        <translation>Щёлкните, чтобы выделить одинаковые клетки на слое «%1». Shift добавляет, Ctrl вычитает.</translation>
    </message>
    <message>
        <source>Drag to select cells, to paint, copy or generate only there. Shift adds, Ctrl takes away.</source>
        <translation>Выделите клетки протяжкой, чтобы рисовать, копировать или генерировать только в них. Shift добавляет, Ctrl вычитает.</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>Выделение</translation>
    </message>
    <message numerus="yes">
        <source>Move object(s)</source>
        <translation>
            <numerusform>Перемещение объектов</numerusform>
            <numerusform>Перемещение объектов</numerusform>
            <numerusform>Перемещение объектов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move room(s)</source>
        <translation>
            <numerusform>Перемещение комнат</numerusform>
            <numerusform>Перемещение комнат</numerusform>
            <numerusform>Перемещение комнат</numerusform>
        </translation>
    </message>
    <message>
        <source>Bend corridor</source>
        <translation>Изгиб коридора</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменение размера</translation>
    </message>
    <message>
        <source>Click to place it; Shift+click places more. X and Y flip it, Z turns it, Escape cancels.</source>
        <translation>Щёлкните, чтобы разместить; Shift+щелчок — разместить ещё. X и Y — отразить, Z — повернуть, Escape — отмена.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Размещение копии</translation>
    </message>
    <message>
        <source>Drag the corridor to bend it. Double-click a waypoint to remove it.</source>
        <translation>Потяните коридор, чтобы изогнуть его. Двойной щелчок удаляет точку маршрута.</translation>
    </message>
    <message>
        <source>Drag to move, or pull a handle to resize. X and Y flip, Z turns, L locks. Escape cancels.</source>
        <translation>Тяните, чтобы переместить, или за маркер, чтобы изменить размер. X и Y — отразить, Z — повернуть, L — заблокировать, Escape — отмена.</translation>
    </message>
    <message>
        <source>Drag a room, corridor or object. Shift+click selects more. Space+drag pans, Ctrl+wheel zooms.</source>
        <translation>Перетащите комнату, коридор или объект. Shift+щелчок — выделить ещё. Пробел+протяжка — сдвиг вида, Ctrl+колесо — масштаб.</translation>
    </message>
    <message>
        <source>Remove waypoint</source>
        <translation>Удаление точки маршрута</translation>
    </message>
    <message>
        <source>Choose Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>И ещё %1</translation>
    </message>
    <message>
        <source>A map holds less than a project. “%1” would be saved without:</source>
        <translation>Карта вмещает меньше, чем проект. В «%1» не сохранится следующее:</translation>
    </message>
    <message>
        <source>Save as Project…</source>
        <translation>Сохранить как проект…</translation>
    </message>
    <message>
        <source>Save Map Anyway</source>
        <translation>Всё равно сохранить карту</translation>
    </message>
    <message>
        <source>“%1” is there already. Replace it?</source>
        <translation>«%1» уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>About “%1”:</source>
        <translation>О файле «%1»:</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Новый проект</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Не&amp;давние файлы</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Открыть &amp;пример</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Saved Vers&amp;ions…</source>
        <translation>Сохранённые в&amp;ерсии…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Экспортировать как…</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>Экспорт п&amp;ри сохранении</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>В&amp;ыделить всё</translation>
    </message>
    <message>
        <source>Cancel, or Select &amp;None</source>
        <translation>Прервать или с&amp;нять выделение</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по в&amp;ертикали</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Повернуть вп&amp;раво</translation>
    </message>
    <message>
        <source>Rotate Le&amp;ft</source>
        <translation>Повернуть в&amp;лево</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Rooms</source>
        <translation>&amp;Заблокировать/разблокировать комнаты</translation>
    </message>
    <message>
        <source>C&amp;onnect Rooms</source>
        <translation>&amp;Соединить комнаты</translation>
    </message>
    <message>
        <source>&amp;Keep as Prefab</source>
        <translation>Сохранить как пре&amp;фаб</translation>
    </message>
    <message>
        <source>Keyboard &amp;Shortcuts…</source>
        <translation>Со&amp;четания клавиш…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Search &amp;Actions…</source>
        <translation>Поиск &amp;действий…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Обычный размер</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>Весь &amp;уровень</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Показывать &amp;сетку</translation>
    </message>
    <message>
        <source>Show &amp;Room Graph</source>
        <translation>Показывать &amp;граф комнат</translation>
    </message>
    <message>
        <source>&amp;Light Look</source>
        <translation>Светлое о&amp;формление</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Next Project</source>
        <translation>Следующий проект</translation>
    </message>
    <message>
        <source>Previous Project</source>
        <translation>Предыдущий проект</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Панели</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Сбросить расположение</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>С&amp;генерировать</translation>
    </message>
    <message>
        <source>Run &amp;Script…</source>
        <translation>Выполнить &amp;скрипт…</translation>
    </message>
    <message>
        <source>Add &amp;Tileset…</source>
        <translation>Добавить &amp;набор тайлов…</translation>
    </message>
    <message>
        <source>Label T&amp;errains…</source>
        <translation>&amp;Разметить ландшафты…</translation>
    </message>
    <message>
        <source>Edit T&amp;heme…</source>
        <translation>Изменить &amp;тему…</translation>
    </message>
    <message>
        <source>&amp;Load Theme…</source>
        <translation>&amp;Загрузить тему…</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Добавить уровень</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>С&amp;ледующий уровень</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>&amp;Предыдущий уровень</translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation>С&amp;лой</translation>
    </message>
    <message>
        <source>Add &amp;Tile Layer</source>
        <translation>Добавить слой &amp;тайлов</translation>
    </message>
    <message>
        <source>Add &amp;Object Layer</source>
        <translation>Добавить слой о&amp;бъектов</translation>
    </message>
    <message>
        <source>&amp;Group Layer</source>
        <translation>С&amp;группировать слой</translation>
    </message>
    <message>
        <source>&amp;Delete Layer</source>
        <translation>&amp;Удалить слой</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>&amp;Поднять слой</translation>
    </message>
    <message>
        <source>&amp;Lower Layer</source>
        <translation>&amp;Опустить слой</translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation>Показать/&amp;скрыть слой</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Layer</source>
        <translation>&amp;Заблокировать/разблокировать слой</translation>
    </message>
    <message>
        <source>&amp;Crowd</source>
        <translation>&amp;Толпа</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Пуск или пауза</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Шаг</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Сброс</translation>
    </message>
    <message>
        <source>Inspect Agents</source>
        <translation>Осмотр агентов</translation>
    </message>
    <message>
        <source>Remove &amp;Agent</source>
        <translation>&amp;Удалить агента</translation>
    </message>
    <message>
        <source>&amp;Balance Report</source>
        <translation>Отчёт о &amp;балансе</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Выделение и перемещение</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Draw Corridor</source>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Line, Rectangle, Ellipse</source>
        <translation>Линия, прямоугольник, эллипс</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Pin Tile</source>
        <translation>Закрепить тайл</translation>
    </message>
    <message>
        <source>Route Road</source>
        <translation>Проложить дорогу</translation>
    </message>
    <message>
        <source>Cut Road Link</source>
        <translation>Разорвать дорогу</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Выделение клеток</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Волшебная палочка</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Увеличить кисть</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Уменьшить кисть</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>О&amp;бучение</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Лицензии</translation>
    </message>
    <message>
        <source>&amp;About Keepsmith</source>
        <translation>&amp;О программе Keepsmith</translation>
    </message>
    <message>
        <source>About Keepsmith</source>
        <translation>О программе Keepsmith</translation>
    </message>
    <message>
        <source>Keepsmith %1

A level editor in which generated and hand-made work stay editable together.</source>
        <translation>Keepsmith %1

Редактор уровней, в котором сгенерированное и сделанное вручную можно редактировать вместе.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The language changes when Keepsmith next starts.</source>
        <translation>Язык изменится при следующем запуске Keepsmith.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The Sunken Keep</source>
        <translation>Затонувшая крепость</translation>
    </message>
    <message>
        <source>Three levels, keys and portals</source>
        <translation>Три уровня, ключи и порталы</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <translation>Милбрук</translation>
    </message>
    <message>
        <source>A village with roads and a river</source>
        <translation>Деревня с дорогами и рекой</translation>
    </message>
    <message>
        <source>Three Banners</source>
        <translation>Три знамени</translation>
    </message>
    <message>
        <source>Three factions; press Play</source>
        <translation>Три фракции; нажмите «Пуск»</translation>
    </message>
    <message>
        <source>Hollowing caves</source>
        <translation>Создание пещер</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Smoothing: pass %1</source>
        <translation>Сглаживание: проход %1</translation>
    </message>
    <message>
        <source>Nothing but rock is left. Ask for less rock, less smoothing, or a larger size.</source>
        <translation>Осталась сплошная скала. Уменьшите долю скалы или сглаживание либо увеличьте размер.</translation>
    </message>
    <message>
        <source>Digging tunnels</source>
        <translation>Прокладка туннелей</translation>
    </message>
    <message>
        <source>Pockets filled</source>
        <translation>Полости засыпаны</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Туннели</translation>
    </message>
    <message>
        <source>A colony needs at least one species.</source>
        <translation>Колонии нужен хотя бы один вид.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>Growth: tick %1</source>
        <translation>Рост: такт %1</translation>
    </message>
    <message>
        <source>No plant of these species has been painted to start from.</source>
        <translation>Не нарисовано ни одного растения этих видов, с которого можно начать.</translation>
    </message>
    <message>
        <source>There is no free floor for plants to grow on.</source>
        <translation>Нет свободного пола, где могли бы расти растения.</translation>
    </message>
    <message>
        <source>A recipe needs a name.</source>
        <translation>Рецепту нужно название.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are: %2.</source>
        <translation>Генератора «%1» нет. Есть генераторы: %2.</translation>
    </message>
    <message>
        <source>a name that no other has</source>
        <translation>уникальное имя</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>the name of a material</source>
        <translation>имя материала</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>a list of at least one generator</source>
        <translation>список хотя бы из одного генератора</translation>
    </message>
    <message>
        <source>The generator “%1” failed: %2</source>
        <translation>Сбой генератора «%1»: %2</translation>
    </message>
    <message>
        <source>Trying seeds</source>
        <translation>Перебор сидов</translation>
    </message>
    <message numerus="yes">
        <source>This level has too few doors and narrow places for %n key(s). It has enough for %1.</source>
        <translation>
            <numerusform>На этом уровне слишком мало дверей и узких мест для %n ключа. Хватит на %1.</numerusform>
            <numerusform>На этом уровне слишком мало дверей и узких мест для %n ключей. Хватит на %1.</numerusform>
            <numerusform>На этом уровне слишком мало дверей и узких мест для %n ключей. Хватит на %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spawner&apos;s faction needs a name.</source>
        <translation>Фракции спавнера нужно имя.</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>Старт и выход</translation>
    </message>
    <message>
        <source>Populating</source>
        <translation>Заселение</translation>
    </message>
    <message>
        <source>Keys and locked doors</source>
        <translation>Ключи и запертые двери</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Спавнеры</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Монстры</translation>
    </message>
    <message>
        <source>The start has no floor under it, so nothing can be reached.</source>
        <translation>Под стартом нет пола, поэтому никуда нельзя дойти.</translation>
    </message>
    <message>
        <source>There is no floor to populate. Generate or draw some first.</source>
        <translation>Нет пола для заселения. Сначала сгенерируйте или нарисуйте его.</translation>
    </message>
    <message numerus="yes">
        <source>Roads need two places to join, and there are %n. Generate terrain or rooms first, or place objects of the type “site”.</source>
        <translation>
            <numerusform>Дорогам нужны хотя бы два места, а есть %n. Сначала сгенерируйте ландшафт или комнаты либо поставьте объекты типа «site».</numerusform>
            <numerusform>Дорогам нужны хотя бы два места, а есть %n. Сначала сгенерируйте ландшафт или комнаты либо поставьте объекты типа «site».</numerusform>
            <numerusform>Дорогам нужны хотя бы два места, а есть %n. Сначала сгенерируйте ландшафт или комнаты либо поставьте объекты типа «site».</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>Триангуляция</translation>
    </message>
    <message>
        <source>Building: road %1</source>
        <translation>Прокладка: дорога %1</translation>
    </message>
    <message>
        <source>Building roads</source>
        <translation>Прокладка дорог</translation>
    </message>
    <message>
        <source>Joining rooms</source>
        <translation>Соединение комнат</translation>
    </message>
    <message>
        <source>Digging corridors</source>
        <translation>Прокладка коридоров</translation>
    </message>
    <message>
        <source>Spanning tree</source>
        <translation>Остовное дерево</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Петли</translation>
    </message>
    <message>
        <source>Adding loops</source>
        <translation>Добавление петель</translation>
    </message>
    <message>
        <source>Separating rooms</source>
        <translation>Разделение комнат</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Разделение</translation>
    </message>
    <message numerus="yes">
        <source>The world has space for %n of these rooms.</source>
        <translation>
            <numerusform>В мире есть место для %n такой комнаты.</numerusform>
            <numerusform>В мире есть место для %n таких комнат.</numerusform>
            <numerusform>В мире есть место для %n таких комнат.</numerusform>
        </translation>
    </message>
    <message>
        <source>Main rooms</source>
        <translation>Основные комнаты</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Коридоры</translation>
    </message>
    <message>
        <source>Without squares, and with a shortest side of %1, “max-aspect” must be at least %2.</source>
        <translation>Без квадратов и при минимальной стороне %1 значение «max-aspect» должно быть не меньше %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>%1 has no function generate(level, parameters, random).</source>
        <translation>В %1 нет функции generate(level, parameters, random).</translation>
    </message>
    <message>
        <source>A corridor joins two different rooms.</source>
        <translation>Коридор соединяет две разные комнаты.</translation>
    </message>
    <message>
        <source>Raising land</source>
        <translation>Создание суши</translation>
    </message>
    <message>
        <source>Land and water</source>
        <translation>Суша и вода</translation>
    </message>
    <message>
        <source>Joining islands</source>
        <translation>Соединение островов</translation>
    </message>
    <message>
        <source>Causeways</source>
        <translation>Перешейки</translation>
    </message>
    <message>
        <source>Founding towns</source>
        <translation>Основание городов</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Города</translation>
    </message>
    <message>
        <source>Planting woods</source>
        <translation>Посадка лесов</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Блуждание</translation>
    </message>
    <message>
        <source>Walk: step %1</source>
        <translation>Блуждание: шаг %1</translation>
    </message>
    <message>
        <source>Walls in halls</source>
        <translation>Стены в залах</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>A portal has no twin.</source>
        <translation>У портала нет пары.</translation>
    </message>
    <message>
        <source>Delete the portal</source>
        <translation>Удалить портал</translation>
    </message>
    <message>
        <source>The %1 is in a wall or something else solid.</source>
        <translation>Объект «%1» стоит в стене или другом препятствии.</translation>
    </message>
    <message>
        <source>The %1 has no floor under it.</source>
        <translation>Под объектом «%1» нет пола.</translation>
    </message>
    <message>
        <source>Move it onto floor</source>
        <translation>Перенести на пол</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Выход недостижим.</translation>
    </message>
    <message>
        <source>A spawner: %1</source>
        <translation>Спавнер: %1</translation>
    </message>
    <message numerus="yes">
        <source>Unreachable floor: %n cell(s).</source>
        <translation>
            <numerusform>Недостижимый пол: %n клетка.</numerusform>
            <numerusform>Недостижимый пол: %n клетки.</numerusform>
            <numerusform>Недостижимый пол: %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The theme has no “%1” tile that fits: %n cell(s).</source>
        <translation>
            <numerusform>В теме нет подходящего тайла «%1»: %n клетка.</numerusform>
            <numerusform>В теме нет подходящего тайла «%1»: %n клетки.</numerusform>
            <numerusform>В теме нет подходящего тайла «%1»: %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tileset “%1” has no such tile: %n cell(s).</source>
        <translation>
            <numerusform>В наборе «%1» нет такого тайла: %n клетка.</numerusform>
            <numerusform>В наборе «%1» нет такого тайла: %n клетки.</numerusform>
            <numerusform>В наборе «%1» нет такого тайла: %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A road runs through a wall or over nothing: %n cell(s).</source>
        <translation>
            <numerusform>Дорога идёт сквозь стену или над пустотой: %n клетка.</numerusform>
            <numerusform>Дорога идёт сквозь стену или над пустотой: %n клетки.</numerusform>
            <numerusform>Дорога идёт сквозь стену или над пустотой: %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Start to exit</source>
        <translation>До выхода</translation>
    </message>
    <message>
        <source>Floor area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>Connect the room</source>
        <translation>Соединить комнату</translation>
    </message>
    <message>
        <source>Erase it there</source>
        <translation>Стереть её там</translation>
    </message>
    <message>
        <source>Dig a way there</source>
        <translation>Прорыть проход</translation>
    </message>
    <message>
        <source>The project has no level.</source>
        <translation>В проекте нет уровней.</translation>
    </message>
    <message>
        <source>Two levels have the id %1.</source>
        <translation>У двух уровней один и тот же id: %1.</translation>
    </message>
    <message>
        <source>A locked door needs the key “%1”, and there is none.</source>
        <translation>Запертой двери нужен ключ «%1», а его нет.</translation>
    </message>
    <message>
        <source>The key “%1” cannot be reached before its own door.</source>
        <translation>До ключа «%1» не добраться, не открыв его же дверь.</translation>
    </message>
    <message>
        <source>Move the key before the door</source>
        <translation>Перенести ключ до двери</translation>
    </message>
    <message>
        <source>Monster %1 at cell %2, %3: %4</source>
        <translation>Монстр %1 в клетке %2, %3: %4</translation>
    </message>
    <message>
        <source>Spawner %1 at cell %2, %3: %4</source>
        <translation>Спавнер %1 в клетке %2, %3: %4</translation>
    </message>
    <message>
        <source>This level has no spawner and no monster, so there is nobody to play.</source>
        <translation>На этом уровне нет ни спавнеров, ни монстров, так что симулировать некого.</translation>
    </message>
    <message>
        <source>A balance report needs two factions that are hostile and can reach each other.</source>
        <translation>Для отчёта о балансе нужны две враждующие фракции, способные добраться друг до друга.</translation>
    </message>
    <message>
        <source>Playing many seeds</source>
        <translation>Прогон сидов</translation>
    </message>
    <message>
        <source>Seek a spot</source>
        <translation>Идти к точке</translation>
    </message>
    <message>
        <source>Find a path</source>
        <translation>Найти путь</translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation>Идти по пути</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Strikes a foe within one cell, twice a second</source>
        <translation>Бьёт врага в пределах одной клетки дважды в секунду</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Разведка</translation>
    </message>
    <message>
        <source>A leader walks to a random place that it can reach</source>
        <translation>Лидер идёт в случайное достижимое место</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Следование</translation>
    </message>
    <message>
        <source>A follower heads for its leader&apos;s goal</source>
        <translation>Ведомый направляется к цели своего лидера</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>A leader rests for 10 seconds after a walk</source>
        <translation>После перехода лидер отдыхает 10 секунд</translation>
    </message>
    <message>
        <source>Look at player</source>
        <translation>Взор на игрока</translation>
    </message>
    <message>
        <source>A leader stops and faces a player marker that it sees within 4 cells</source>
        <translation>Лидер останавливается и поворачивается к маркеру игрока, если видит его в пределах 4 клеток</translation>
    </message>
    <message>
        <source>Cast the vote</source>
        <translation>Отдать голос</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Голосование</translation>
    </message>
    <message>
        <source>In an election, votes for a member of the group within 10 cells</source>
        <translation>На выборах голосует за члена группы в пределах 10 клеток</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Agents in each wave</source>
        <translation>Агентов в каждой волне</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation>Клеток в секунду</translation>
    </message>
    <message>
        <source>Kill chance</source>
        <translation>Шанс убить</translation>
    </message>
    <message>
        <source>The share of its agents&apos; blows that kill</source>
        <translation>Доля смертельных ударов у его агентов</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Лидеры</translation>
    </message>
    <message>
        <source>Without leaders, every agent thinks for itself</source>
        <translation>Без лидеров каждый агент решает сам за себя</translation>
    </message>
    <message>
        <source>Election time</source>
        <translation>Время выборов</translation>
    </message>
    <message>
        <source>Seconds that an election lasts</source>
        <translation>Сколько секунд длятся выборы</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>How many times its agents appear</source>
        <translation>Сколько раз появляются его агенты</translation>
    </message>
    <message>
        <source>Wave interval</source>
        <translation>Интервал волн</translation>
    </message>
    <message>
        <source>Seconds from one wave to the next</source>
        <translation>Секунд между волнами</translation>
    </message>
    <message>
        <source>A prefab needs at least one room or object.</source>
        <translation>Префабу нужна хотя бы одна комната или объект.</translation>
    </message>
    <message>
        <source>A prefab needs a name.</source>
        <translation>Префабу нужно имя.</translation>
    </message>
    <message>
        <source>There is no prefab “%1”.</source>
        <translation>Префаба «%1» нет.</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>Слою нужно имя.</translation>
    </message>
    <message>
        <source>A level has only one layer each of floor, walls and doors.</source>
        <translation>На уровне может быть только по одному слою пола, стен и дверей.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %n layer(s).</source>
        <translation>
            <numerusform>На уровне может быть не более %n слоя.</numerusform>
            <numerusform>На уровне может быть не более %n слоёв.</numerusform>
            <numerusform>На уровне может быть не более %n слоёв.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is the last layer of its kind, and every level needs one. You can hide it.</source>
        <translation>«%1» — последний слой такого типа, а он нужен каждому уровню. Его можно скрыть.</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>Слой «%1» заблокирован.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>Слой «%1» скрыт.</translation>
    </message>
    <message>
        <source>“%1” has no automatic tile there to pin over.</source>
        <translation>На слое «%1» здесь нет автоматического тайла, поверх которого можно закрепить свой.</translation>
    </message>
    <message>
        <source>A level needs a name.</source>
        <translation>Уровню нужно имя.</translation>
    </message>
    <message>
        <source>There is already a level named “%1”.</source>
        <translation>Уровень с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>A project needs at least one level.</source>
        <translation>Проекту нужен хотя бы один уровень.</translation>
    </message>
    <message>
        <source>The tileset “%1” has no Wang set “%2”. It has: %3.</source>
        <translation>В наборе тайлов «%1» нет набора Вана «%2». Есть: %3.</translation>
    </message>
    <message>
        <source>The Wang set “%1” has no colour “%2”. It has: %3.</source>
        <translation>В наборе Вана «%1» нет цвета «%2». Есть: %3.</translation>
    </message>
    <message numerus="yes">
        <source>A project can have at most %n tileset(s).</source>
        <translation>
            <numerusform>В проекте может быть не более %n набора тайлов.</numerusform>
            <numerusform>В проекте может быть не более %n наборов тайлов.</numerusform>
            <numerusform>В проекте может быть не более %n наборов тайлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the tiles&apos; materials</source>
        <translation>Определение материалов тайлов</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>комната %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>16 roads, strips left and below</source>
        <translation>Дороги (16), полосы слева и снизу</translation>
    </message>
    <message>
        <source>16 roads, strips right and below</source>
        <translation>Дороги (16), полосы справа и снизу</translation>
    </message>
    <message>
        <source>16 roads, counted 0 to 15</source>
        <translation>Дороги (16), по порядку от 0 до 15</translation>
    </message>
    <message>
        <source>16 corners, joined up</source>
        <translation>Углы (16), единым рисунком</translation>
    </message>
    <message>
        <source>16 corners, counted 0 to 15</source>
        <translation>Углы (16), по порядку от 0 до 15</translation>
    </message>
    <message>
        <source>47 blob, 7 by 7</source>
        <translation>Блоб (47), 7 на 7</translation>
    </message>
    <message>
        <source>47 blob, 12 by 4</source>
        <translation>Блоб (47), 12 на 4</translation>
    </message>
    <message>
        <source>47 blob, counted in 8 by 6</source>
        <translation>Блоб (47), по порядку, 8 на 6</translation>
    </message>
    <message>
        <source>RPG Maker A2</source>
        <translation>RPG Maker A2</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>A theme needs a name.</source>
        <translation>Теме нужно имя.</translation>
    </message>
    <message>
        <source>There is already a theme named “%1”.</source>
        <translation>Тема с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>The project no longer has the tileset “%1”.</source>
        <translation>В проекте больше нет набора тайлов «%1».</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Папки «%1» не существует.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Не удалось открыть «%1»: %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>Не удалось записать «%1»: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, строка %2: %3.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>%1 has no key “%2”. It can have: %3.</source>
        <translation>%1: ключа «%2» не существует. Допустимы: %3.</translation>
    </message>
    <message>
        <source>A level can have at most %L1 objects.</source>
        <translation>Число объектов на уровне — не более %L1.</translation>
    </message>
    <message>
        <source>The project could not be compressed.</source>
        <translation>Не удалось сжать проект.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>There is no theme “%1”. The themes are: %2.</source>
        <translation>Темы «%1» нет. Есть темы: %2.</translation>
    </message>
    <message>
        <source>a number, 0 or more</source>
        <translation>число не меньше 0</translation>
    </message>
    <message>
        <source>Merging collision shapes</source>
        <translation>Объединение фигур коллизий</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Only a TMX map can have its tiles encoded as XML.</source>
        <translation>Кодировать тайлы в XML можно только в карте TMX.</translation>
    </message>
    <message>
        <source>LÖVE cannot read Zstandard. Choose zlib or gzip.</source>
        <translation>LÖVE не читает Zstandard. Выберите zlib или gzip.</translation>
    </message>
    <message>
        <source>A Lua map always has its tilesets embedded.</source>
        <translation>В карту Lua наборы тайлов всегда встраиваются.</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>Чтение карты</translation>
    </message>
    <message>
        <source>Tiles that no material accounts for are on a new layer, “%1”.</source>
        <translation>Тайлы, не относящиеся ни к одному материалу, помещены на новый слой «%1».</translation>
    </message>
    <message>
        <source>The embedded image is damaged.</source>
        <translation>Встроенное изображение повреждено.</translation>
    </message>
    <message>
        <source>%1 See row %2, column %3.</source>
        <translation>%1 См. строку %2, столбец %3.</translation>
    </message>
    <message>
        <source>The gid %1 is in none of the map&apos;s tilesets.</source>
        <translation>Ни в одном наборе тайлов карты нет gid %1.</translation>
    </message>
    <message>
        <source>A gid must be a whole number from 0 to %1.</source>
        <translation>Значение gid должно быть целым числом от 0 до %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>A level can use at most %n material(s).</source>
        <translation>
            <numerusform>На уровне может быть не более %n материала.</numerusform>
            <numerusform>На уровне может быть не более %n материалов.</numerusform>
            <numerusform>На уровне может быть не более %n материалов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme “%1” has no material “%2”. It has: %3.</source>
        <translation>В теме «%1» нет материала «%2». Есть: %3.</translation>
    </message>
    <message>
        <source>Laying tiles</source>
        <translation>Укладка тайлов</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>undo step</comment>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>door</comment>
        <translation>Открыта</translation>
    </message>
    <message>
        <source>Locked</source>
        <comment>door</comment>
        <translation>Заперта</translation>
    </message>
    <message>
        <source>A corridor joins two rooms. To reach other floor, paint a way there.</source>
        <translation>Коридор соединяет две комнаты. Путь к другому полу нарисуйте кистью.</translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n plant(s) of each species, not %1.</source>
        <translation>
            <numerusform>Свободный пол вмещает %n растение каждого вида, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n растения каждого вида, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n растений каждого вида, а не %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n spawner(s), not %1.</source>
        <translation>
            <numerusform>Свободный пол вмещает %n спавнер, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n спавнера, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n спавнеров, а не %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n treasure(s), not %1.</source>
        <translation>
            <numerusform>Свободный пол вмещает %n сокровище, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n сокровища, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n сокровищ, а не %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The free floor holds %n monster(s), not %1.</source>
        <translation>
            <numerusform>Свободный пол вмещает %n монстра, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n монстров, а не %1.</numerusform>
            <numerusform>Свободный пол вмещает %n монстров, а не %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) cannot fit in %1 cells. A count of %2 does.</source>
        <translation>
            <numerusform>В области %1 нельзя разместить %n комнату. Поместится: %2.</numerusform>
            <numerusform>В области %1 нельзя разместить %n комнаты. Поместится: %2.</numerusform>
            <numerusform>В области %1 нельзя разместить %n комнат. Поместится: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At that spacing, this land holds %n town(s), not %1.</source>
        <translation>
            <numerusform>При таком расстоянии эта суша вмещает %n город, а не %1.</numerusform>
            <numerusform>При таком расстоянии эта суша вмещает %n города, а не %1.</numerusform>
            <numerusform>При таком расстоянии эта суша вмещает %n городов, а не %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The field holds %n cell(s), not %1.</source>
        <translation>
            <numerusform>Поле вмещает %n ячейку, а не %1.</numerusform>
            <numerusform>Поле вмещает %n ячейки, а не %1.</numerusform>
            <numerusform>Поле вмещает %n ячеек, а не %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Не удалось записать в стандартный вывод: %1</translation>
    </message>
    <message>
        <source>Name another .%1 file for the copy with -o.</source>
        <translation>Укажите для копии другой файл .%1 с помощью -o.</translation>
    </message>
    <message>
        <source>The project or map uses that file. Choose another name.</source>
        <translation>Этот файл используется проектом или картой. Выберите другое имя.</translation>
    </message>
    <message>
        <source>one of the tile ids of “%1”: %2</source>
        <translation>один из идентификаторов тайлов «%1»: %2</translation>
    </message>
    <message>
        <source>These keys and their doors were not replaced, because kept rooms or hand work depend on them: %1.</source>
        <translation>Эти ключи и их двери не заменены, так как от них зависят сохранённые комнаты или ручная работа: %1.</translation>
    </message>
    <message>
        <source>the “%1” object at cell %2, %3</source>
        <translation>объект «%1» в клетке %2, %3</translation>
    </message>
    <message>
        <source>The result makes %1 unreachable.</source>
        <translation>В результате нельзя добраться сюда: %1.</translation>
    </message>
    <message>
        <source>The result makes %1 reachable without the key “%2”.</source>
        <translation>В результате без ключа «%2» можно добраться сюда: %1.</translation>
    </message>
    <message>
        <source>The result leads around the locked door at cell %1, %2.</source>
        <translation>В результате появился обход запертой двери в клетке %1, %2.</translation>
    </message>
    <message>
        <source>%1: “%2” was reduced from %3 to %4 to fit.</source>
        <translation>%1: значение «%2» уменьшено с %3 до %4 из-за нехватки места.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Не хватает памяти.</translation>
    </message>
    <message numerus="yes">
        <source>The lock “%1” guards nothing: a path of %n step(s) leads around it, through cell %2, %3.</source>
        <translation>
            <numerusform>Замок «%1» ничего не защищает: его можно обойти за %n шаг через клетку %2, %3.</numerusform>
            <numerusform>Замок «%1» ничего не защищает: его можно обойти за %n шага через клетку %2, %3.</numerusform>
            <numerusform>Замок «%1» ничего не защищает: его можно обойти за %n шагов через клетку %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(без имени)</translation>
    </message>
    <message>
        <source>“%1” is missing. It should be in %2.</source>
        <translation>Файл «%1» отсутствует. Он должен быть в %2.</translation>
    </message>
    <message>
        <source>“%1” in %2 is not a readable file.</source>
        <translation>«%1» в %2 не является файлом, доступным для чтения.</translation>
    </message>
    <message>
        <source>“%1” in %2 cannot be decoded: the image is damaged, or its format is not supported.</source>
        <translation>Не удалось декодировать «%1» в %2: изображение повреждено, или его формат не поддерживается.</translation>
    </message>
    <message>
        <source>“%1” in %2 was missing when the map was opened, and is not loaded.</source>
        <translation>Файл «%1» в %2 отсутствовал при открытии карты и не загружен.</translation>
    </message>
    <message>
        <source>Rooms with their walls, and corridors, must fit in the map&apos;s %1 cells. Resize the map first.</source>
        <translation>Комнаты со стенами и коридоры должны помещаться в карту размером %1 клеток. Сначала измените размер карты.</translation>
    </message>
    <message>
        <source>The edit extends outside the map&apos;s %1 cells. No cells are painted there.</source>
        <translation>Правка выходит за пределы карты размером %1 клеток. Там клетки не закрашиваются.</translation>
    </message>
    <message>
        <source>Object %1 extends outside the map&apos;s %2 cells.</source>
        <translation>Объект %1 выходит за пределы карты размером %2 клеток.</translation>
    </message>
    <message>
        <source>Cannot remove “%1”: %2</source>
        <translation>Не удалось удалить «%1»: %2</translation>
    </message>
    <message>
        <source>Cannot restore “%1” from “%2”: %3</source>
        <translation>Не удалось восстановить «%1» из «%2»: %3</translation>
    </message>
    <message>
        <source>The image is too large: %1×%2 pixels. The maximum is %3 million pixels, and %4 a side.</source>
        <translation>Изображение слишком большое: %1×%2 пикс. Максимум — %3 млн пикселей и %4 по стороне.</translation>
    </message>
    <message>
        <source>The export “%1” uses that file. Choose another name.</source>
        <translation>Этот файл используется экспортом «%1». Выберите другое имя.</translation>
    </message>
    <message>
        <source>These generated keys and their doors were removed with the previous layout: %1. Run Populate for new ones.</source>
        <translation>Эти сгенерированные ключи и их двери удалены вместе с прежней планировкой: %1. Чтобы создать новые, запустите «Заселение».</translation>
    </message>
    <message>
        <source>No roads were added, because there are fewer than two sites or rooms to join.</source>
        <translation>Дороги не добавлены: для соединения нужны хотя бы два места или две комнаты.</translation>
    </message>
    <message>
        <source>A locked door needs a key with an empty name, and there is none.</source>
        <translation>Запертой двери нужен ключ с пустым именем, а его нет.</translation>
    </message>
    <message>
        <source>[x, y] with integers between %1 and %2</source>
        <translation>[x, y] с целыми числами от %1 до %2</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>значение от %1 до %2</translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>%n петля</numerusform>
            <numerusform>%n петли</numerusform>
            <numerusform>%n петель</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end(s)</source>
        <extracomment>The number of dead ends. Keep it as short as possible.</extracomment>
        <translation>
            <numerusform>%n туп.</numerusform>
            <numerusform>%n туп.</numerusform>
            <numerusform>%n туп.</numerusform>
        </translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>пол %1</translation>
    </message>
    <message>
        <source>to exit %1</source>
        <translation>выход %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>%1: the argument count must be at most %2, got %3.</source>
        <translation>%1: число аргументов должно быть не больше %2, получено %3.</translation>
    </message>
    <message>
        <source>different from “%1”</source>
        <translation>значение, отличное от «%1»</translation>
    </message>
    <message>
        <source>inside level.area</source>
        <translation>объект внутри level.area</translation>
    </message>
    <message>
        <source>the id of a portal that this generator added</source>
        <translation>id портала, добавленного этим генератором</translation>
    </message>
    <message>
        <source>a number between -2^53 and 2^53</source>
        <translation>число от -2^53 до 2^53</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>массив</translation>
    </message>
    <message>
        <source>%1 must be %2, got %3.</source>
        <translation>%1: ожидается %2, получено %3.</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, got %4.</source>
        <translation>%1: ожидается значение от %2 до %3, получено %4.</translation>
    </message>
    <message>
        <source>at most %1 of %2, separated by commas</source>
        <translation>список записей вида %2 через запятую (не более %1)</translation>
    </message>
    <message>
        <source>--area must be like 10,20,64x48, not “%1”.</source>
        <translation>--area: ожидается значение вида 10,20,64x48, а не «%1».</translation>
    </message>
    <message>
        <source>--area must lie within the coordinates %1 to %2, got “%3”.</source>
        <translation>--area: область должна лежать в пределах координат от %1 до %2, получено «%3».</translation>
    </message>
    <message>
        <source>“%1” has no saved version %2. The number of saved versions is %3.</source>
        <translation>У «%1» нет сохранённой версии %2. Число сохранённых версий: %3.</translation>
    </message>
    <message>
        <source>--trace would replace the input file “%1”. Specify a different path.</source>
        <translation>--trace заменит входной файл «%1». Укажите другой путь.</translation>
    </message>
    <message>
        <source>The trace would be larger than 1 GiB. Reduce --seconds.</source>
        <translation>Трассировка превысит 1 ГиБ. Уменьшите --seconds.</translation>
    </message>
    <message>
        <source>PNG encoding failed for an image of %1×%2 pixels.</source>
        <translation>Не удалось закодировать в PNG изображение %1×%2 пикс.</translation>
    </message>
    <message>
        <source>The file name must end in .keepsmith, .tmx, .tmj, .json, .lua, .world or .png.</source>
        <translation>Имя файла должно оканчиваться на .keepsmith, .tmx, .tmj, .json, .lua, .world или .png.</translation>
    </message>
    <message>
        <source>Partial recovery supports only projects, not Tiled maps.</source>
        <translation>Частично восстановить можно только проект, но не карту Tiled.</translation>
    </message>
    <message>
        <source>The level cannot be resized to %1 × %2 cells, because its contents would not fit.</source>
        <translation>Нельзя изменить размер уровня на %1 × %2: его содержимое не поместится.</translation>
    </message>
    <message>
        <source>The recovery directory could not be locked.</source>
        <translation>Не удалось заблокировать папку восстановления.</translation>
    </message>
    <message>
        <source>The recovery directory could not be created.</source>
        <translation>Не удалось создать папку восстановления.</translation>
    </message>
    <message>
        <source>Level %1 has been removed.</source>
        <translation>Уровень %1 удалён.</translation>
    </message>
    <message>
        <source>There is no automatic tile in cell (%1, %2).</source>
        <translation>В клетке (%1, %2) нет автоматического тайла.</translation>
    </message>
    <message>
        <source>The material “%1” does not belong on the layer “%2”. Valid materials: %3.</source>
        <translation>Материал «%1» не подходит для слоя «%2». Допустимые материалы: %3.</translation>
    </message>
    <message>
        <source>The size must be at least 3x3 cells to leave space inside the walls, got %1x%2.</source>
        <translation>Чтобы внутри стен осталось место, размер должен быть не меньше 3x3 кл., получено %1x%2.</translation>
    </message>
    <message>
        <source>The material “%1” is not walkable ground. Valid materials: %2.</source>
        <translation>По материалу «%1» нельзя ходить. Допустимые материалы: %2.</translation>
    </message>
    <message>
        <source>The area of %1x%2 cells exceeds the generator&apos;s maximum area of 6000x6000.</source>
        <translation>Площадь %1x%2 кл. превышает максимальную для генератора площадь 6000x6000.</translation>
    </message>
    <message>
        <source>The generator requires API version %1, but Keepsmith provides version %2.</source>
        <translation>Генератору нужна версия API %1, а Keepsmith предоставляет версию %2.</translation>
    </message>
    <message>
        <source>The script has no metadata comment, such as /* {&quot;api&quot;: 1, &quot;label&quot;: &quot;Mine&quot;} */.</source>
        <translation>В скрипте нет комментария с метаданными вида /* {&quot;api&quot;: 1, &quot;label&quot;: &quot;Mine&quot;} */.</translation>
    </message>
    <message>
        <source>The generator “%1” has no parameter “%2”. Valid parameters: %3.</source>
        <translation>У генератора «%1» нет параметра «%2». Допустимые параметры: %3.</translation>
    </message>
    <message>
        <source>The generator “%1” has no preset “%2”. Valid presets: %3.</source>
        <translation>У генератора «%1» нет пресета «%2». Допустимые пресеты: %3.</translation>
    </message>
    <message>
        <source>generate() threw an exception that is not a std::exception.</source>
        <translation>Функция generate() выбросила исключение, не являющееся std::exception.</translation>
    </message>
    <message>
        <source>The kept content does not fit in %1x%2 cells. The minimum size is %3x%4.</source>
        <translation>Сохраняемое содержимое не помещается в %1x%2 кл. Минимальный размер — %3x%4.</translation>
    </message>
    <message>
        <source>The recipe name “%1” is already the name of a generator.</source>
        <translation>Название рецепта «%1» уже занято генератором.</translation>
    </message>
    <message>
        <source>corridor %1</source>
        <translation>коридор %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>объект %1</translation>
    </message>
    <message>
        <source>New content must have the origin %1, got %2: %3.</source>
        <translation>У нового содержимого должен быть источник %1, получено %2: %3.</translation>
    </message>
    <message>
        <source>Locked or manually edited content was changed or removed: %1.</source>
        <translation>Изменено или удалено заблокированное либо отредактированное вручную содержимое: %1.</translation>
    </message>
    <message>
        <source>Two rooms overlap: %1 and %2.</source>
        <translation>Две комнаты пересекаются: %1 и %2.</translation>
    </message>
    <message>
        <source>Plants or roads were changed in a locked room: %1.</source>
        <translation>В заблокированной комнате изменены растения или дороги: %1.</translation>
    </message>
    <message>
        <source>The level property “%1” was changed from “%2” to “%3”.</source>
        <translation>Свойство уровня «%1» изменено с «%2» на «%3».</translation>
    </message>
    <message>
        <source>Existing materials of the level were removed or renumbered.</source>
        <translation>Существующие материалы уровня удалены или перенумерованы.</translation>
    </message>
    <message>
        <source>The layer “%1” was changed or removed.</source>
        <translation>Слой «%1» изменён или удалён.</translation>
    </message>
    <message>
        <source>The file is not a Keepsmith generator.</source>
        <translation>Файл не является генератором Keepsmith.</translation>
    </message>
    <message>
        <source>The plugin was built for another release of Keepsmith, and must be built again.</source>
        <translation>Плагин собран для другого выпуска Keepsmith, и его нужно пересобрать.</translation>
    </message>
    <message>
        <source>In the species “%1”, “%2” must be at most “%3” (%4), got %5.</source>
        <translation>У вида «%1» значение «%2» должно быть не больше «%3» (%4), получено %5.</translation>
    </message>
    <message>
        <source>“factions” must contain at least one name, got “%1”.</source>
        <translation>Параметр «factions» должен содержать хотя бы одно имя, получено «%1».</translation>
    </message>
    <message>
        <source>The rooms fit, but corridors cannot connect all of them. Reduce “count”, or increase the size.</source>
        <translation>Комнаты помещаются, но соединить их все коридорами нельзя. Уменьшите «count» или увеличьте размер.</translation>
    </message>
    <message>
        <source>No room with a mean size of %1x%2 fits in the free part of %3 cells.</source>
        <translation>Ни одна комната со средним размером %1x%2 не помещается в свободной части области %3.</translation>
    </message>
    <message>
        <source>No cell of size %1 fits in the free part of the field.</source>
        <translation>Ни одна ячейка размера %1 не помещается в свободной части поля.</translation>
    </message>
    <message>
        <source>“%1” must be at most %2 for a cell count of %3, got %4.</source>
        <translation>При числе ячеек %3 значение «%1» должно быть не больше %2, получено %4.</translation>
    </message>
    <message>
        <source>There is already a prefab named “%1”.</source>
        <translation>Префаб с именем «%1» уже существует.</translation>
    </message>
    <message>
        <source>%1 must lie between the coordinates %2 and %3, got %4.</source>
        <translation>%1: ожидаются координаты от %2 до %3, получено %4.</translation>
    </message>
    <message>
        <source>tile must be set for the shape “%1”, got none.</source>
        <translation>tile: для фигуры «%1» нужен тайл, но он не задан.</translation>
    </message>
    <message>
        <source>tile must be empty for the shape “%1”, got tile %2.</source>
        <translation>tile: у фигуры «%1» не должно быть тайла, получен тайл %2.</translation>
    </message>
    <message>
        <source>points must be empty for the shape “%1”, got a list of length %2.</source>
        <translation>points: у фигуры «%1» не должно быть точек, получен список длины %2.</translation>
    </message>
    <message>
        <source>points must have at least %1 items for the shape “%2”, got %3.</source>
        <translation>points: для фигуры «%2» нужно не менее %1 точек, получено %3.</translation>
    </message>
    <message>
        <source>rotation must be a finite number, got %1.</source>
        <translation>rotation: ожидается конечное число, получено %1.</translation>
    </message>
    <message>
        <source>size must be between 0 × 0 and %1 × %1 cells, got %2 × %3.</source>
        <translation>size: ожидается от 0 × 0 до %1 × %1 кл., получено %2 × %3.</translation>
    </message>
    <message>
        <source>shape must have at least 1 rectangle, got 0.</source>
        <translation>shape: ожидается хотя бы 1 прямоугольник, получено 0.</translation>
    </message>
    <message>
        <source>route must have at least 2 cells, got %1.</source>
        <translation>route: ожидается не менее 2 клеток, получено %1.</translation>
    </message>
    <message>
        <source>route[%1] must differ from the previous cell %2 in exactly one coordinate, got %3.</source>
        <translation>route[%1]: клетка должна отличаться от предыдущей %2 ровно одной координатой, получено %3.</translation>
    </message>
    <message>
        <source>layer must be the id of a layer of the level, got %1.</source>
        <translation>layer: ожидается идентификатор слоя этого уровня, получено %1.</translation>
    </message>
    <message>
        <source>layer must be of the kind “objects”, got “%1” of the kind “%2”.</source>
        <translation>layer: ожидается слой типа «objects», получен слой «%1» типа «%2».</translation>
    </message>
    <message>
        <source>%1 must be at least 1 × 1 cells, got %2.</source>
        <translation>%1: ожидается размер не менее 1 × 1 кл., получено %2.</translation>
    </message>
    <message>
        <source>%1 × %2 at %3</source>
        <translation>%1 × %2 в точке %3</translation>
    </message>
    <message>
        <source>A room&apos;s width and height must be at most %1 cells, got %2 × %3.</source>
        <translation>Ширина и высота комнаты должны быть не более %1 кл., получено %2 × %3.</translation>
    </message>
    <message>
        <source>The room would overlap %1.</source>
        <translation>Комната пересеклась бы с другой: %1.</translation>
    </message>
    <message>
        <source>Walls block every corridor route between %1 and %2.</source>
        <translation>Стены перекрывают все маршруты коридора: %1 — %2.</translation>
    </message>
    <message>
        <source>Cannot move layer “%1” into “%2”, which is not a group.</source>
        <translation>Нельзя переместить слой «%1» в «%2»: это не группа.</translation>
    </message>
    <message>
        <source>Cannot move group “%1” into “%2”: a group cannot contain itself.</source>
        <translation>Нельзя переместить группу «%1» в «%2»: группа не может содержать саму себя.</translation>
    </message>
    <message>
        <source>The cell size must be at least 1 × 1 pixels, got %1 × %2.</source>
        <translation>Размер клетки должен быть не менее 1 × 1 пикс., получено %1 × %2.</translation>
    </message>
    <message>
        <source>The grid projection maps a cell of %1 × %2 pixels to an area of 0.</source>
        <translation>Проекция сетки переводит клетку %1 × %2 пикс. в фигуру нулевой площади.</translation>
    </message>
    <message>
        <source>Cell coordinates must be between %1 and %2, got %3.</source>
        <translation>Координаты клеток должны быть от %1 до %2, получено %3.</translation>
    </message>
    <message>
        <source>Invalid object: %1</source>
        <translation>Некорректный объект: %1</translation>
    </message>
    <message>
        <source>Cannot link object %1: it does not exist in level %2.</source>
        <translation>Нельзя связать объект %1: его нет на уровне %2.</translation>
    </message>
    <message>
        <source>Cannot link object %1: its type must be “portal”, got “%2”.</source>
        <translation>Нельзя связать объект %1: ожидается тип «portal», получено «%2».</translation>
    </message>
    <message>
        <source>Cannot link portal %1 to itself.</source>
        <translation>Нельзя связать портал %1 с самим собой.</translation>
    </message>
    <message>
        <source>There is no route for a road from cell %1 to cell %2.</source>
        <translation>Нет маршрута для дороги от клетки %1 до клетки %2.</translation>
    </message>
    <message>
        <source>A link requires a layer of the kind “roads” or “plants”, got “%1” of the kind “%2”.</source>
        <translation>Для связи нужен слой типа «roads» или «plants», получен слой «%1» типа «%2».</translation>
    </message>
    <message>
        <source>A link requires a road in both cells %1 and %2.</source>
        <translation>Для связи нужна дорога в обеих клетках: %1 и %2.</translation>
    </message>
    <message>
        <source>A link requires an edge set, and the Wang set “%1” is not one.</source>
        <translation>Для связи нужен набор краёв, а набор Вана «%1» им не является.</translation>
    </message>
    <message>
        <source>A level&apos;s width and height must be between 1 and %1 cells, got %2 × %3.</source>
        <translation>Ширина и высота уровня должны быть от 1 до %1 кл., получено %2 × %3.</translation>
    </message>
    <message>
        <source>Invalid corridor: %1</source>
        <translation>Некорректный коридор: %1</translation>
    </message>
    <message>
        <source>A room&apos;s floor must have exactly one connected region, got %1.</source>
        <translation>Пол комнаты должен состоять ровно из одной связной области, получено %1.</translation>
    </message>
    <message>
        <source>The tileset “%1” has no sheet image.</source>
        <translation>У набора «%1» нет общего изображения.</translation>
    </message>
    <message>
        <source>The layout must fit in the sheet&apos;s %1 × %2 tiles, got %3.</source>
        <translation>Раскладка должна помещаться в изображение размером %1 × %2 в тайлах, получено %3.</translation>
    </message>
    <message>
        <source>The composed tiles of “%1” require an image of %2 × %3 pixels, but the new size is %4 × %5.</source>
        <translation>Для составных тайлов набора «%1» нужно изображение %2 × %3 пикс., а новый размер — %4 × %5.</translation>
    </message>
    <message>
        <source>The tile count of “%1” must be between 1 and %2, got %3 at the image&apos;s new size.</source>
        <translation>Число тайлов в наборе «%1» должно быть от 1 до %2, а при новом размере изображения получено %3.</translation>
    </message>
    <message>
        <source>The tile width and height must be even to compose quarter tiles, got %1 × %2.</source>
        <translation>Для сборки из четвертей ширина и высота тайла должны быть чётными, получено %1 × %2.</translation>
    </message>
    <message>
        <source>With the composed tiles, the image would have %1 × %2 pixels. The maximum is %3 million pixels.</source>
        <translation>С составными тайлами изображение имело бы размер %1 × %2 пикс. Максимум — %3 млн пикселей.</translation>
    </message>
    <message>
        <source>With the composed tiles, the tile count would be %1. The maximum is %2.</source>
        <translation>С составными тайлами число тайлов составило бы %1. Максимум — %2.</translation>
    </message>
    <message>
        <source>a value of the type “%1”</source>
        <translation>значение типа «%1»</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged: the image cannot be decoded.</source>
        <translation>Файл «%1» в архиве повреждён: не удалось декодировать изображение.</translation>
    </message>
    <message>
        <source>id must be unique in the level, got %1 twice.</source>
        <translation>id должен быть уникальным на уровне, но %1 встречается дважды.</translation>
    </message>
    <message>
        <source>a list of at most %1 distinct names that are not built-in materials</source>
        <translation>список не более чем из %1 различных имён без встроенных материалов</translation>
    </message>
    <message>
        <source>a list of non-negative whole numbers with the maxima [%1]</source>
        <translation>список неотрицательных целых чисел с максимумами [%1]</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged.</source>
        <translation>Файл «%1» в архиве повреждён.</translation>
    </message>
    <message>
        <source>A row must have an even length of at least 4, got %1.</source>
        <translation>Длина строки должна быть чётной и не менее 4, получено %1.</translation>
    </message>
    <message>
        <source>A value index must be between 0 and %1, got %2.</source>
        <translation>Индекс значения должен быть от 0 до %1, получено %2.</translation>
    </message>
    <message>
        <source>The archive contains no readable level.</source>
        <translation>В архиве нет ни одного читаемого уровня.</translation>
    </message>
    <message>
        <source>The archive is not a Keepsmith project: it has no %1.</source>
        <translation>Архив не является проектом Keepsmith: в нём нет %1.</translation>
    </message>
    <message>
        <source>The archive is not a Keepsmith project: format must be “%1”, got “%2”.</source>
        <translation>Архив не является проектом Keepsmith: в format ожидается «%1», получено «%2».</translation>
    </message>
    <message>
        <source>The project was saved by a newer Keepsmith in format %1. This version reads up to format %2.</source>
        <translation>Проект сохранён более новой версией Keepsmith в формате %1. Эта версия читает форматы не выше %2.</translation>
    </message>
    <message>
        <source>%1: %2 must have at most %3 items, got %4.</source>
        <translation>%1: в %2 ожидается не более %3 элементов, получено %4.</translation>
    </message>
    <message>
        <source>%1: levels and prefabs must be distinct, got “%2” twice.</source>
        <translation>%1: элементы levels и prefabs должны различаться, но «%2» встречается дважды.</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged or missing.</source>
        <translation>Файл «%1» в архиве повреждён или отсутствует.</translation>
    </message>
    <message>
        <source>“%1” is missing from the archive.</source>
        <translation>В архиве нет файла «%1».</translation>
    </message>
    <message>
        <source>The object is too large: %1×%2 cells.</source>
        <translation>Объект слишком велик: %1×%2 кл.</translation>
    </message>
    <message>
        <source>The object at cell %1, %2 extends more than %3 cells from the origin.</source>
        <translation>Объект в клетке %1, %2 выходит дальше %3 кл. от начала координат.</translation>
    </message>
    <message>
        <source>Corridor %1: %2</source>
        <translation>Коридор %1: %2</translation>
    </message>
    <message>
        <source>Corridor %1 references room %2, which does not exist.</source>
        <translation>Коридор %1 ссылается на несуществующую комнату %2.</translation>
    </message>
    <message>
        <source>Corridor %1 has no clear route between its rooms.</source>
        <translation>У коридора %1 нет свободного маршрута между его комнатами.</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>Комната %1: %2</translation>
    </message>
    <message>
        <source>a list of eight color indices from 0 to %1</source>
        <translation>список из восьми индексов цвета от 0 до %1</translation>
    </message>
    <message>
        <source>A tileset can have at most %1 tiles, got %2.</source>
        <translation>Число тайлов в наборе — не более %1, получено %2.</translation>
    </message>
    <message>
        <source>With an extrusion of %1, the image of tileset “%2” would exceed the maximum of %3 million pixels.</source>
        <translation>При экструзии %1 изображение набора «%2» превысит максимум в %3 млн пикселей.</translation>
    </message>
    <message>
        <source>The map&apos;s layers have %1 million cells. The maximum for an export is %2 million.</source>
        <translation>В слоях карты %1 млн клеток. Максимум для экспорта — %2 млн.</translation>
    </message>
    <message>
        <source>The tileset has no tiles.</source>
        <translation>В наборе нет тайлов.</translation>
    </message>
    <message>
        <source>A map can be at most %1 cells a side, got %2×%3.</source>
        <translation>Сторона карты — не более %1 кл., получено %2×%3.</translation>
    </message>
    <message>
        <source>The map has neither a %1 property nor the tileset of a built-in theme.</source>
        <translation>У карты нет ни свойства %1, ни набора тайлов встроенной темы.</translation>
    </message>
    <message>
        <source>The map was opened as plain tiles and objects, because its rooms cannot be restored. %1</source>
        <translation>Карта открыта как обычные тайлы и объекты, потому что её комнаты не удаётся воссоздать. %1</translation>
    </message>
    <message>
        <source>The file is not valid JSON. %1</source>
        <translation>Файл содержит некорректный JSON. %1</translation>
    </message>
    <message>
        <source>The file is a tileset, not a map. Add it to a project with Level › Add Tileset.</source>
        <translation>Файл является набором тайлов, а не картой. Добавьте его в проект: Уровень › Добавить набор тайлов.</translation>
    </message>
    <message>
        <source>The file is not a Tiled map.</source>
        <translation>Файл не является картой Tiled.</translation>
    </message>
    <message>
        <source>The file is not a Tiled tileset.</source>
        <translation>Файл не является набором тайлов Tiled.</translation>
    </message>
    <message>
        <source>The file is not a Tiled template.</source>
        <translation>Файл не является шаблоном Tiled.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>Only %1 of the layer&apos;s %2 by %3 tiles can be decoded.</source>
        <translation>Удалось декодировать тайлов: %1, размер слоя: %2 на %3.</translation>
    </message>
    <message>
        <source>The layer&apos;s data does not end after the expected %1 by %2 tiles.</source>
        <translation>Данные слоя не заканчиваются после ожидаемых тайлов: %1 на %2.</translation>
    </message>
    <message>
        <source>The file declares XML entities, which are not allowed in Tiled files.</source>
        <translation>В файле объявлены сущности XML, недопустимые в файлах Tiled.</translation>
    </message>
    <message>
        <source>The file is not valid XML: %1.</source>
        <translation>Файл содержит некорректный XML: %1.</translation>
    </message>
    <message>
        <source>The file already exists and is not a theme.</source>
        <translation>Файл уже существует и не является темой.</translation>
    </message>
    <message>
        <source>The path is not a regular file.</source>
        <translation>Путь не указывает на обычный файл.</translation>
    </message>
    <message>
        <source>The file size must be at most %1 MB, got %L2 bytes.</source>
        <translation>Размер файла должен быть не более %1 МБ, получено %L2 Б.</translation>
    </message>
    <message>
        <source>The file is not an image in a supported format.</source>
        <translation>Файл не является изображением в поддерживаемом формате.</translation>
    </message>
    <message>
        <source>a list of whole numbers from %1 to %2</source>
        <translation>список целых чисел от %1 до %2</translation>
    </message>
    <message>
        <source>a list of length %1</source>
        <translation>список длины %1</translation>
    </message>
    <message>
        <source>The document exceeds the maximum of %1 million elements.</source>
        <translation>Документ превышает максимум в %1 млн элементов.</translation>
    </message>
    <message>
        <source>The layers exceed the maximum of %L1 million cells.</source>
        <translation>Слои превышают максимум в %L1 млн клеток.</translation>
    </message>
    <message>
        <source>The images exceed the maximum of %1 million pixels.</source>
        <translation>Изображения превышают максимум в %1 млн пикселей.</translation>
    </message>
    <message>
        <source>Nesting depth exceeds the maximum of %1.</source>
        <translation>Глубина вложенности превышает максимум, равный %1.</translation>
    </message>
    <message>
        <source>The archive exceeds the maximum size of %1 MB.</source>
        <translation>Архив превышает максимальный размер %1 МБ.</translation>
    </message>
    <message>
        <source>The archive must have at most %L1 entries, got %L2.</source>
        <translation>В архиве должно быть не более %L1 файлов, получено %L2.</translation>
    </message>
    <message>
        <source>The file is not a Keepsmith project, or is truncated.</source>
        <translation>Файл не является проектом Keepsmith или обрезан.</translation>
    </message>
    <message>
        <source>The archive&apos;s central directory is damaged.</source>
        <translation>Центральный каталог архива повреждён.</translation>
    </message>
    <message>
        <source>tileset must be one of %1, got “%2”.</source>
        <translation>tileset: ожидается одно из значений %1, получено «%2».</translation>
    </message>
    <message>
        <source>The tileset “%1” has no tile %2.</source>
        <translation>В наборе тайлов «%1» нет тайла %2.</translation>
    </message>
    <message>
        <source>At most %1 materials can share the corner set “%3”, got %2.</source>
        <translation>Число материалов в угловом наборе «%3» не может превышать %1, получено %2.</translation>
    </message>
    <message>
        <source>name must not be empty or “erased”.</source>
        <translation>name не может быть пустым или равным «erased».</translation>
    </message>
    <message>
        <source>Another material has the same name.</source>
        <translation>У другого материала такое же имя.</translation>
    </message>
    <message>
        <source>layer must be one of %1, got “%2”.</source>
        <translation>layer: ожидается одно из значений %1, получено «%2».</translation>
    </message>
    <message>
        <source>A material without a Wang set needs at least one tile.</source>
        <translation>Материалу без набора Вана нужен хотя бы один тайл.</translation>
    </message>
    <message>
        <source>The theme “%1” needs at least one tileset.</source>
        <translation>Теме «%1» нужен хотя бы один набор тайлов.</translation>
    </message>
    <message>
        <source>The theme “%1” uses the tileset “%2”, which does not exist.</source>
        <translation>Тема «%1» использует несуществующий набор тайлов «%2».</translation>
    </message>
    <message>
        <source>The number of materials in the theme “%3” must be at most %1, got %2.</source>
        <translation>Число материалов в теме «%3» должно быть не больше %1, получено %2.</translation>
    </message>
    <message>
        <source>Material “%1” of the theme “%2”: %3</source>
        <translation>Материал «%1» темы «%2»: %3</translation>
    </message>
    <message>
        <source>Marker “%1” of the theme “%2”: %3</source>
        <translation>Маркер «%1» темы «%2»: %3</translation>
    </message>
    <message>
        <source>A level can have at most %L1 agents, counting every wave, got at least %L2.</source>
        <translation>Число агентов на уровне во всех волнах не может превышать %L1, получено не менее %L2.</translation>
    </message>
    <message>
        <source>The number of factions exceeds the maximum of %1.</source>
        <translation>Число фракций превышает максимум, равный %1.</translation>
    </message>
    <message>
        <source>The object covers no walkable cell. Move it onto the floor.</source>
        <translation>Под объектом нет проходимых клеток. Перенесите его на пол.</translation>
    </message>
    <message>
        <source>The spawner has %1 agents, but its room holds %2, at %3 per cell. Lower the count or enlarge the room.</source>
        <translation>Агентов у спавнера %1, а комната вмещает %2, по %3 на клетку. Уменьшите их число или увеличьте комнату.</translation>
    </message>
    <message>
        <source>The level is too large to simulate. Its ground can occupy at most %L1 blocks of %2 × %2 cells, got %L3.</source>
        <translation>Уровень слишком велик для симуляции. Число занятых землёй блоков по %2 × %2 кл. не может превышать %L1, получено %L3.</translation>
    </message>
    <message>
        <source>colour must be a colour such as #ff8800, got “%1”.</source>
        <translation>colour: ожидается цвет вида #ff8800, получено «%1».</translation>
    </message>
    <message>
        <source>The number of factions since the simulation began exceeds the maximum of %1. Reset the simulation.</source>
        <translation>Число фракций с начала симуляции превышает максимум, равный %1. Сбросьте симуляцию.</translation>
    </message>
    <message>
        <source>The number of agents since the simulation began exceeds the maximum of %L1. Reset the simulation.</source>
        <translation>Число агентов с начала симуляции превышает максимум, равный %L1. Сбросьте симуляцию.</translation>
    </message>
    <message>
        <source>The theme “%1” of level “%2” is missing. Available themes: %3.</source>
        <translation>Отсутствует тема «%1» уровня «%2». Доступные темы: %3.</translation>
    </message>
    <message>
        <source>route must end on the floor of room %1 (%2), got cell %3.</source>
        <translation>route: маршрут должен заканчиваться на полу комнаты %1 (%2), получена клетка %3.</translation>
    </message>
    <message>
        <source>route must end on the first floor cell inside the wall of room %1, got cell %2.</source>
        <translation>route: маршрут должен заканчиваться на первой клетке пола за стеной комнаты %1, получена клетка %2.</translation>
    </message>
    <message>
        <source>route must not cross a main room or its wall except at its two ends, got %1.</source>
        <translation>route: маршрут может пересекать основную комнату или её стену только на своих концах, получено %1.</translation>
    </message>
    <message>
        <source>Level “%1”: %2</source>
        <translation>Уровень «%1»: %2</translation>
    </message>
    <message>
        <source>Level “%1”, layer %2: %3</source>
        <translation>Уровень «%1», слой %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, generator run %2: %3</source>
        <translation>Уровень «%1», запуск генератора %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, room %2: %3</source>
        <translation>Уровень «%1», комната %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, corridor %2: %3</source>
        <translation>Уровень «%1», коридор %2: %3</translation>
    </message>
    <message>
        <source>Level “%1”, object %2: %3</source>
        <translation>Уровень «%1», объект %2: %3</translation>
    </message>
    <message>
        <source>layers must have at most %1 items, got %2.</source>
        <translation>layers: ожидается не более %1 элементов, получено %2.</translation>
    </message>
    <message>
        <source>layers must have at least 1 layer of the kind “%1”, got 0.</source>
        <translation>layers: ожидается хотя бы 1 слой типа «%1», получено 0.</translation>
    </message>
    <message>
        <source>layers must have exactly 1 layer of the kind “%1”, got %2.</source>
        <translation>layers: ожидается ровно 1 слой типа «%1», получено %2.</translation>
    </message>
    <message>
        <source>map.tilesets must have tileset indices from 0 to %1, got %2.</source>
        <translation>map.tilesets: ожидаются индексы наборов тайлов от 0 до %1, получено %2.</translation>
    </message>
    <message>
        <source>group must be 0 or the id of an enclosing group layer (%1), got %2.</source>
        <translation>group: ожидается 0 или идентификатор объемлющей группы слоёв (%1), получено %2.</translation>
    </message>
    <message>
        <source>paint on layer %1 must have at least 1 cell, got 0.</source>
        <translation>paint на слое %1: ожидается хотя бы 1 клетка, получено 0.</translation>
    </message>
    <message>
        <source>paint on layer %1 must lie within the room and its ring (%2), got %3.</source>
        <translation>paint на слое %1: ожидается область в пределах комнаты и её кольца (%2), получено %3.</translation>
    </message>
    <message>
        <source>from.room and to.room must differ, got %1 for both.</source>
        <translation>from.room и to.room должны различаться, но оба равны %1.</translation>
    </message>
    <message>
        <source>position + size must intersect room %1 or its ring (%2), got %3.</source>
        <translation>position + size: ожидается пересечение с комнатой %1 или её кольцом (%2), получено %3.</translation>
    </message>
    <message>
        <source>id must be between 1 and lastId (%1), got %2.</source>
        <translation>id: ожидается значение от 1 до lastId (%1), получено %2.</translation>
    </message>
    <message>
        <source>%1 must be 0 or the id of a generator run of the level, got %2.</source>
        <translation>%1: ожидается 0 или идентификатор запуска генератора этого уровня, получено %2.</translation>
    </message>
    <message>
        <source>%1 must be the id of a room of the level, got %2.</source>
        <translation>%1: ожидается идентификатор комнаты этого уровня, получено %2.</translation>
    </message>
    <message>
        <source>paint.layer must be the id of a layer of the level, got %1.</source>
        <translation>paint.layer: ожидается идентификатор слоя этого уровня, получено %1.</translation>
    </message>
    <message>
        <source>%1 at %2 must have a material index from 0 to %3, got %4.</source>
        <translation>%1 в точке %2: ожидается индекс материала от 0 до %3, получено %4.</translation>
    </message>
    <message>
        <source>%1 at %2 must have a tileset index from 0 to %3, got %4.</source>
        <translation>%1 в точке %2: ожидается индекс набора тайлов от 0 до %3, получено %4.</translation>
    </message>
    <message>
        <source>JSON does not store the types of class members, such as file, color or float. Export as TMX to keep them.</source>
        <translation>JSON не хранит типы членов классов, такие как file, color или float. Чтобы сохранить их, экспортируйте в TMX.</translation>
    </message>
    <message>
        <source>The tileset “%1” is now embedded in the map, because its tile ids changed and “%2” has data for the old ids.</source>
        <translation>Набор тайлов «%1» теперь встроен в карту, так как идентификаторы его тайлов изменились, а «%2» содержит данные для прежних идентификаторов.</translation>
    </message>
    <message>
        <source>Invalid spawner: %1</source>
        <translation>Недопустимый спавнер: %1</translation>
    </message>
    <message>
        <source>an object with one of the keys %1</source>
        <translation>объект с одним из ключей %1</translation>
    </message>
    <message>
        <source>The number of items in %1 must be at most %2, got %3.</source>
        <translation>Число элементов в %1 должно быть не больше %2, получено %3.</translation>
    </message>
    <message>
        <source>a type other than list</source>
        <translation>тип, отличный от list</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ActionList</name>
    <message>
        <source>Search actions</source>
        <translation>Поиск действий</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Сочетание</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Click an action, then press its new shortcut.</source>
        <translation>Щёлкните действие и нажмите новое сочетание клавиш.</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>Снято с действия «%1».</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Autosaver</name>
    <message>
        <source>Unsaved work cannot be kept for recovery. %1</source>
        <translation>Не удаётся записать несохранённую работу для восстановления. %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::BackgroundValidator</name>
    <message>
        <source>The checks could not run. %1</source>
        <translation>Не удалось выполнить проверки. %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::BalanceViewModel</name>
    <message>
        <source>Seeds must be between 1 and %L1 and seconds between 1 and %L2, got %L3 and %L4.</source>
        <translation>Число сидов должно быть от 1 до %L1, а число секунд — от 1 до %L2, получено %L3 и %L4.</translation>
    </message>
    <message>
        <source>Plays the level once for each seed, and counts how often each faction is left standing with no foe in reach.</source>
        <translation>Разыгрывает уровень по разу с каждым сидом и считает, как часто каждая фракция выживает, не имея врагов в досягаемости.</translation>
    </message>
    <message>
        <source>wins %L2%, mean left %L1</source>
        <translation>побед %L2%, живых ≈%L1</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Level has changed</source>
        <translation>Уровень изменён</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Canvas</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Generate, draw a room, or paint</source>
        <translation>Запустите генератор, начертите комнату или рисуйте кистью</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ConsolePanel</name>
    <message>
        <source>Console output</source>
        <translation>Вывод консоли</translation>
    </message>
    <message>
        <source>JavaScript, in cells. Try: %1</source>
        <translation>JavaScript, координаты в клетках. Попробуйте: %1</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Скрипт</translation>
    </message>
    <message>
        <source>Enter runs. Shift+Enter starts a new line.</source>
        <translation>Enter — выполнить. Shift+Enter — новая строка.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Run Script File…</source>
        <translation>Выполнить файл…</translation>
    </message>
    <message>
        <source>Run script</source>
        <translation>Выполнение скрипта</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Выполнить скрипт</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>Скрипты (*.js)</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::DocumentFile</name>
    <message>
        <source>Saving</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>The project is saved, but “%1” is not exported again, because another program has changed it. Export replaces it.</source>
        <translation>Проект сохранён, но файл «%1» не экспортирован заново: его изменила другая программа. Команда «Экспорт» заменит его.</translation>
    </message>
    <message>
        <source>An export cannot replace the open file.</source>
        <translation>Экспорт не может заменить открытый файл.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>Экспортировать при каждом &amp;сохранении</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Карта Tiled (TMX)</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Карта Tiled (JSON)</translation>
    </message>
    <message>
        <source>Lua for LÖVE</source>
        <translation>Lua для LÖVE</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Изображение (PNG)</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>Только «%1»</translation>
    </message>
    <message>
        <source>All, each in its own map, with a .world file</source>
        <translation>Все, отдельными картами, с файлом .world</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Уровни</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Как в исходном файле</translation>
    </message>
    <message>
        <source>Default (CSV)</source>
        <translation>По умолчанию (CSV)</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>XML elements</source>
        <translation>Элементы XML</translation>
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
        <translation>По умолчанию (встроены)</translation>
    </message>
    <message>
        <source>Embedded in the map</source>
        <translation>Встроены в карту</translation>
    </message>
    <message>
        <source>In files of their own</source>
        <translation>В отдельных файлах</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Merged rectangles</source>
        <translation>Объединённые прямоугольники</translation>
    </message>
    <message>
        <source>Merged polygons</source>
        <translation>Объединённые многоугольники</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Кодирование</translation>
    </message>
    <message>
        <source>Every engine reads CSV. Compressed maps are much smaller.</source>
        <translation>CSV читает любой движок. Сжатые карты намного меньше.</translation>
    </message>
    <message>
        <source>&amp;Tilesets</source>
        <translation>&amp;Наборы тайлов</translation>
    </message>
    <message>
        <source>Phaser and LÖVE read only embedded tilesets.</source>
        <translation>Phaser и LÖVE читают только встроенные наборы тайлов.</translation>
    </message>
    <message>
        <source>E&amp;xtrude tiles</source>
        <translation>&amp;Экструзия тайлов</translation>
    </message>
    <message>
        <source>Repeats each tile&apos;s edge outwards, so that no seams show when an engine scales.</source>
        <translation>Повторяет края каждого тайла наружу, чтобы при масштабировании в движке не было швов.</translation>
    </message>
    <message>
        <source>&amp;Collision shapes</source>
        <translation>Фи&amp;гуры коллизий</translation>
    </message>
    <message>
        <source>Adds an object layer that covers the solid cells with few shapes.</source>
        <translation>Добавляет слой объектов, который покрывает непроходимые клетки небольшим числом фигур.</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Экспорт в файл</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Карта Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj *.json)</source>
        <translation>Карта Tiled JSON (*.tmj *.json)</translation>
    </message>
    <message>
        <source>Lua for LÖVE (*.lua)</source>
        <translation>Lua для LÖVE (*.lua)</translation>
    </message>
    <message>
        <source>All levels (*.world)</source>
        <translation>Все уровни (*.world)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Изображение (*.png)</translation>
    </message>
    <message>
        <source>Writes %1, with the images in the same folder.</source>
        <translation>Записывает %1 и изображения в ту же папку.</translation>
    </message>
    <message>
        <source>Writes %1, a picture of the visible layers.</source>
        <translation>Записывает %1 — изображение видимых слоёв.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Папки «%1» не существует.</translation>
    </message>
    <message>
        <source>The file name must not be empty.</source>
        <translation>Имя файла не должно быть пустым.</translation>
    </message>
    <message>
        <source>Exporting to “%1” would replace the file that you are editing. Choose another name.</source>
        <translation>Экспорт в «%1» заменит файл, который вы редактируете. Выберите другое имя.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GalleryViewModel</name>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seed(s) match.</source>
        <translation>
            <numerusform>Подходит: %1 из %n сида.</numerusform>
            <numerusform>Подходит: %1 из %n сидов.</numerusform>
            <numerusform>Подходит: %1 из %n сидов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point to preview, and click to use.</source>
        <translation>Наведите для просмотра, щёлкните для выбора.</translation>
    </message>
    <message>
        <source>No seed has met these bounds. Widen them, or try the next seeds.</source>
        <translation>Ни один сид не уложился в эти пределы. Расширьте их или проверьте следующие сиды.</translation>
    </message>
    <message>
        <source>%1 found; %2% of the seeds tried…</source>
        <translation>Найдено: %1; проверено %2% сидов…</translation>
    </message>
    <message>
        <source>%1 of %2…</source>
        <translation>%1 из %2…</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Сид %1: %2</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GeneratorPanel</name>
    <message>
        <source>Add to the level</source>
        <translation>Дополнить уровень</translation>
    </message>
    <message>
        <source>Make a layout</source>
        <translation>Создать планировку</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Рецепты</translation>
    </message>
    <message>
        <source>New Script Generator</source>
        <translation>Новый скриптовый генератор</translation>
    </message>
    <message>
        <source>Open Generators Folder</source>
        <translation>Открыть папку генераторов</translation>
    </message>
    <message>
        <source>Save as Recipe</source>
        <translation>Сохранить как рецепт</translation>
    </message>
    <message>
        <source>The name under which the menu lists this recipe:</source>
        <translation>Название этого рецепта в меню:</translation>
    </message>
    <message>
        <source>You have a recipe of that name. Replace it?</source>
        <translation>Рецепт с таким названием уже есть. Заменить его?</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::GeneratorViewModel</name>
    <message>
        <source>No generator is installed.</source>
        <translation>Не установлено ни одного генератора.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, got “%2”.</source>
        <translation>Сид должен быть целым числом от 0 до %1, получено «%2».</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (сид %2)</translation>
    </message>
    <message>
        <source>Edit %1. It is read again each time you save it.</source>
        <translation>Редактируйте %1. Файл перечитывается после каждого сохранения.</translation>
    </message>
    <message>
        <source>Only the selected %1 × %2 cells.</source>
        <translation>Только выделенные клетки: %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>Keeps %n locked room(s) and all hand work.</source>
        <translation>
            <numerusform>Сохранит %n заблокированную комнату и все ручные правки.</numerusform>
            <numerusform>Сохранит %n заблокированные комнаты и все ручные правки.</numerusform>
            <numerusform>Сохранит %n заблокированных комнат и все ручные правки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rooms that you edit or lock are kept.</source>
        <translation>Изменённые и заблокированные комнаты сохраняются.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Разблокировать</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Заблокировать</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::LayersPanel</name>
    <message>
        <source>Add Layer</source>
        <translation>Добавить слой</translation>
    </message>
    <message>
        <source>Tile Layer</source>
        <translation>Слой тайлов</translation>
    </message>
    <message>
        <source>Object Layer</source>
        <translation>Слой объектов</translation>
    </message>
    <message>
        <source>Image Layer…</source>
        <translation>Слой изображения…</translation>
    </message>
    <message>
        <source>Road Layer</source>
        <translation>Слой дорог</translation>
    </message>
    <message>
        <source>Plant Layer</source>
        <translation>Слой растений</translation>
    </message>
    <message>
        <source>Group Layer</source>
        <translation>Сгруппировать слой</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Поднять слой</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Опустить слой</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Удалить слой</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Переименование слоя</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Перемещение слоя</translation>
    </message>
    <message>
        <source>Change opacity</source>
        <translation>Изменение непрозрачности</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Добавление слоя</translation>
    </message>
    <message>
        <source>Group layer</source>
        <translation>Группирование слоя</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Удаление слоя</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Показ слоя</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Скрытие слоя</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Блокирование слоя</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Разблокирование слоя</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::LevelsPanel</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Добавить уровень</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Удалить уровень</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>Удаление уровня</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>Переименование уровня</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>Добавление уровня</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MainWindow</name>
    <message>
        <source>Main</source>
        <translation>Основная</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MaterialForm</name>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Дороги</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Двери</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Растения</translation>
    </message>
    <message>
        <source>A material with a corner set reaches into neighbours of lower priority.</source>
        <translation>Материал с угловым набором заходит на соседей с меньшим приоритетом.</translation>
    </message>
    <message>
        <source>Material&apos;s tiles</source>
        <translation>Тайлы материала</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Набор тайлов</translation>
    </message>
    <message>
        <source>Drawn with</source>
        <translation>Чем рисуется</translation>
    </message>
    <message>
        <source>Surrounded by</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>Отдельные тайлы</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Click a tile to use it. Ctrl+click adds variants.</source>
        <translation>Щёлкните тайл, чтобы выбрать его. Ctrl+щелчок добавляет варианты.</translation>
    </message>
    <message>
        <source>Click the tile for a cell that joins nothing, if there is one.</source>
        <translation>Щёлкните тайл для клетки, которая ни с чем не соединена, если такой есть.</translation>
    </message>
    <message>
        <source>The set&apos;s labels choose all of its tiles.</source>
        <translation>Все тайлы выбираются по меткам набора.</translation>
    </message>
    <message>
        <source>Solid: it cannot be walked on</source>
        <translation>Непроходимый: по нему нельзя ходить</translation>
    </message>
    <message>
        <source>Walled: walls appear around it</source>
        <translation>Со стенами: вокруг появляются стены</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::MaterialsPanel</name>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Тема: %1</translation>
    </message>
    <message>
        <source>Shows or hides the materials that rooms and generators build with.</source>
        <translation>Показывает или скрывает материалы, из которых строят комнаты и генераторы.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (lacks %n pattern(s))</source>
        <translation>
            <numerusform>%1 (нет %n узора)</numerusform>
            <numerusform>%1 (нет %n узоров)</numerusform>
            <numerusform>%1 (нет %n узоров)</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to see the set&apos;s labels, and any patterns that it lacks.</source>
        <translation>Щёлкните, чтобы увидеть метки набора и недостающие узоры.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::PrefabsPanel</name>
    <message>
        <source>Select a room and press + to keep it, with all that it holds. Then click it here to place copies.</source>
        <translation>Выделите комнату и нажмите +, чтобы сохранить её со всем содержимым. Затем щёлкните её здесь и расставляйте копии.</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Префабы</translation>
    </message>
    <message>
        <source>Keep Selection as Prefab</source>
        <translation>Сохранить выделенное как префаб</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>Удалить префаб</translation>
    </message>
    <message>
        <source>Delete prefab</source>
        <translation>Удаление префаба</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Префаб</translation>
    </message>
    <message>
        <source>Keep prefab</source>
        <translation>Создание префаба</translation>
    </message>
    <message>
        <source>Rename prefab</source>
        <translation>Переименование префаба</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>%1, cell %2, %3</source>
        <translation>%1, клетка %2, %3</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Найти…</translation>
    </message>
    <message>
        <source>No problems. Every floor can be reached, and every door opened.</source>
        <translation>Проблем нет. Весь пол достижим, и все двери можно открыть.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Где находится %1</translation>
    </message>
    <message>
        <source>Locate file</source>
        <translation>Указание пути к файлу</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ProjectController</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Projects and Tiled maps (*.keepsmith *.tmx *.tmj *.json)</source>
        <translation>Проекты и карты Tiled (*.keepsmith *.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>Keepsmith projects (*.keepsmith)</source>
        <translation>Проекты Keepsmith (*.keepsmith)</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation>Карты Tiled (*.tmx *.tmj *.json *.xml)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>%1 is open in another Keepsmith too</source>
        <translation>Файл %1 открыт и в другом Keepsmith</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>Другая программа изменила «%1» после того, как файл был здесь открыт или сохранён. При замене эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Keepsmith project (*.keepsmith)</source>
        <translation>Проект Keepsmith (*.keepsmith)</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Карта Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj *.json)</source>
        <translation>Карта Tiled JSON (*.tmj *.json)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Save as Project</source>
        <translation>Сохранить как проект</translation>
    </message>
    <message>
        <source>“%1” has been changed since it was exported. Replacing it loses those changes.</source>
        <translation>Файл «%1» изменён после экспорта. При замене эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Экспортировать как…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Экспортировано: %1</translation>
    </message>
    <message>
        <source>Save the changes to “%1” before closing it?</source>
        <translation>Сохранить изменения в «%1» перед закрытием?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>“%1” is open in another Keepsmith, which may have changes of its own to save.</source>
        <translation>Файл «%1» открыт в другом Keepsmith, где могут быть свои несохранённые изменения.</translation>
    </message>
    <message>
        <source>The file is open in another tab. Close that tab first.</source>
        <translation>Файл открыт в другой вкладке. Сначала закройте её.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::PropertyForm</name>
    <message>
        <source>Various</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить «%1»</translation>
    </message>
    <message>
        <source>There are no others yet</source>
        <translation>Других пока нет</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Все остальные</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Problem with %1</source>
        <translation>Проблема в поле «%1»</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::RecipeStepForm</name>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::RecoveryController</name>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, по состоянию на %2</translation>
    </message>
    <message>
        <source>Keepsmith was stopped before this work was saved:</source>
        <translation>Keepsmith был остановлен до сохранения этой работы:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Спросить позже</translation>
    </message>
    <message>
        <source>All that it holds can still be read.</source>
        <translation>Всё содержимое ещё можно прочитать.</translation>
    </message>
    <message>
        <source>The rest can be read, without these:</source>
        <translation>Можно прочитать всё, кроме следующего:</translation>
    </message>
    <message>
        <source>A copy opens, and the file stays as it is.</source>
        <translation>Откроется копия, а файл останется как есть.</translation>
    </message>
    <message>
        <source>Open What Is Left</source>
        <translation>Открыть уцелевшее</translation>
    </message>
    <message>
        <source>Saved Versions…</source>
        <translation>Сохранённые версии…</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (восстановлено)</translation>
    </message>
    <message>
        <source>Saved Versions</source>
        <translation>Сохранённые версии</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open as Copy</source>
        <translation>Открыть как копию</translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps one.</source>
        <translation>Версий пока нет. Каждое сохранение добавляет одну.</translation>
    </message>
    <message>
        <source>The last saves of %1, the newest first. To go back to one, open it and save it over the file.</source>
        <translation>Последние сохранения %1, сначала новые. Чтобы вернуться к одному из них, откройте его и сохраните поверх файла.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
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
        <translation>Анализ уровня…</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::StampPicker</name>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n проблема</numerusform>
            <numerusform>%n проблемы</numerusform>
            <numerusform>%n проблем</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TerrainList</name>
    <message>
        <source>Terrains</source>
        <translation>Ландшафты</translation>
    </message>
    <message>
        <source>New Set</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Add a Colour to the Set</source>
        <translation>Добавить цвет в набор</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>Удалить ландшафт</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>Дважды щёлкните имя, чтобы изменить его.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Missing patterns</source>
        <translation>Недостающие узоры</translation>
    </message>
    <message>
        <source>Where one of these is needed, the nearest tile stands in.</source>
        <translation>Там, где нужен один из них, ставится самый похожий тайл.</translation>
    </message>
    <message>
        <source>Without labels, tiles can still be stamped.</source>
        <translation>Тайлы без меток всё равно можно ставить штампом.</translation>
    </message>
    <message>
        <source>The set has every pattern.</source>
        <translation>В наборе есть все узоры.</translation>
    </message>
    <message numerus="yes">
        <source>The set lacks %n pattern(s):</source>
        <translation>
            <numerusform>В наборе не хватает %n узора:</numerusform>
            <numerusform>В наборе не хватает %n узоров:</numerusform>
            <numerusform>В наборе не хватает %n узоров:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ThemeDialog</name>
    <message>
        <source>Background…</source>
        <translation>Фон…</translation>
    </message>
    <message>
        <source>Edit Theme</source>
        <translation>Редактор темы</translation>
    </message>
    <message>
        <source>Theme&apos;s name</source>
        <translation>Имя темы</translation>
    </message>
    <message>
        <source>This is a copy. The built-in theme stays as it is.</source>
        <translation>Это копия. Встроенная тема останется как есть.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Save to File…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>“%1” is a built-in theme. Choose another name.</source>
        <translation>«%1» — встроенная тема. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Edit theme</source>
        <translation>Изменение темы</translation>
    </message>
    <message>
        <source>Theme&apos;s materials</source>
        <translation>Материалы темы</translation>
    </message>
    <message>
        <source>Add Material…</source>
        <translation>Добавить материал…</translation>
    </message>
    <message>
        <source>Remove Material</source>
        <translation>Удалить материал</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>Добавить материал</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>The theme already has a material “%1”.</source>
        <translation>В теме уже есть материал «%1».</translation>
    </message>
    <message>
        <source>Save Theme</source>
        <translation>Сохранить тему</translation>
    </message>
    <message>
        <source>Themes (*.json)</source>
        <translation>Темы (*.json)</translation>
    </message>
    <message>
        <source>Saved “%1”, with its tilesets and images beside it.</source>
        <translation>Файл «%1» сохранён, наборы тайлов и изображения — рядом с ним.</translation>
    </message>
    <message>
        <source>Load Theme</source>
        <translation>Загрузить тему</translation>
    </message>
    <message>
        <source>Load theme</source>
        <translation>Подключение темы</translation>
    </message>
    <message>
        <source>The theme name must not be empty.</source>
        <translation>Имя темы не должно быть пустым.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TilesPanel</name>
    <message>
        <source>Tileset</source>
        <translation>Набор тайлов</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Уменьшить тайлы</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Увеличить тайлы</translation>
    </message>
    <message>
        <source>Label Terrains…</source>
        <translation>Разметить ландшафты…</translation>
    </message>
    <message>
        <source>Add Tileset…</source>
        <translation>Добавить набор тайлов…</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Добавить набор тайлов</translation>
    </message>
    <message>
        <source>Images and Tiled tilesets (%1)</source>
        <translation>Изображения и наборы тайлов Tiled (%1)</translation>
    </message>
    <message>
        <source>“%1” has no tiles to label.</source>
        <translation>В «%1» нет тайлов для разметки.</translation>
    </message>
    <message>
        <source>Label terrains</source>
        <translation>Изменение меток ландшафтов</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>Добавление набора тайлов</translation>
    </message>
    <message>
        <source>The tile count must be between 1 and %1, got %2.</source>
        <translation>Число тайлов должно быть от 1 до %1, получено %2.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TilesetDialog</name>
    <message>
        <source>Add Tileset “%1”</source>
        <translation>Добавить набор тайлов «%1»</translation>
    </message>
    <message>
        <source>Terrains of “%1”</source>
        <translation>Ландшафты набора «%1»</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Добавить набор тайлов</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Промежуток</translation>
    </message>
    <message>
        <source>Isometric tiles</source>
        <translation>Изометрические тайлы</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер тайла</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Разметка</translation>
    </message>
    <message>
        <source>A block, in the layout that fits</source>
        <translation>Блок, в подходящей раскладке</translation>
    </message>
    <message>
        <source>Tile by tile: edges</source>
        <translation>По тайлам: края</translation>
    </message>
    <message>
        <source>Tile by tile: corners</source>
        <translation>По тайлам: углы</translation>
    </message>
    <message>
        <source>Tile by tile: edges and corners</source>
        <translation>По тайлам: края и углы</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Уменьшить тайлы</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Увеличить тайлы</translation>
    </message>
    <message>
        <source>Click or drag over the parts of tiles where the terrain is. Click again, or right-click, to take a label away.</source>
        <translation>Щёлкните или проведите по частям тайлов, занятым ландшафтом. Повторный или правый щелчок снимает метку.</translation>
    </message>
    <message>
        <source>Click the top left tile of a block of roads or terrain.</source>
        <translation>Щёлкните левый верхний тайл блока дорог или ландшафта.</translation>
    </message>
    <message>
        <source>Check the sample on the right. For another terrain, click the top left tile of its block.</source>
        <translation>Проверьте образец справа. Чтобы добавить ещё ландшафт, щёлкните левый верхний тайл его блока.</translation>
    </message>
    <message>
        <source>No common layout was recognised there. Choose one above, or label tile by tile.</source>
        <translation>Здесь не распознана ни одна из обычных раскладок. Выберите её выше или размечайте по тайлам.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TilesetView</name>
    <message>
        <source>The tileset&apos;s file is missing. Locate it in the Problems panel.</source>
        <translation>Файл набора не найден. Укажите его на панели «Проблемы».</translation>
    </message>
    <message>
        <source>The tileset has no tiles.</source>
        <translation>В наборе нет тайлов.</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::TimelineViewModel</name>
    <message>
        <source>Play shows, stage by stage, how the seed in the Generate panel is made.</source>
        <translation>«Пуск» покажет по этапам, как строится уровень с сидом из панели «Генерация».</translation>
    </message>
    <message>
        <source>Making the stages…</source>
        <translation>Подготовка этапов…</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::ToolOptionsBar</name>
    <message>
        <source>Tool Options</source>
        <translation>Параметры инструмента</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>Octagon</source>
        <translation>Восьмиугольник</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>Новая комната</translation>
    </message>
    <message>
        <source>Add to room</source>
        <translation>Добавить к комнате</translation>
    </message>
    <message>
        <source>Cut from room</source>
        <translation>Вырезать из комнаты</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>С заливкой</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Random: scatter plants, and mix a stamp&apos;s tiles</source>
        <translation>Случайно: рассеивать растения и перемешивать тайлы штампа</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Ломаная</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Тайл</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::WangLabelView</name>
    <message>
        <source>Labels</source>
        <translation>Метки</translation>
    </message>
</context>
<context>
    <name>keepsmith::editor::Workbench</name>
    <message>
        <source>Projects</source>
        <translation>Проекты</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Префабы</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Этапы</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Толпа</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
</context>
<context>
    <name>lair</name>
    <message>
        <source>Cave lair</source>
        <translation>Пещерное логово</translation>
    </message>
    <message>
        <source>Caves, then keys, monsters and treasure, then mushrooms.</source>
        <translation>Пещеры, затем ключи, монстры и сокровища, затем грибы.</translation>
    </message>
</context>
<context>
    <name>maze</name>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>A maze with one way between any two places, written in JavaScript. Copy it to write your own.</source>
        <translation>Лабиринт с единственным путём между любыми двумя точками, написанный на JavaScript. Скопируйте его, чтобы написать свой.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>В клетках.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Path width</source>
        <translation>Шир. прохода</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Петли</translation>
    </message>
    <message>
        <source>The share of dead ends that are broken through.</source>
        <translation>Доля тупиков, которые пробиваются насквозь.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>What the paths are made of.</source>
        <translation>Из чего сделаны проходы.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Тесный</translation>
    </message>
    <message>
        <source>Braided</source>
        <translation>С петлями</translation>
    </message>
</context>
<context>
    <name>populate</name>
    <message>
        <source>Populate</source>
        <translation>Заселение</translation>
    </message>
    <message>
        <source>Monsters, spawners and treasure that grow with the distance from the start, and keys and locked doors that can be solved in order.</source>
        <translation>Монстры, спавнеры и сокровища, растущие с удалением от старта, а также ключи и запертые двери, которые открываются по порядку.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Монстры</translation>
    </message>
    <message>
        <source>Each has a level that rises with the distance.</source>
        <translation>У каждого есть уровень, растущий с расстоянием.</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Спавнеры</translation>
    </message>
    <message>
        <source>Each takes 3 by 3 cells of free floor.</source>
        <translation>Каждый занимает 3 на 3 клетки свободного пола.</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Сокровища</translation>
    </message>
    <message>
        <source>It favours corners, and its value rises with the distance.</source>
        <translation>Чаще лежат в углах, а их ценность растёт с расстоянием.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Each opens the next stretch of the way to the exit.</source>
        <translation>Каждый открывает следующий участок пути к выходу.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Нарастание</translation>
    </message>
    <message>
        <source>With 0, things lie evenly. With 1, most lie far from the start.</source>
        <translation>При 0 всё распределено равномерно. При 1 большая часть — вдали от старта.</translation>
    </message>
    <message>
        <source>Safe distance</source>
        <translation>Мирная зона</translation>
    </message>
    <message>
        <source>No monster or spawner is fewer steps from the start.</source>
        <translation>Монстры и спавнеры стоят не ближе стольких шагов от старта.</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Макс. уровень</translation>
    </message>
    <message>
        <source>That of the farthest monsters.</source>
        <translation>Уровень самых дальних монстров.</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Фракции</translation>
    </message>
    <message>
        <source>The spawners’, from the nearest to the farthest, parted by commas.</source>
        <translation>Фракции спавнеров, от ближних к дальним, через запятую.</translation>
    </message>
    <message>
        <source>Largest crowd</source>
        <translation>Макс. толпа</translation>
    </message>
    <message>
        <source>The count of the farthest spawners. The nearest have a third of it.</source>
        <translation>Число агентов у самых дальних спавнеров. У ближайших — втрое меньше.</translation>
    </message>
    <message>
        <source>Widest door</source>
        <translation>Макс. дверь</translation>
    </message>
    <message>
        <source>In caves and other places without rooms, a door is built where the way is no wider.</source>
        <translation>В пещерах и других местах без комнат дверь ставится там, где проход не шире этого.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Щадящий</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Смертельный</translation>
    </message>
    <message>
        <source>No locks</source>
        <translation>Без замков</translation>
    </message>
</context>
<context>
    <name>roads</name>
    <message>
        <source>Roads</source>
        <translation>Дороги</translation>
    </message>
    <message>
        <source>A network between towns or rooms that takes the cheapest ground and shares the roads that are there.</source>
        <translation>Сеть между городами или комнатами, которая идёт по самой дешёвой земле и использует уже проложенные дороги.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Соединять</translation>
    </message>
    <message>
        <source>What the roads join.</source>
        <translation>Что соединяют дороги.</translation>
    </message>
    <message>
        <source>Sites and rooms</source>
        <translation>Места и комнаты</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>What they are made of.</source>
        <translation>Из чего они сделаны.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Петли</translation>
    </message>
    <message>
        <source>The share of the spare connections that are built too.</source>
        <translation>Доля запасных связей, которые тоже строятся.</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>Извилистость</translation>
    </message>
    <message>
        <source>How far roads stray around hills that cannot be seen.</source>
        <translation>Насколько дороги отклоняются, огибая невидимые холмы.</translation>
    </message>
    <message>
        <source>Cost on a road</source>
        <translation>Цена по дороге</translation>
    </message>
    <message>
        <source>As a share of the cost on plain ground. The lower, the more roads merge.</source>
        <translation>В долях от цены на обычной земле. Чем ниже, тем чаще дороги сливаются.</translation>
    </message>
    <message>
        <source>Cost of a bend</source>
        <translation>Цена поворота</translation>
    </message>
    <message>
        <source>In cells of plain ground.</source>
        <translation>В клетках обычной земли.</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Цены</translation>
    </message>
    <message>
        <source>As multiples of plain ground. Water and generated trees are crossed only if they are listed.</source>
        <translation>Множители к цене обычной земли. Вода и сгенерированные деревья пересекаются, только если они есть в списке.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Ground or a plant.</source>
        <translation>Земля или растение.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>For each cell.</source>
        <translation>За каждую клетку.</translation>
    </message>
    <message>
        <source>Highways</source>
        <translation>Тракты</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Тропы</translation>
    </message>
    <message>
        <source>No bridges</source>
        <translation>Без мостов</translation>
    </message>
</context>
<context>
    <name>rooms</name>
    <message>
        <source>Scattered rooms</source>
        <translation>Россыпь комнат</translation>
    </message>
    <message>
        <source>Large rooms joined by corridors that run through smaller ones, with a start and an exit far apart.</source>
        <translation>Большие комнаты, соединённые коридорами, которые проходят через малые; старт и выход далеко друг от друга.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>How many rectangles to scatter. Only the large ones, and those that corridors cross, stay.</source>
        <translation>Сколько прямоугольников разбросать. Останутся только большие и те, через которые идут коридоры.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Вытянутость</translation>
    </message>
    <message>
        <source>The dungeon’s width over its height.</source>
        <translation>Отношение ширины подземелья к высоте.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Петли</translation>
    </message>
    <message>
        <source>The share of the spare connections that become corridors. With 0 there is one way between any two rooms.</source>
        <translation>Доля запасных связей, которые становятся коридорами. При 0 между любыми двумя комнатами только один путь.</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>Шир. коридора</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>В клетках.</translation>
    </message>
    <message>
        <source>Room width</source>
        <translation>Шир. комнаты</translation>
    </message>
    <message>
        <source>The mean, in cells.</source>
        <translation>Среднее значение, в клетках.</translation>
    </message>
    <message>
        <source>Room height</source>
        <translation>Выс. комнаты</translation>
    </message>
    <message>
        <source>Width spread</source>
        <translation>Разброс шир.</translation>
    </message>
    <message>
        <source>How much widths vary: their standard deviation, in cells.</source>
        <translation>Насколько различается ширина: стандартное отклонение, в клетках.</translation>
    </message>
    <message>
        <source>Height spread</source>
        <translation>Разброс выс.</translation>
    </message>
    <message>
        <source>How much heights vary: their standard deviation, in cells.</source>
        <translation>Насколько различается высота: стандартное отклонение, в клетках.</translation>
    </message>
    <message>
        <source>Shortest side</source>
        <translation>Мин. сторона</translation>
    </message>
    <message>
        <source>No room is narrower or lower than this many cells.</source>
        <translation>Ширина и высота любой комнаты не меньше стольких клеток.</translation>
    </message>
    <message>
        <source>Longest shape</source>
        <translation>Макс. удлинение</translation>
    </message>
    <message>
        <source>The most that a room’s long side can be, as a multiple of its short side.</source>
        <translation>Во сколько раз длинная сторона комнаты может превышать короткую.</translation>
    </message>
    <message>
        <source>Allow squares</source>
        <translation>Квадратные</translation>
    </message>
    <message>
        <source>Whether a room’s sides may be equal.</source>
        <translation>Могут ли стороны комнаты быть равны.</translation>
    </message>
    <message>
        <source>Main size</source>
        <translation>Порог основных</translation>
    </message>
    <message>
        <source>A room is a main room if both its sides reach this multiple of the mean.</source>
        <translation>Комната считается основной, если обе её стороны не меньше средней, умноженной на это число.</translation>
    </message>
    <message>
        <source>Main, at least</source>
        <translation>Мин. основных</translation>
    </message>
    <message>
        <source>If fewer are large enough, the largest of the rest become main rooms too.</source>
        <translation>Если достаточно больших комнат меньше, основными становятся и крупнейшие из остальных.</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>Ширина двери</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Склеп</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Полоса испытаний</translation>
    </message>
    <message>
        <source>Warren</source>
        <translation>Муравейник</translation>
    </message>
    <message>
        <source>Great halls</source>
        <translation>Большие залы</translation>
    </message>
    <message>
        <source>Pack tightly</source>
        <translation>Плотнее</translation>
    </message>
    <message>
        <source>Whether rooms look further for a gap, which makes a smaller dungeon with shorter corridors.</source>
        <translation>Комнаты дальше ищут свободное место: подземелье выходит меньше, а коридоры короче.</translation>
    </message>
</context>
<context>
    <name>terrain</name>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Grass, sand, water and woods from noise, with towns for roads to join.</source>
        <translation>Трава, песок, вода и леса на основе шума, с городами, которые можно соединить дорогами.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>В клетках.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>The share of the map that is under water.</source>
        <translation>Доля карты, покрытая водой.</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Леса</translation>
    </message>
    <message>
        <source>The share of the grass that is wooded.</source>
        <translation>Доля травы, покрытая лесом.</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Города</translation>
    </message>
    <message>
        <source>Each is a site that the roads generator can join.</source>
        <translation>Каждый — место, к которому генератор дорог может проложить путь.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Cells from one hill to the next.</source>
        <translation>Число клеток между соседними холмами.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Остров</translation>
    </message>
    <message>
        <source>How steeply the land falls towards the edges.</source>
        <translation>Насколько круто суша понижается к краям.</translation>
    </message>
    <message>
        <source>Beaches</source>
        <translation>Пляжи</translation>
    </message>
    <message>
        <source>The share of the land that is sand.</source>
        <translation>Доля суши, покрытая песком.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Изрезанность</translation>
    </message>
    <message>
        <source>How many finer layers of noise make up the coast.</source>
        <translation>Сколько более мелких слоёв шума образуют берег.</translation>
    </message>
    <message>
        <source>Smallest island</source>
        <translation>Мин. остров</translation>
    </message>
    <message>
        <source>Smaller ones sink. The rest are joined by causeways.</source>
        <translation>Меньшие уходят под воду. Остальные соединяются перешейками.</translation>
    </message>
    <message>
        <source>Town spacing</source>
        <translation>Шаг городов</translation>
    </message>
    <message>
        <source>The least distance between towns, in cells.</source>
        <translation>Наименьшее расстояние между городами, в клетках.</translation>
    </message>
    <message>
        <source>Houses a town</source>
        <translation>Домов в городе</translation>
    </message>
    <message>
        <source>As far as there is land for them.</source>
        <translation>Насколько для них хватит суши.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>What the woods are made of.</source>
        <translation>Из чего состоят леса.</translation>
    </message>
    <message>
        <source>Lakeland</source>
        <translation>Озёрный край</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Архипелаг</translation>
    </message>
    <message>
        <source>Deep forest</source>
        <translation>Дремучий лес</translation>
    </message>
</context>
<context>
    <name>walk</name>
    <message>
        <source>Random walk</source>
        <translation>Блуждание</translation>
    </message>
    <message>
        <source>A dungeon of square cells, carved by a walk that takes a portal to a new floor at each dead end.</source>
        <translation>Подземелье из квадратных ячеек, прорытое блужданием, которое в каждом тупике уходит через портал на новый этаж.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>How many the walk carves.</source>
        <translation>Сколько ячеек прорыть.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Размер ячейки</translation>
    </message>
    <message>
        <source>The side of each, in tiles.</source>
        <translation>Сторона каждой, в тайлах.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Монстры</translation>
    </message>
    <message>
        <source>Each goes in a random cell.</source>
        <translation>Каждый попадает в случайную ячейку.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Этажи</translation>
    </message>
    <message>
        <source>How many parts the portals join. With 0, each dead end begins one.</source>
        <translation>Сколько частей соединяют порталы. При 0 каждый тупик начинает новую.</translation>
    </message>
    <message>
        <source>Floors apart</source>
        <translation>Этажи врозь</translation>
    </message>
    <message>
        <source>Keeps a wall between floors that grow into each other.</source>
        <translation>Оставляет стену между этажами, которые врастают друг в друга.</translation>
    </message>
    <message>
        <source>Walls in halls</source>
        <translation>Стены в залах</translation>
    </message>
    <message>
        <source>Gives one wall to each cell whose eight neighbours are carved, unless that seals something off.</source>
        <translation>Даёт по одной стене каждой ячейке, у которой прорыты все восемь соседей, если это ничего не отрезает.</translation>
    </message>
    <message>
        <source>Monsters a cell</source>
        <translation>Монстров в яч.</translation>
    </message>
    <message>
        <source>The most that one cell holds.</source>
        <translation>Наибольшее число монстров в одной ячейке.</translation>
    </message>
    <message>
        <source>Field columns</source>
        <translation>Столбцы поля</translation>
    </message>
    <message>
        <source>In cells of the walk. With 0, it follows their number.</source>
        <translation>В ячейках блуждания. При 0 зависит от их числа.</translation>
    </message>
    <message>
        <source>Field rows</source>
        <translation>Строки поля</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>What the floor is made of.</source>
        <translation>Из чего сделан пол.</translation>
    </message>
    <message>
        <source>Small, 24 cells</source>
        <translation>Малое, 24 ячейки</translation>
    </message>
    <message>
        <source>Medium, 40 cells</source>
        <translation>Среднее, 40 ячеек</translation>
    </message>
    <message>
        <source>Large, 64 cells</source>
        <translation>Большое, 64 ячейки</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>Четыре этажа</translation>
    </message>
</context>
</TS>
