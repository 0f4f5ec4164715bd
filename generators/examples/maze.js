/* {
  "api": 1,
  "label": "Maze",
  "help": "A maze with one way between any two places, written in JavaScript. Copy it to write your own.",
  "parameters": [
    {"id": "width", "label": "Width", "help": "In cells.", "type": "int", "default": 49, "min": 3, "max": 2001, "sliderMax": 161},
    {"id": "height", "label": "Height", "help": "In cells.", "type": "int", "default": 37, "min": 3, "max": 2001, "sliderMax": 161},
    {"id": "path-width", "label": "Path width", "help": "In cells.", "type": "int", "default": 2, "min": 1, "max": 9},
    {"id": "loops", "label": "Loops", "help": "The share of dead ends that are broken through.", "type": "real", "default": 0, "min": 0, "max": 1, "step": 0.05},
    {"id": "material", "label": "Ground", "help": "What the paths are made of.", "type": "material", "layers": ["floor"], "default": "floor"}
  ],
  "presets": [
    {"id": "tight", "label": "Tight", "values": {"path-width": 1}},
    {"id": "braided", "label": "Braided", "values": {"loops": 1}}
  ]
} */

// Carves a maze with a randomized depth-first search over a grid of nodes.
function generate(level, parameters, random) {
    const area = level.area
    const pathWidth = parameters["path-width"]
    const pitch = pathWidth + 1 // The distance between adjacent nodes, in cells.
    const columnCount = Math.floor((area.width + 1) / pitch)
    const rowCount = Math.floor((area.height + 1) / pitch)
    if (columnCount === 0 || rowCount === 0)
        return `path-width must be at most ${Math.min(area.width, area.height)} to fit in the area, got ${pathWidth}.`

    // Paints two adjacent nodes and the wall between them.
    const carvePath = (from, to) => level.paint(parameters.material,
        area.x + Math.min(from.x, to.x) * pitch, area.y + Math.min(from.y, to.y) * pitch,
        pathWidth + Math.abs(from.x - to.x) * pitch, pathWidth + Math.abs(from.y - to.y) * pitch)
    const getNeighbors = ({x, y}) => [{x, y: y - 1}, {x: x + 1, y}, {x, y: y + 1}, {x: x - 1, y}]
        .filter(node => node.x >= 0 && node.x < columnCount && node.y >= 0 && node.y < rowCount)

    const isVisited = new Uint8Array(columnCount * rowCount)
    const stack = [{x: random.between(0, columnCount - 1), y: random.between(0, rowCount - 1)}]
    carvePath(stack[0], stack[0])
    while (stack.length > 0) {
        const current = stack[stack.length - 1]
        const isFirstVisit = !isVisited[current.y * columnCount + current.x]
        isVisited[current.y * columnCount + current.x] = 1
        const next = random.pick(getNeighbors(current).filter(({x, y}) => !isVisited[y * columnCount + x]))
        if (next) {
            carvePath(current, next)
            stack.push(next)
            level.stage("Carving", true)
            continue
        }
        // Backtrack. A node with no unvisited neighbor on its first visit is a dead end, where a
        // path to any neighbor but its parent creates a loop.
        stack.pop()
        const parent = stack[stack.length - 1]
        const loopTargets = getNeighbors(current).filter(({x, y}) => parent && (x !== parent.x || y !== parent.y))
        if (isFirstVisit && loopTargets.length > 0 && random.chance(parameters.loops))
            carvePath(current, random.pick(loopTargets))
    }

    // Locked rooms and manually painted cells lie on top of the maze, and may have disconnected it.
    level.joinUp(parameters.material)
    level.addStartAndExit()
}
