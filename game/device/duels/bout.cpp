#include "game/device/duels/bout.h"

#include "proto/game/duel.pb.h"

namespace mythtrail::device {
namespace {

using std::chrono::milliseconds;

// The seats wait unequally long, so that their calls do not keep crossing.
constexpr turns::ByParty<milliseconds> between_calls{{milliseconds(1000), milliseconds(1400)}};
constexpr milliseconds between_looks{100};
constexpr std::chrono::seconds after_wrong_device{30};
constexpr milliseconds between_emotes{500};

}  // namespace

std::string words_of(Emote emote) {
  constexpr std::array words{to_tr("Hello!"), to_tr("Well played!"), to_tr("Wow!"),
                             to_tr("Oops!"),  to_tr("Hmm…"),         to_tr("Thanks!")};
  static_assert(words.size() == all_emotes.size());
  return translated(words.at(static_cast<std::size_t>(emote) - 1));
}

// A rival who calls about a settled duel may have been restored from a backup, and is told the end first.
bool Bout::is_done() const {
  return gone_ || (shelved_.dismissed && shelved_.settled && (!connected_ || shelved_.session().settled()));
}

void Bout::connect(sync::LineId line) {
  if (line_ != line) hang_up();
  line_ = line;
  connected_ = true;
  shelved_.session().connect();
  changed();
}

void Bout::hang_up() {
  if (line_) lines_->close(*line_);
  lose_line();
}

void Bout::lose_line() {
  line_.reset();
  if (!std::exchange(connected_, false)) return;
  shelved_.session().disconnect();
  changed();
}

Result<> Bout::receive(const pb::DuelMessage& message, sync::Instant now) {
  if (message.has_unknown()) return take_unknown(now);
  if (message.has_emote() && message.emote() >= 1 && message.emote() <= all_emotes.size())
    note_emote(turns::other(party()), static_cast<Emote>(message.emote()), now);
  if (!message.has_frame()) {
    overhear(message);
    return {};
  }
  if (const Result<> taken = shelved_.session().receive(message.frame()); !taken) {
    warning_ = tr("{}'s device sent something that no honest game sends, and it was ignored. {}",
                  shelved_.profile.name, taken.error().message);
  }
  changed();
  return store_and_send();
}

Result<> Bout::take_unknown(sync::Instant now) {
  hang_up();
  // The line was lost between one side's storing the terms and the other's.
  if (shelved_.session().transcript().length() == 0) {
    gone_ = true;
    return shelf_.forget(shelved_.id());
  }
  // The other device forgets a sitting once it is settled there.
  if (shelved_.sitting && shelved_.verdict) {
    shelved_.settled = true;
    return shelf_.forget(shelved_.id());
  }
  call_at_ = now + after_wrong_device;
  warning_ = tr("{} is online, but not on the device that has this game.", shelved_.profile.name);
  return {};
}

Result<> Bout::store_and_send() {
  const turns::Output output = shelved_.session().take_output();
  if (const Result<> stored = shelf_.store(shelved_, output.records); !stored) {
    hang_up();
    Result<ShelvedDuel> as_stored = shelf_.load(shelved_.id());
    gone_ = !as_stored;
    if (as_stored) shelved_ = std::move(*as_stored);
    changed();
    return fail(stored.error());
  }
  pb::DuelMessage message;
  for (const Bytes& frame : output.frames) {
    message.set_frame(frame);
    tell(message);
  }
  return {};
}

Result<> Bout::tend(sync::Instant now) {
  MT_TRY(store_and_send());
  if (lines_ != nullptr && !line_ && !shelved_.settled && now >= call_at_) call(now);
  return keep_time(now);
}

void Bout::call(sync::Instant now) {
  pb::DuelCall greeting;
  greeting.set_resume(shelved_.id().copy());
  const Result<sync::LineId> line = lines_->open(shelved_.rival(), greeting.SerializeAsString());
  if (line) line_ = *line;
  call_at_ = now + (line ? between_calls[party()] : between_looks);
}

Result<> Bout::emote(Emote emote, sync::Instant now) {
  if (!connected_) return fail(ErrorCode::unreachable, "{} is not connected.", shelved_.profile.name);
  pb::DuelMessage message;
  message.set_emote(static_cast<std::uint32_t>(emote));
  if (note_emote(party(), emote, now)) tell(message);
  return {};
}

bool Bout::note_emote(turns::Party party, Emote emote, sync::Instant now) {
  if (now < quiet_until_[party]) return false;
  quiet_until_[party] = now + between_emotes;
  show_emote(party, emote);
  changed();
  return true;
}

void Bout::tell(const pb::DuelMessage& message) {
  if (connected_) lines_->send(*line_, message.SerializeAsString());
}

Result<> Bout::dismiss() {
  if (!shelved_.verdict) return fail(ErrorCode::refused, "That duel is not over. Finish it, or give up.");
  MT_TRY(shelf_.dismiss(shelved_.id()));
  shelved_.dismissed = true;
  return {};
}

}  // namespace mythtrail::device
