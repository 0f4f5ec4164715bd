#pragma once

namespace keepsmith::editor {

class MainWindow;

// Creates every menu and action of `window`. Actions that Tiled also has use Tiled's shortcuts.
void addMenus(MainWindow &window);

} // namespace keepsmith::editor
