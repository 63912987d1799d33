#include "game/device/duels/sitting_bout.h"

#include "base/text.h"
#include "base/typeset.h"
#include "game/device/duels/ladder.h"
#include "game/device/groups/chat.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::device {
namespace {

constexpr std::chrono::milliseconds between_pointers{60};

bool is_remark(std::string_view text) {
  return !text.empty() && text.size() <= longest_remark && printable(text) == text &&
         text.find('\n') == std::string_view::npos;
}

}  // namespace

Result<> SittingBout::handle(const TakeTurn& request) {
  turns::Sitting& sitting = *shelved_.sitting;
  if (request.after != sitting.game.story().moves.size()) return {};
  if (!sitting.session.may_step()) return fail(ErrorCode::refused, "It is not your turn.");
  if (!sitting.game.allows(request.move))
    return fail(ErrorCode::refused, "The rules do not allow that move.");
  sitting.session.step({request.move});
  changed();
  return store_and_send();
}

Result<> SittingBout::handle(const StandUp& /*request*/) {
  if (shelved_.verdict) return {};
  shelved_.session().resign();
  changed();
  return store_and_send();
}

Result<> SittingBout::handle(const SayText& request) {
  const std::string text(trimmed(request.text));
  if (!may_chat_) return fail(ErrorCode::refused, "To chat, you must both be in a group whose chat is on.");
  if (!is_remark(text))
    return fail(ErrorCode::invalid, "A message is one line of up to {} bytes.", longest_remark);
  if (!shelved_.session().caught_up())
    return fail(ErrorCode::unreachable, "{} is not connected.", shelved_.profile.name);
  pb::DuelMessage message;
  message.set_text(text);
  tell(message);
  remark(true, text);
  return {};
}

Result<> SittingBout::handle(const PointAt& request) {
  own_pointer_ = request.at;
  return {};
}

void SittingBout::overhear(const pb::DuelMessage& message) {
  if (may_chat_ && is_remark(message.text())) remark(false, typeset::bare(message.text()));
  if (!message.has_pointer()) return;
  const auto within = [](std::uint32_t share) { return static_cast<int>(std::min(share, 1000U)); };
  their_pointer_.reset();
  if (message.pointer().shown())
    their_pointer_ = {within(message.pointer().across()), within(message.pointer().down())};
  changed();
}

void SittingBout::show_emote(turns::Party by, Emote emote) {
  remark(by == party(), words_of(emote));
}

void SittingBout::remark(bool mine, std::string text) {
  remarks_.push_back({remarks_.empty() ? 1 : remarks_.back().number + 1, mine, std::move(text)});
  if (remarks_.size() > most_remarks) remarks_.erase(remarks_.begin());
  changed();
}

Result<> SittingBout::keep_time(sync::Instant now) {
  if (own_pointer_ != told_pointer_ && now >= point_at_) {
    pb::DuelMessage message;
    pb::DuelMessage::Pointer& pointer = *message.mutable_pointer();
    pointer.set_shown(own_pointer_.has_value());
    pointer.set_across(own_pointer_.value_or(BoardPoint()).across);
    pointer.set_down(own_pointer_.value_or(BoardPoint()).down);
    tell(message);
    told_pointer_ = own_pointer_;
    point_at_ = now + between_pointers;
  }
  return follow_groups();
}

Result<> SittingBout::follow_groups() {
  MT_ASSIGN(const std::uint64_t revision, device_.revision());
  if (std::exchange(groups_read_at_, revision) == revision) return {};
  MT_ASSIGN(const std::vector<Rival> known, Ladder(device_).rivals({shelved_.rival()}));
  const bool acquainted = !known.front().groups.empty();
  bool may_chat = acquainted;
  for (const GroupId& group : known.front().groups) {
    MT_ASSIGN(const bool on, Chat(device_).is_on(group));
    may_chat &= on;
  }
  if (acquainted != acquainted_ || may_chat != may_chat_) changed();
  acquainted_ = acquainted;
  may_chat_ = may_chat;
  return {};
}

std::string SittingBout::why_cut_short() const {
  if (!shelved_.verdict || shelved_.verdict->ending == turns::Ending::played_out) return "";
  const std::string& rival = shelved_.profile.name;
  const bool theirs = shelved_.verdict->winner == party();
  if (shelved_.verdict->ending == turns::Ending::resigned)
    return theirs ? tr("{} has left the game.", rival) : tr("You have left the game.");
  return theirs ? tr("{}'s device broke the rules. {}", rival, shelved_.verdict->foul)
                : tr("This device broke the rules. That can happen when its data is copied or restored in "
                     "the middle of a game.");
}

void SittingBout::show_in(DuelState& state) {
  if (!picture_) {
    const turns::Session& session = shelved_.session();
    const turns::Terms& terms = session.transcript().terms();
    picture_ = std::make_shared<LiveSitting>(
        LiveSitting{.id = shelved_.id(),
                    .rival = shelved_.rival(),
                    .profile = shelved_.profile,
                    .terms = {terms.game, terms.options},
                    .party = party(),
                    .story = shelved_.sitting->game.story(),
                    .connected = session.caught_up(),
                    .may_move = session.may_step(),
                    .over = shelved_.verdict.has_value(),
                    .cut_short = why_cut_short(),
                    .warning = warning_,
                    .acquainted = acquainted_,
                    .may_chat = may_chat_,
                    .remarks = remarks_,
                    .pointer = session.caught_up() ? their_pointer_ : std::nullopt});
  }
  state.sittings.push_back(picture_);
}

}  // namespace mythtrail::device
