#include "game/rules/expedition/autoplay.h"

#include <algorithm>

#include "game/rules/ai/computer.h"
#include "game/rules/draft/drafter.h"

namespace mythtrail::expedition {
namespace {

Pick computer_pick(const Run& run, Rng& rng) {
  if (stages.at(run.stage()).gift == Gift::relic) return {rng.below(offer_size)};
  drafting::Offer offer{};
  std::ranges::transform(run.offer(), offer.begin(),
                         [](const Prize& prize) { return std::get<const cards::Card*>(prize); });
  return {static_cast<std::uint32_t>(drafting::computer_pick(offer, run.deck().cards, rng))};
}

}  // namespace

Run played_out(Run run, const ai::Level& level, std::uint64_t seed) {
  Rng rng(seed);
  ai::Computer computer(level, rng.next());
  while (!run.over()) {
    const Step step = run.phase() == Phase::picking ? Step(computer_pick(run, rng))
                                                    : Step(computer.choose(run.fight().view(own_seat)));
    const Result<fight::Events> taken = run.take(step);
    MT_CHECK(taken.has_value());
  }
  return run;
}

}  // namespace mythtrail::expedition
