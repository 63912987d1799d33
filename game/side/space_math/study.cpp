#include "game/side/space_math/study.h"

namespace mythtrail::space_math {

bool Survey::is_complete() const {
  return std::ranges::all_of(survey_items, [this](const ItemForm& form) {
    const int answer = (*this)[form.item];
    return answer <= form.choices && (answer > 0 || !form.required);
  });
}

std::vector<Levels> split_evenly(std::size_t newcomers, const std::vector<Levels>& taken, Rng& rng) {
  auto lead_of_fixed = 2 * std::ranges::count(taken, Levels::fixed) - std::ssize(taken);
  std::vector<Levels> arms(newcomers);
  for (Levels& arm : arms) {
    const bool fixed = lead_of_fixed == 0 ? rng.one_in(2) : lead_of_fixed < 0;
    arm = fixed ? Levels::fixed : Levels::generated;
    lead_of_fixed += fixed ? 1 : -1;
  }
  rng.shuffle(arms);
  return arms;
}

}  // namespace mythtrail::space_math
