// What Memory's screens say.
#pragma once

#include "client/screens/common/look.h"
#include "client/screens/side/memory/play_model.h"
#include "game/side/memory/progress.h"

namespace mythtrail::screens {

// Whatever makes a sound also has words and a symbol here.
struct MemoryStatus {
  Symbol symbol = Symbol::none;
  paint::Color color;
  std::string headline;
  std::string detail;
};

using MemoryNames = memory::BySeat<std::string>;

[[nodiscard]] MemoryStatus status_of(const MemoryModel& model, const MemoryNames& names);
// Of the latest round, and of the game. Both are over.
[[nodiscard]] std::string round_in_words(const memory::Match& match, const MemoryNames& names);
[[nodiscard]] std::string outcome_in_words(const MemoryModel& model, const MemoryNames& names);

// A few words. Empty for none.
[[nodiscard]] std::vector<std::string> handicap_in_words(const memory::Handicap& handicap);
[[nodiscard]] std::string fairness_in_words(memory::Fairness fairness);
[[nodiscard]] std::string terms_in_words(const memory::Terms& terms);
[[nodiscard]] std::string gain_in_words(const memory::Gain& gain);

}  // namespace mythtrail::screens
