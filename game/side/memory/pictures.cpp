#include "game/side/memory/pictures.h"

#include "game/side/memory/board.h"

namespace mythtrail::memory {

std::span<const std::string_view> art_of(PictureSet set) {
  static const std::array<std::vector<std::string_view>, 4> sets{{
      {"apple", "bee", "snail", "toadstool", "rainbow", "tea", "drum", "lion", "honey", "pepper", "flame",
       "unicorn", "feather", "picnic", "lightning", "wave"},
      {"bear", "piglet", "horse", "wolf", "crocodile", "seahorse", "stoat", "falcon", "scarab", "cuttlefish",
       "ant", "red-bat", "scorpion"},
      {"wizard", "apprentice", "paladin", "farmer", "elf-archer", "dwarf-explorer", "merman-triton", "dragon",
       "gryphon", "jinn", "wose", "yeti", "troll-whelp"},
      {"castle", "valley", "meadow", "coast", "forest", "lake", "canyon", "crag", "swamp", "jungle", "hut"},
  }};
  return sets.at(static_cast<std::size_t>(set));
}

Pictures draw_pictures(PictureSet set, Rng& rng) {
  Pictures pictures;
  for (const std::string_view art : art_of(set)) pictures.push_back({std::string(art)});
  rng.shuffle(pictures);
  pictures.resize(pair_count);
  return pictures;
}

}  // namespace mythtrail::memory
