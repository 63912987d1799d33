#include "sync/protocol/private_lines.h"

#include "sync/limits.h"
#include "sync/protocol/connection.h"

namespace mythtrail::sync {
namespace {

enum class LineStage : std::uint8_t { shaking_hands, ringing, open, over };

Error why_line_ended(pb::LinePacket::End end) {
  switch (end) {
    case pb::LinePacket::OFFLINE:
      return {ErrorCode::unreachable,
              tr("That player is not online. Connect to them, or both to one relay.")};
    case pb::LinePacket::NOT_ANSWERING:
      return {ErrorCode::refused,
              tr("That player is online, but takes no calls now. Ask them to open the game.")};
    case pb::LinePacket::TOO_MANY:
      return {ErrorCode::limit, tr("Too many calls are open at once. Try again when one has ended.")};
    case pb::LinePacket::TOO_FAST:
      return {ErrorCode::limit, tr("Messages were sent faster than they were read, so the line was closed.")};
    default:
      return {ErrorCode::unreachable, tr("The line to the other player was lost. Call them again.")};
  }
}

Result<> check_line_message(ByteView message) {
  if (message.size() <= limits::payload_bytes) return {};
  return fail(ErrorCode::limit, "A message of {} bytes is past the limit of {} KiB.", message.size(),
              limits::payload_bytes / limits::kib);
}

}  // namespace

struct PrivateLines::State {
  ConnectionId carrier;
  std::uint64_t number;  // On the wire.
  PlayerId player;
  Side side;
  Channel channel;
  LineStage stage = LineStage::shaking_hands;
  std::optional<Bytes> greeting;  // A caller's, until the handshake is done.
  std::optional<Instant> started;
  bool is_known_there = false;
  std::size_t untaken_bytes = 0;

