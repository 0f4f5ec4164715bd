#pragma once

namespace keepsmith::editor {

enum class ColorScheme { Dark, Light };

// Must be called before the QApplication is constructed.
void configureGraphics();

// Returns the scheme that was last applied, in this or an earlier session.
ColorScheme loadColorScheme();
void applyColorScheme(ColorScheme scheme);

} // namespace keepsmith::editor
