// The art pack: the files of game/content/art/manifest.h, in share/mythtrail/art beside the program's bin
// folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "client/paint/canvas.h"
#include "game/content/art/manifest.h"

namespace mythtrail::paint {

// Fills `area` with a picture of the manifest. Where its file is missing, or the id is unknown, an emblem
// stands in. Each call reads the file, so keep what it paints.
void draw_art(Canvas& canvas, std::string_view id, Rect area);

// The colour that goes with a picture. An unknown id has one too, the same on every device.
Color art_color(std::string_view id);

// Empty if the pack lacks the sound.
std::optional<std::filesystem::path> sound_file(std::string_view id);

}  // namespace mythtrail::paint
