#include "game/device/duels/card_bout.h"

#include "game/device/duels/signed_options.h"
#include "game/rules/draft/drafter.h"

namespace mythtrail::device {

Result<> CardBout::play(fight::Move move) {
  Result<> played = shelved_.duel->play(move).and_then([&] { return store_and_send(); });
  warning_ = played ? "" : played.error().message;
  changed();
  return played;
}

Result<> CardBout::pick(const DraftPick& request) {
  std::optional<drafting::Draft> draft = shelved_.duel->draft();
  if (!draft || draft->picks() != request.after) return {};
  if (request.choice >= draft->choices()) return fail(ErrorCode::refused, "That was not offered.");
  draft->take(request.choice);
  return bring(draft->deck);
}

Result<> CardBout::bring(const cards::Deck& drafted) {
  MT_TRY(shelf_.keep_picks(shelved_.id(), drafted));
  shelved_.duel->bring(drafted);
  changed();
  return store_and_send();
}

Result<> CardBout::keep_time(sync::Instant now) {
  const duel::Duel& duel = *shelved_.duel;
  const bool runs = duel.options.turn_seconds > 0 && duel.session.caught_up() && !shelved_.verdict &&
                    (duel.table.dealt() || !duel.table.offers().empty());
  const std::optional<int> turn = runs ? std::optional(duel.table.turn()) : std::nullopt;
  if (std::exchange(timed_turn_, turn) != turn) {
    turn_ends_.reset();
    if (turn) turn_ends_ = now + (turn == 0 ? draft_time : std::chrono::seconds(duel.options.turn_seconds));
    changed();
  }
  if (!turn_ends_ || now < *turn_ends_) return {};
  if (duel.may_move()) return play(fight::Move::end_turn());
  std::optional<drafting::Draft> draft = duel.draft();
  if (!draft || draft->done()) return {};
  Rng whim(sync::from_big_endian(sync::random<sync::Number>()));
  while (!draft->done()) draft->take(drafting::computer_pick(*draft, whim));
  return bring(draft->deck);
}

void CardBout::show_emote(turns::Party by, Emote emote) {
  LiveDuel::Said& said = said_[duel::seat_of(by)];
  said = {emote, said.count + 1};
}

DuelOutcome CardBout::outcome_of(const turns::Verdict& verdict) const {
  const std::string& rival = shelved_.profile.name;
  DuelOutcome outcome{.ending = static_cast<DuelEnding>(verdict.ending), .words = tr("The duel is a draw.")};
  if (!verdict.winner) return outcome;
  outcome.winner = shelved_.duel->session.transcript().terms().players[*verdict.winner];
  const bool won = outcome.winner != shelved_.rival();
  switch (outcome.ending) {
    case DuelEnding::played_out:
      outcome.words = won ? tr("You win!") : tr("{} wins.", rival);
      break;
    case DuelEnding::gave_up:
      outcome.words = won ? tr("{} gave up, so you win.", rival) : tr("You gave up, so {} wins.", rival);
      break;
    case DuelEnding::cheated:
      outcome.words = won ? tr("{} cheated, so you win. {}", rival, verdict.foul)
                          : tr("This device broke the rules, so {} wins. That can happen when its data is "
                               "copied or restored in the middle of a duel.",
                               rival);
      break;
  }
  return outcome;
}

std::shared_ptr<const LiveDuel> CardBout::picture() {
  if (picture_) return picture_;
  const duel::Duel& duel = *shelved_.duel;
  duel::Picture shown = duel::picture_of(duel.table, shelved_.verdict);
  picture_ = std::make_shared<LiveDuel>(
      LiveDuel{.id = shelved_.id(),
               .rival = shelved_.rival(),
               .profile = shelved_.profile,
               .options = options_in(duel.options).value_or(DuelOptions()),
               .rematch_of = DuelId::from(duel.options.rematch_of),
               .seat = duel.seat,
               .draft = duel.draft(),
               .fight = std::move(shown.fight),
               .history = std::move(shown.history),
               .connected = duel.session.caught_up(),
               .may_move = duel.may_move(),
               .turn_ends = turn_ends_,
               .said = said_,
               .warning = warning_,
               .outcome = shelved_.verdict ? std::optional(outcome_of(*shelved_.verdict)) : std::nullopt,
               .settled = shelved_.settled,
               .transcript = duel.session.transcript().digest()});
  return picture_;
}

}  // namespace mythtrail::device
