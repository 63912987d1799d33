#include "game/rules/duel/turns/sitting.h"

namespace mythtrail::turns {
namespace {

// An opening goes in steps of this size. A shorter step, which may be empty, is its last.
constexpr std::size_t opening_part = 48 << 10;
static_assert(opening_part < longest_record && longest_opening < most_bytes_a_player);

}  // namespace

Party OpenGame::preparer() const {
  return stage_ == Stage::a_opens || stage_ == Stage::a_reveals ? Party::a : Party::b;
}

std::optional<Party> OpenGame::next() const {
  return referee_ ? referee_->next() : preparer();
}

Result<> OpenGame::take(const Step& step) {
  if (step.reveals != (stage_ == Stage::b_reveals || stage_ == Stage::a_reveals))
    return fail(ErrorCode::refused, "They did not keep to the order of the deal.");
  if (stage_ == Stage::play) {
    if (!allows(step.bytes)) return fail(ErrorCode::refused, "They made a move that the rules do not allow.");
    referee_->apply(step.bytes);
    story_.moves.push_back(step.bytes);
    return {};
  }
  if (!step.reveals) {
    Bytes& opening = start_.openings[preparer()];
    opening += step.bytes;
    if (opening.size() > longest_opening)
      return fail(ErrorCode::refused, "They brought far more than a game needs.");
    if (step.bytes.size() >= opening_part) return {};
  }
  stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  return {};
}

void OpenGame::roll(Rng chance) {
  start_.seed = chance.next();
  story_.start = std::make_shared<Start>(std::move(start_));
  referee_ = appoint_(*story_.start);
}

std::optional<Step> OpenGame::forced_step() const {
  if (stage_ == Stage::play) return std::nullopt;
  if (stage_ == Stage::b_reveals || stage_ == Stage::a_reveals) return Step{.reveals = true};
  return Step{own_opening_.substr(start_.openings[preparer()].size(), opening_part)};
}

}  // namespace mythtrail::turns
