// Every picture and sound that ships with the game. The files themselves are not in this repository: the
// build cuts them from the data of The Battle for Wesnoth into an art pack (tools/art).
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace mythtrail::art {

enum class Kind : std::uint8_t {
  portrait,   // A figure, set over a landscape in a square.
  landscape,  // A backdrop.
  emblem,     // Its symbol alone, as on spells. It has no file.
};

// The family of colours that a picture, and a card showing it, is painted in.
enum class Hue : std::uint8_t { fire, water, leaf, dusk };

// A square, in hundredths of the longer side of the source. It may reach past the source's edges.
struct Crop {
  int left = 0;
  int top = 0;
  int side = 100;
};

struct Picture {
  std::string_view id;  // Card and quest files name it, so it never changes.
  Kind kind = Kind::emblem;
  Hue hue = Hue::dusk;
  std::string_view symbol;    // An emoji, which also stands in for the file where there is no pack.
  std::string_view path;      // From Wesnoth's data/core/images.
  Crop crop;                  // Portraits only.
  std::string_view backdrop;  // Portraits only: the landscape behind the figure.
  std::string_view credit;
};

struct Sound {
  std::string_view id;
  std::string_view path;  // From Wesnoth's top folder.
};

std::span<const Picture> pictures();
std::span<const Sound> sounds();

// The portraits that a player may choose from.
std::span<const std::string_view> avatars();

// Null if there is no such picture.
const Picture* find_picture(std::string_view id);

}  // namespace mythtrail::art
