#include "game/rules/duel/turns/session.h"

#include "game/rules/duel/turns/wire.h"

namespace mythtrail::turns {

Session::Session(Bytes terms, const sync::SigningKey& key, const sync::Key& seed, Rules& game,
                 const Confidant& confidant)
    : key_(key),
      game_(game),
      confidant_(confidant),
      transcript_(std::move(terms), game),
      party_(transcript_.terms().players[Party::a] == key.id() ? Party::a : Party::b),
      chain_(most_chance_events + 1) {
  MT_CHECK(transcript_.terms().players[party_] == key.id());
  chain_.back() = sync::recast<sync::Hash>(sync::derive(seed, "turns chain"));
  for (std::size_t i = most_chance_events; i > 0; --i) chain_[i - 1] = link_before(chain_[i]);
}

Result<> Session::restore(const std::vector<Bytes>& records) {
  for (const Bytes& record : records) MT_TRY(transcript_.add(record));
  go_on();
  return {};
}

void Session::connect() {
  line_ = Line{};
  tell_position();
}

Result<> Session::receive(ByteView frame) {
  MT_CHECK(line_.has_value());
  pb::TurnFrame message;
  if (!parse(frame, message) || message.kind_case() == pb::TurnFrame::KIND_NOT_SET)
    return fail(ErrorCode::invalid, "It cannot be read.");
  Result<> taken = message.has_position() ? take(message.position()) : take(message.record());
  // Even a position that is not believed catches this end up, and a forced step must never be left to the
  // player.
  go_on();
  return taken;
}

Result<> Session::take(const pb::TurnPosition& position) {
  line_->their_digest = sync::Hash::from(position.digest());
  if (line_->their_length) return {};
  const std::size_t length = position.length();
  line_->their_length = length;
  line_->repeats = length <= transcript_.length() && transcript_.head(length).view() != position.head();
  for (const Bytes& record : transcript_.records_from(line_->repeats ? 0 : length)) send(record);
  if (!line_->repeats) return {};
  return fail(ErrorCode::forged, "It tells the game so far differently.");
}

Result<> Session::take(const Bytes& record) {
  const std::size_t length = transcript_.length();
  MT_ASSIGN(const bool news, transcript_.add(record));
  pb::TurnRecord message;
  parse(record, message);
  if (!news) {
    if (!message.has_entry() || line_->repeats || verdict()) return {};
    return fail(ErrorCode::refused, "It is an old move, sent again.");
  }
  output_.records.push_back(record);
  // It contradicts an entry here. The other end needs that one to see the same.
  if (message.has_entry() && transcript_.length() == length)
    send(transcript_.records_from(message.entry().position()).front());
  return {};
}

bool Session::caught_up() const {
  return line_ && line_->their_length && *line_->their_length <= transcript_.length();
}

bool Session::may_step() const {
  return caught_up() && !verdict() && game_.next() == party_;
}

void Session::step(const Step& step) {
  MT_CHECK(may_step());
  sign_step(step);
  go_on();
}

void Session::sign_step(const Step& step) {
  pb::TurnBody body;
  body.set_by_b(party_ == Party::b);
  body.set_step(step.bytes);
  if (!transcript_.has_spoken(party_)) body.set_anchor(chain_.front().copy());
  if (step.reveals) body.set_link(chain_.at(transcript_.chance_events() + 1).copy());

  pb::TurnRecord record;
  pb::TurnEntry& entry = *record.mutable_entry();
  entry.set_position(transcript_.length());
  entry.set_body(body.SerializeAsString());
  entry.set_signature(key_.sign(head_after(transcript_.head(transcript_.length()), entry.body())));
  write(record);
}

void Session::resign() {
  MT_CHECK(!verdict());
  pb::TurnRecord record;
  record.mutable_resignation()->set_by_b(party_ == Party::b);
  record.mutable_resignation()->set_signature(key_.sign(resignation_of(transcript_.id())));
  write(record);
  go_on();
}

void Session::write(const pb::TurnRecord& record) {
  const Bytes& encoded = output_.records.emplace_back(record.SerializeAsString());
  MT_CHECK(transcript_.add(encoded).value_or(false));
  // Until the other end has said how far it is, this waits to go with whatever else it lacks.
  if (line_ && line_->their_length) send(encoded);
}

void Session::send(const Bytes& record) {
  pb::TurnFrame frame;
  frame.set_record(record);
  output_.frames.push_back(frame.SerializeAsString());
}

void Session::tell_position() {
  line_->told_digest = transcript_.digest();
  pb::TurnFrame frame;
  frame.mutable_position()->set_length(transcript_.length());
  frame.mutable_position()->set_head(transcript_.head(transcript_.length()).copy());
  frame.mutable_position()->set_digest(line_->told_digest.copy());
  output_.frames.push_back(frame.SerializeAsString());
}

void Session::go_on() {
  while (may_step()) {
    const std::optional<Step> forced = confidant_.forced_step();
    if (!forced) break;
    sign_step(*forced);
  }
  const std::optional<Verdict> end = verdict();
  if (!end) return;
  if (end->winner == party_ && !end->proven) {
    pb::TurnRecord record;
    pb::TurnDisclosure& disclosure = *record.mutable_disclosure();
    disclosure.set_by_b(party_ == Party::b);
    disclosure.set_secrets(confidant_.secrets());
    disclosure.set_signature(key_.sign(disclosure_of(transcript_.id(), disclosure.secrets())));
    write(record);
  }
  if (caught_up() && line_->told_digest != transcript_.digest()) tell_position();
}

bool Session::settled() const {
  const std::optional<Verdict> end = verdict();
  if (!end || !end->proven) return false;
  return end->ending == Ending::foul || (line_ && line_->their_digest == transcript_.digest());
}

}  // namespace mythtrail::turns
