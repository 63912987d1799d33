#include "game/side/memory/trial.h"

namespace mythtrail::memory {

int earned_skill(Recall recall, int games, Rng& rng) {
  Mean skill;
  while (skill.count < games) {
    if (const auto score = play_out(Match({}, {}, rng.next()), {{recall, recall}}, rng).score(Seat::a))
      skill.add(*score);
  }
  return skill.value().value();
}

Tally trial(const Terms& terms, const BySeat<Recall>& recalls, const BySeat<Skill>& skills, int games,
            Rng& rng) {
  Tally tally;
  for (; games > 0; --games)
    tally.add(play_out(Match(terms, skills, rng.next()), recalls, rng).outcome(Seat::a));
  return tally;
}

}  // namespace mythtrail::memory
