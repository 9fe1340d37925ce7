#include "frontend/window/shell/commands/aliases.h"

#include "core/base/basics.h"

#include <string.h>

static const struct {
    const char *command, *words;
} aliases[] = {
    {"file.new", "New Pattern"},
    {"file.open", "Open Pattern"},
    {"file.open_text", "Open Clipboard"},
    {"file.library", "Show Files, Show Patterns, Life Lexicon"},
    {"file.save", "Save Pattern"},
    {"file.settings", "Preferences, Settings, Options"},
    {"file.fork", "Duplicate Layer, Clone Layer"},
    {"edit.notes", "Pattern Info, Name Layer"},
    {"edit.delete", "Clear Selection"},
    {"edit.crop", "Clear Outside"},
    {"edit.shrink", "Shrink Selection"},
    {"edit.fill", "Random Fill"},
    {"edit.rotate_right", "Rotate Clockwise"},
    {"edit.rotate_left", "Rotate Anticlockwise, Counterclockwise"},
    {"edit.flip_x", "Flip Left-Right, Mirror"},
    {"edit.flip_y", "Flip Top-Bottom, Mirror"},
    {"paste.next_mode", "Cycle Paste Mode"},
    {"draw.bucket", "Flood Fill"},
    {"draw.picker", "Pick Cursor Mode"},
    {"play.start_or_stop", "Start Generating, Stop Generating"},
    {"play.step", "Next Generation, Next Step"},
    {"play.back", "Previous Generation"},
    {"play.restore", "Reset"},
    {"play.step_by", "Set Base Step, Step Size"},
    {"play.longer_step", "Increase Step Exponent"},
    {"play.shorter_step", "Decrease Step Exponent"},
    {"play.go_to", "Go to Generation, Goto"},
    {"play.set_generation", "Set Generation"},
    {"play.identify", "Oscar, Period"},
    {"rule.enter", "Set Rule"},
    {"grid.set", "Bounded Grid, Make Torus"},
    {"view.fit_pattern", "Fit Pattern"},
    {"view.follow", "Auto Fit"},
    {"view.go_to", "Set Position, Middle"},
    {"view.icons", "Show Cell Icons"},
    {"view.grid_lines", "Show Grid Lines"},
    {"view.theme", "Invert Colors"},
    {"panel.stats", "Population Plot"},
    {"tab.new", "Add Layer"},
    {"tab.close", "Delete Layer"},
    {"help.controls", "Keyboard Shortcuts"},
};

const char *aliases_of(const char *command)
{
    for (int i = 0; i < LENGTH(aliases); i++)
        if (strcmp(aliases[i].command, command) == 0)
            return aliases[i].words;
    return NULL;
}
