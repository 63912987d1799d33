#include "game/device/duels/bout.h"

#include "proto/game/duel.pb.h"

namespace mythtrail::device {
namespace {

using std::chrono::milliseconds;

// The seats wait unequally long, so that their calls do not keep crossing.
constexpr fight::BySeat<milliseconds> between_calls{{milliseconds(1000), milliseconds(1400)}};
constexpr milliseconds between_looks{100};
constexpr std::chrono::seconds after_wrong_device{30};
constexpr milliseconds between_emotes{500};

}  // namespace

std::string_view words_of(Emote emote) {
  constexpr std::array words{"Hello!", "Well played!", "Wow!", "Oops!", "Hmm…", "Thanks!"};
  static_assert(words.size() == all_emotes.size());
  return words.at(static_cast<std::size_t>(emote) - 1);
}

std::optional<DuelOptions> options_in(const duel::Options& signed_options) {
  const DuelOptions options{GroupId::from(signed_options.group),
                            TournamentId::from(signed_options.tournament),
                            std::chrono::seconds(signed_options.turn_seconds)};
  const bool timed = signed_options.turn_seconds != 0;
  if (timed && (options.turn_time < shortest_turn_time || options.turn_time > longest_turn_time))
    return std::nullopt;
  return options;
}

// A rival who calls about a settled duel may have been restored from a backup, and is told the end first.
bool Bout::is_done() const {
  return gone_ ||
         (shelved_.dismissed && shelved_.settled && (!connected_ || shelved_.duel->session.settled()));
}

void Bout::connect(sync::LineId line) {
  if (line_ != line) hang_up();
  line_ = line;
  connected_ = true;
  shelved_.duel->session.connect();
  picture_.reset();
}

void Bout::hang_up() {
  if (line_) lines_->close(*line_);
  lose_line();
}

void Bout::lose_line() {
  line_.reset();
  if (!std::exchange(connected_, false)) return;
  shelved_.duel->session.disconnect();
  picture_.reset();
}

Result<> Bout::receive(const pb::DuelMessage& message, sync::Instant now) {
  if (message.has_unknown()) return take_unknown(now);
  if (message.has_emote() && message.emote() >= 1 && message.emote() <= all_emotes.size())
    note_emote(fight::rival_of(shelved_.duel->seat), static_cast<Emote>(message.emote()), now);
  if (!message.has_frame()) return {};
  if (const Result<> taken = shelved_.duel->session.receive(message.frame()); !taken) {
    warning_ = fmt::format("{}'s device sent something that no honest game sends, and it was ignored. {}",
                           shelved_.profile.name, taken.error().message);
  }
  picture_.reset();
  return store_and_send();
}

Result<> Bout::take_unknown(sync::Instant now) {
  hang_up();
  // The line was lost between one side's storing the terms and the other's.
  if (shelved_.duel->session.transcript().length() == 0) {
    gone_ = true;
    return shelf_.forget(shelved_.id());
  }
  call_at_ = now + after_wrong_device;
  warning_ = fmt::format("{} is online, but not on the device that has this duel.", shelved_.profile.name);
  return {};
}

Result<> Bout::store_and_send() {
  const turns::Output output = shelved_.duel->session.take_output();
  if (const Result<> stored = shelf_.store(shelved_, output.records); !stored) {
    hang_up();
    Result<ShelvedDuel> as_stored = shelf_.load(shelved_.id());
    gone_ = !as_stored;
    if (as_stored) shelved_ = std::move(*as_stored);
    picture_.reset();
    return fail(stored.error());
  }
  pb::DuelMessage message;
  for (const Bytes& frame : output.frames) {
    message.set_frame(frame);
    if (connected_) lines_->send(*line_, message.SerializeAsString());
  }
  return {};
}

Result<> Bout::tend(sync::Instant now) {
  MT_TRY(store_and_send());
  if (lines_ != nullptr && !line_ && !shelved_.settled && now >= call_at_) call(now);

  const duel::Duel& duel = *shelved_.duel;
  const bool runs = duel.options.turn_seconds > 0 && duel.session.caught_up() && !shelved_.verdict;
  const int turn = runs ? duel.table.turn() : 0;
  if (std::exchange(timed_turn_, turn) != turn) {
    turn_ends_.reset();
    if (turn > 0) turn_ends_ = now + std::chrono::seconds(duel.options.turn_seconds);
    picture_.reset();
  }
  return turn_ends_ && now >= *turn_ends_ && duel.session.may_step() ? play(fight::Move::end_turn())
                                                                     : Result<>();
}

void Bout::call(sync::Instant now) {
  pb::DuelCall greeting;
  greeting.set_resume(shelved_.id().copy());
  const Result<sync::LineId> line = lines_->open(shelved_.rival(), greeting.SerializeAsString());
  if (line) line_ = *line;
  call_at_ = now + (line ? between_calls[shelved_.duel->seat] : between_looks);
}

Result<> Bout::play(fight::Move move) {
  Result<> played = shelved_.duel->play(move).and_then([&] { return store_and_send(); });
  warning_ = played ? "" : played.error().message;
  picture_.reset();
  return played;
}

Result<> Bout::emote(Emote emote, sync::Instant now) {
  if (!connected_) return fail(ErrorCode::unreachable, "{} is not connected.", shelved_.profile.name);
  pb::DuelMessage message;
  message.set_emote(static_cast<std::uint32_t>(emote));
  if (note_emote(shelved_.duel->seat, emote, now)) lines_->send(*line_, message.SerializeAsString());
  return {};
}

bool Bout::note_emote(fight::Seat seat, Emote emote, sync::Instant now) {
  if (now < quiet_until_[seat]) return false;
  quiet_until_[seat] = now + between_emotes;
  said_[seat] = {emote, said_[seat].count + 1};
  picture_.reset();
  return true;
}

Result<> Bout::dismiss() {
  if (!shelved_.verdict) return fail(ErrorCode::refused, "That duel is not over. Finish it, or give up.");
  MT_TRY(shelf_.dismiss(shelved_.id()));
  shelved_.dismissed = true;
  return {};
}

DuelOutcome Bout::outcome_of(const turns::Verdict& verdict) const {
  const std::string& rival = shelved_.profile.name;
  DuelOutcome outcome{.ending = static_cast<DuelEnding>(verdict.ending), .words = "The duel is a draw."};
  if (!verdict.winner) return outcome;
  outcome.winner = shelved_.duel->session.transcript().terms().players[*verdict.winner];
  const bool won = outcome.winner != shelved_.rival();
  switch (outcome.ending) {
    case DuelEnding::played_out:
      outcome.words = won ? "You win!" : fmt::format("{} wins.", rival);
      break;
    case DuelEnding::gave_up:
      outcome.words = won ? fmt::format("{} gave up, so you win.", rival)
                          : fmt::format("You gave up, so {} wins.", rival);
      break;
    case DuelEnding::cheated:
      outcome.words = won ? fmt::format("{} cheated, so you win. {}", rival, verdict.foul)
                          : fmt::format(
                                "This device broke the rules, so {} wins. That can happen when its data is "
                                "copied or restored in the middle of a duel.",
                                rival);
      break;
  }
  return outcome;
}

std::shared_ptr<const LiveDuel> Bout::picture() {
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
               .fight = std::move(shown.fight),
               .history = std::move(shown.history),
               .connected = duel.session.caught_up(),
               .may_move = duel.session.may_step(),
               .turn_ends = turn_ends_,
               .said = said_,
               .warning = warning_,
               .outcome = shelved_.verdict ? std::optional(outcome_of(*shelved_.verdict)) : std::nullopt,
               .settled = shelved_.settled,
               .transcript = duel.session.transcript().digest()});
  return picture_;
}

}  // namespace mythtrail::device