  void say(const pb::LineMessage& message) { channel.send(message.SerializeAsString()); }
};

PrivateLines::PrivateLines(const SigningKey& key, const Connections& connections)
    : key_(key), connections_(connections) {}
PrivateLines::~PrivateLines() = default;

std::vector<Online> PrivateLines::online() const {
  std::map<PlayerId, bool> players;
  for (const auto& [id, connection] : connections_) {
    const LineFrames* line_frames = connection->line_frames();
    if (line_frames == nullptr) continue;
    if (!line_frames->peer().relay) players[line_frames->peer().key] = true;
    for (const PlayerId& player : line_frames->reported()) players.try_emplace(player, false);
  }
  players.erase(key_.id());
  std::vector<Online> all;
  all.reserve(players.size());
  for (const auto& [player, direct] : players) all.push_back({player, direct});
  return all;
}

void PrivateLines::answer_calls(bool on) {
  has_work_ = std::exchange(answers_, on) != on || has_work_;
}

// A device at hand that takes no calls comes last, as the player may have another at the relay.
std::optional<ConnectionId> PrivateLines::best_carrier(const PlayerId& player) const {
  std::optional<std::pair<int, ConnectionId>> best;
  for (const auto& [id, connection] : connections_) {
    const LineFrames* line_frames = connection->line_frames();
    if (line_frames == nullptr) continue;
    const bool direct = !line_frames->peer().relay && line_frames->peer().key == player;
    if (!direct && !line_frames->reported().contains(player)) continue;
    const int rank = !direct ? 1 : line_frames->peer_answers_lines() ? 2 : 0;
    best = std::max(best, std::optional(std::pair(rank, id)));
  }
  return best && player != key_.id() ? std::optional(best->second) : std::nullopt;
}

Result<LineId> PrivateLines::open(const PlayerId& player, ByteView greeting) {
  MT_TRY(check_line_message(greeting));
  const auto carrier = best_carrier(player);
  if (!carrier) return fail(why_line_ended(pb::LinePacket::OFFLINE));
  const LineId id = add(*carrier, from_big_endian(random<Number>()), player, Side::dialer);
  lines_.at(id)->greeting = greeting;
  has_work_ = true;
  return id;
}

LineId PrivateLines::add(ConnectionId carrier, std::uint64_t number, const PlayerId& player, Side side) {
  const LineId id{++lines_made_};
  lines_[id] =
      std::make_unique<State>(State{.carrier = carrier,
                                    .number = number,
                                    .player = player,
                                    .side = side,
                                    .channel = {key_, {.side = side, .expected = player, .is_line = true}},
                                    .is_known_there = side == Side::listener});
  return id;
}

Result<PrivateLines::State*> PrivateLines::find(LineId id) {
  const auto found = lines_.find(id);
  if (found == lines_.end() || found->second->stage == LineStage::over)
    return fail(why_line_ended(pb::LinePacket::LOST));
  has_work_ = true;
  return found->second.get();
}

Result<> PrivateLines::accept(LineId id) {
  MT_ASSIGN(State* const line, find(id));
  if (line->side != Side::listener || line->stage != LineStage::ringing)
    return fail(ErrorCode::invalid, "That line is not ringing here.");
  pb::LineMessage message;
  message.set_accepted(true);
  line->say(message);
  line->stage = LineStage::open;
  events_.push_back({LineEvent::Kind::opened, id, line->player});
  return {};
}

Result<> PrivateLines::send(LineId id, ByteView text) {
  MT_TRY(check_line_message(text));
  MT_ASSIGN(State* const line, find(id));
  if (line->stage != LineStage::open) return fail(ErrorCode::invalid, "That line has not been accepted yet.");
  pb::LineMessage message;
  message.set_message(text.data(), text.size());
  line->say(message);
  return {};
}

void PrivateLines::close(LineId id) {
  std::erase_if(events_, [&](const LineEvent& event) { return event.line == id; });
  const Result<State*> line = find(id);
  if (!line) return;
  pb::LineMessage message;
  message.set_goodbye(true);
  if ((*line)->channel.peer()) (*line)->say(message);
  (*line)->stage = LineStage::over;
}

std::vector<LineEvent> PrivateLines::take_events() {
  for (const auto& [id, line] : lines_) line->untaken_bytes = 0;
  return std::exchange(events_, {});
}

bool PrivateLines::runs_over(ConnectionId connection) const {
  return std::ranges::any_of(lines_, [&](const auto& line) { return line.second->carrier == connection; });
}

void PrivateLines::work(Instant now) {
  has_work_ = false;
  for (const auto& [id, connection] : connections_) {
    if (LineFrames* line_frames = connection->line_frames()) {
      for (pb::LinePacket& packet : line_frames->take_packets()) {
        if (!take(id, packet) && line_frames->peer_is_guest()) line_frames->put_back(std::move(packet));
      }
    }
  }
  std::erase_if(lines_, [&](const auto& line) { return !transmit(line.first, *line.second, now); });

  const bool on_a_line =
      std::ranges::any_of(lines_, [](const auto& line) { return line.second->stage == LineStage::open; });
  for (const auto& [id, connection] : connections_) {
    if (LineFrames* line_frames = connection->line_frames()) line_frames->tell(answers_, on_a_line);
  }
}

bool PrivateLines::take(ConnectionId carrier, const pb::LinePacket& packet) {
  const auto is_its = [&](const auto& line) {
    return line.second->carrier == carrier && line.second->number == packet.line();
  };
  if (!packet.player().empty() && std::ranges::none_of(lines_, is_its)) {
    // Where this device takes no calls, another of its player's may be among the guests.
    const bool is_taken_here = answers_ && packet.player() == key_.id().view();
    if (!is_taken_here && connections_.at(carrier)->line_frames()->peer_is_guest()) return false;
    take_call(carrier, packet);
  }
  const auto found = std::ranges::find_if(lines_, is_its);
  if (found == lines_.end()) return !packet.player().empty();

  const LineId id = found->first;
  State& line = *found->second;
  if (line.stage == LineStage::over) return true;
  if (packet.end() != pb::LinePacket::NONE) {
    end(id, line, why_line_ended(packet.end()));
  } else if (!line.channel.receive(packet.packet())) {
    end(id, line,
        Error{ErrorCode::forged,
              tr("The line was altered on the way, or did not reach that player, so it was closed.")});
  } else if (const Result<> read = read_messages(id, line); !read) {
    end(id, line, read.error());
  }
  return true;
}

void PrivateLines::take_call(ConnectionId carrier, const pb::LinePacket& packet) {
  LineFrames& line_frames = *connections_.at(carrier)->line_frames();
  // A host names the caller, and the handshake holds it to that. A device that calls for itself names us.
  const PlayerId named = *PlayerId::from(packet.player());
  const bool is_passed_on =
      line_frames.peer().known_relay || (named != key_.id() && line_frames.reported().contains(named));
  const PlayerId caller = is_passed_on ? named : line_frames.peer().key;
  const auto theirs = std::ranges::count_if(lines_, [&](const auto& line) {
    return line.second->player == caller && line.second->side == Side::listener;
  });
  if (!answers_) return line_frames.send_end(packet.line(), pb::LinePacket::NOT_ANSWERING);
  if (lines_.size() >= limits::lines || static_cast<std::size_t>(theirs) >= limits::lines_per_caller ||
      events_.size() >= limits::line_backlog_bytes / limits::kib) {
    return line_frames.send_end(packet.line(), pb::LinePacket::TOO_MANY);
  }
  add(carrier, packet.line(), caller, Side::listener);
}

Result<> PrivateLines::read_messages(LineId id, State& line) {
  pb::LineMessage message;
  if (line.greeting && line.channel.peer()) {
    message.set_greeting(*std::exchange(line.greeting, std::nullopt));
    line.say(message);
    line.stage = LineStage::ringing;
  }
  while (line.stage != LineStage::over && line.channel.has_message()) {
    MT_ASSIGN(const auto bytes, line.channel.next_message());
    if (!message.ParseFromArray(bytes->data(), static_cast<int>(bytes->size())))
      return malformed(tr("a message on a private line"));
    MT_TRY(check_line_message(message.has_greeting() ? message.greeting() : message.message()));

    if (message.has_goodbye()) {
      end(id, line, std::nullopt);
    } else if (message.has_greeting() && line.stage == LineStage::shaking_hands) {
      line.stage = LineStage::ringing;
      events_.push_back({LineEvent::Kind::ringing, id, line.player, message.greeting()});
    } else if (message.has_accepted() && line.stage == LineStage::ringing && line.side == Side::dialer) {
      line.stage = LineStage::open;
      events_.push_back({LineEvent::Kind::opened, id, line.player});
    } else if (message.has_message() && line.stage == LineStage::open) {
      line.untaken_bytes += sizeof(LineEvent) + message.message().size();
      if (line.untaken_bytes > limits::line_backlog_bytes)
        return fail(why_line_ended(pb::LinePacket::TOO_FAST));
      events_.push_back({LineEvent::Kind::message, id, line.player, message.message()});
    } else if (message.kind_case() != pb::LineMessage::KIND_NOT_SET) {
      return malformed(tr("a message out of turn on a private line"));
    }
  }
  return {};
}

bool PrivateLines::transmit(LineId id, State& line, Instant now) {
  const auto connection = connections_.find(line.carrier);
  LineFrames* line_frames = connection != connections_.end() ? connection->second->line_frames() : nullptr;
  if (!line.started) line.started = now;
  if (line_frames == nullptr ||
      (line.stage == LineStage::shaking_hands && now - *line.started >= limits::handshake_time))
    end(id, line, why_line_ended(pb::LinePacket::LOST));
  if (line_frames == nullptr) return false;

  while (auto bytes = line.channel.next_packet()) {
    if (line_frames->is_congested()) {
      end(id, line, why_line_ended(pb::LinePacket::TOO_FAST));
      break;
    }
    pb::LinePacket packet;
    packet.set_line(line.number);
    if (!std::exchange(line.is_known_there, true)) packet.set_player(line.player.copy());
    packet.set_packet(std::move(*bytes));
    line_frames->send(std::move(packet));
  }
  if (line.stage == LineStage::over) line_frames->send_end(line.number, pb::LinePacket::LOST);
  return line.stage != LineStage::over;
}

void PrivateLines::end(LineId id, State& line, std::optional<Error> failure) {
  const LineStage stage = std::exchange(line.stage, LineStage::over);
  const bool never_rang = line.side == Side::listener && stage == LineStage::shaking_hands;
  if (stage != LineStage::over && !never_rang)
    events_.push_back({LineEvent::Kind::closed, id, line.player, {}, std::move(failure)});
}

}  // namespace mythtrail::sync
