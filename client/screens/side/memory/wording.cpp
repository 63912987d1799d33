#include "client/screens/side/memory/wording.h"

#include "client/screens/side/memory/board_view.h"

namespace mythtrail::screens {
namespace {

using memory::Seat;

bool share_a_screen(const MemoryModel& model) {
  return model.is_here(Seat::a) && model.is_here(Seat::b);
}

MemoryStatus status_of_choice(const MemoryModel& model, const MemoryNames& names) {
  const Seat mover = model.actor();
  const bool watcher_is_blind = model.match().handicap(rival_of(mover)).blind;
  MemoryStatus status{Symbol::person, color_of(mover), tr("{}'s turn", names[mover])};
  if (!model.is_here(mover)) {
    status.symbol = Symbol::clock;
    status.detail = watcher_is_blind ? tr("You do not see their cards.") : tr("Watch their cards.");
    return status;
  }
  if (!share_a_screen(model)) status.headline = tr("Your turn!");
  if (share_a_screen(model) && watcher_is_blind) {
    status.detail = tr("{}, look away!", names[rival_of(mover)]);
  } else if (!model.match().choice().candidates.empty()) {
    status.detail = tr("One of the marked cards fits.");
  } else {
    status.detail = model.turn() ? tr("Find the same picture.") : tr("Turn over a card.");
  }
  return status;
}

MemoryStatus status_of_preview(const MemoryModel& model, const MemoryNames& names) {
  const Seat viewer = model.match().handicap(Seat::a).preview ? Seat::a : Seat::b;
  return {Symbol::eye, theme::violet,
          model.phase() == MemoryModel::Phase::ready ? tr("A first look") : tr("Look closely!"),
          share_a_screen(model) ? tr("It is for {}. {}, look away!", names[viewer], names[rival_of(viewer)])
                                : tr("You see all cards for a moment.")};
}

}  // namespace

MemoryStatus status_of(const MemoryModel& model, const MemoryNames& names) {
  using Phase = MemoryModel::Phase;
  switch (model.phase()) {
    case Phase::ready:
    case Phase::preview:
      return status_of_preview(model, names);
    case Phase::choosing:
      return status_of_choice(model, names);
    case Phase::showing:
      if (!model.turn().value().is_pair())
        return {Symbol::close, theme::grey, tr("No pair"), tr("Remember where they lie.")};
      return {Symbol::check, theme::green, tr("A pair!"),
              model.match().round_over() ? "" : tr("{} has another turn.", names[model.actor()])};
    case Phase::round_over:
      return {Symbol::flag, theme::amber, tr("The round is over")};
    case Phase::over:
      break;
  }
  return {Symbol::flag, theme::amber, tr("The game is over")};
}

std::string round_in_words(const memory::Match& match, const MemoryNames& names) {
  const memory::RoundResult& round = match.results().back();
  if (match.terms().together) {
    return round.cleared() ? tr("You found all pairs in {} turns.", round.turns)
                           : tr("The turns ran out. You found {} of the {} pairs.",
                                round.pairs[Seat::a] + round.pairs[Seat::b], memory::pair_count);
  }
  const std::optional<Seat> leader = round.leader();
  if (!leader) return tr("You both found {} pairs.", round.pairs[Seat::a]);
  return tr("{} found {} pairs, and {} found {}.", names[*leader], round.pairs[*leader],
            names[rival_of(*leader)], round.pairs[rival_of(*leader)]);
}

std::string outcome_in_words(const MemoryModel& model, const MemoryNames& names) {
  const memory::Outcome outcome = model.match().outcome(Seat::a);
  if (outcome == memory::Outcome::tied) return tr("A tie!");
  if (model.match().terms().together)
    return outcome == memory::Outcome::won ? tr("You did it together!") : tr("Not this time");
  const Seat winner = outcome == memory::Outcome::won ? Seat::a : Seat::b;
  return model.is_here(winner) && !share_a_screen(model) ? tr("You win!") : tr("{} wins!", names[winner]);
}

std::vector<std::string> handicap_in_words(const memory::Handicap& handicap) {
  std::vector<std::string> parts;
  if (handicap.preview) parts.push_back(tr("A first look"));
  if (handicap.candidates > 0) parts.push_back(tr("{} cards marked", handicap.candidates));
  if (handicap.blind) parts.push_back(tr("Sees only own cards"));
  if (handicap.hurried) parts.push_back(tr("Cards turn back sooner"));
  return parts;
}

std::string fairness_in_words(memory::Fairness fairness) {
  const std::array words{tr("If one of you is far better, the other gets help."),
                         tr("Nobody gets help, and both see every card."),
                         tr("Neither of you sees the other's cards."),
                         tr("Neither sees the other's cards, and your own turn back sooner.")};
  return words.at(static_cast<std::size_t>(fairness));
}

std::string terms_in_words(const memory::Terms& terms) {
  if (terms.together)
    return tr_n("You play {} round together, as a team.", "You play {} rounds together, as a team.",
                terms.rounds);
  return tr_n("You play {} round against each other.", "You play {} rounds against each other.",
              terms.rounds) +
         " " + fairness_in_words(terms.fairness);
}

std::string gain_in_words(const memory::Gain& gain) {
  using Kind = memory::Gain::Kind;
  switch (gain.kind) {
    case Kind::goal:
      return tr("You have reached your goal of {}!", gain.value);
    case Kind::skill:
      return tr("Your skill has risen to {}!", gain.value);
    case Kind::best_score:
      return tr("Your best score so far!");
    case Kind::best_together:
      return tr("Your best round together: {} turns!", gain.value);
    case Kind::first_win:
      break;
  }
  return tr("Your first win!");
}

}  // namespace mythtrail::screens
