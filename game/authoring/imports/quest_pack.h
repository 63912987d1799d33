// A quest with its pictures, clips and map as one file: a zip of the quest's folder.
#pragma once

#include "game/authoring/imports/zip.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::imports {

inline constexpr std::string_view pack_ending = ".mythquest";
inline constexpr std::size_t max_pack_bytes = std::size_t{256} << 20;  // Packed, and unpacked.

// Takes the quest file as it was typed, comments included, and the files that it names and no others.
// Refused if the quest has a fault.
Result<Bytes> pack_quest(std::string_view yaml, std::string_view file_name, const quest::FileReader& beside);

struct UnpackedQuest {
  // One of `files`, by its name as the quest spells it. Refused if it is empty.
  [[nodiscard]] Result<Bytes> read(const std::string& typed) const;

  quest::QuestFile file;
  std::string file_name;              // Which of `files` is the quest file.
  Archive files;                      // That one, and those that it names.
  std::vector<std::string> left_out;  // What else the zip held.
};

// Also takes a quest's folder that was zipped by hand. Refused if the quest has a fault.
Result<UnpackedQuest> unpack_quest(ByteView pack);

}  // namespace mythtrail::imports
