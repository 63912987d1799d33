// The sync protocol, from a peer that has proved its key. An input names a meeting and lists what happens in
// it. The seeds are honest conversations, overheard.
#include "sync/crypto/identity.h"
#include "tests/fuzz/harness/fields.h"
#include "tests/fuzz/peers/club.h"
#include "tests/fuzz/targets.h"

namespace mythtrail::fuzz {
namespace {

using Who = Club::Who;

// The tags of an input's fields.
enum Happening : std::uint32_t {
  frame = 1,
  bare_packet,
  false_proof,  // Takes the place of the true one, if it is first.
  line_message,
  time_passes,
  victim_writes,
  victim_calls,
};

struct Meeting {
  std::string_view name;
  Who victim;
  Who peer;
  bool victim_dials = false;
};

constexpr std::array meetings{
    Meeting{"member", Who::member, Who::owner},
    Meeting{"owner", Who::owner, Who::member, true},
    Meeting{"relay", Who::relay, Who::owner},
    Meeting{"visitor", Who::member, Who::relay, true},
    Meeting{"joining", Who::newcomer, Who::member, true},
};

// Both ends get the same keys in every run, and so does whoever overhears them.
constexpr std::uint64_t victims_entropy = 3;
constexpr std::uint64_t peers_entropy = 4;

sync::Channel channel_of(Who who, bool dials, std::uint64_t entropy) {
  fix_entropy(entropy);
  return {Club::get().key(who),
          {.side = dials ? sync::Side::dialer : sync::Side::listener,
           .claims = {.relay = who == Who::relay, .live = true}}};
}

sync::ConnectionId connect(sync::Node& node, Who who, bool dials, std::uint64_t entropy) {
  fix_entropy(entropy);
  if (!dials) return node.accept({});
  return sure(node.dial(
      {.live = true, .invite = who == Who::newcomer ? Club::get().group().invite : std::nullopt}, {}));
}

class Conversation {
 public:
  explicit Conversation(const Meeting& meeting)
      : meeting_(meeting),
        victim_(Club::get().open(meeting.victim)),
        node_(wires_.node(victim_)),
        id_(connect(node_, meeting.victim, meeting.victim_dials, victims_entropy)),
        channel_(channel_of(meeting.peer, !meeting.victim_dials, peers_entropy)) {
    node_.lines().answer_calls(true);
    if (meeting.victim != Who::relay) return;
    // Someone to forward lines to.
    wires_.node(bystander_.emplace(Club::get().open(Who::member))).lines().answer_calls(true);
    wires_.connect(*bystander_, victim_);
  }

  // True if the victim listened to the end and took in a change, or saw through a false handshake.
  bool go_through(const std::vector<Field>& happenings) {
    const std::uint64_t revision = victim_.revision();
    if (!happenings.empty() && happenings.front().tag == false_proof) channel_.send(happenings.front().bytes);
    for (const Field& happening : happenings) {
      if (happening.tag != bare_packet && !channel_.peer()) settle();
      if (node_.phase(id_) == sync::Phase::ended) break;
      let_happen(happening);
      if (channel_.peer()) settle();
    }
    settle();
    const sync::Progress progress = node_.progress(id_);
    MT_CHECK(!progress.failure ||
             (!progress.failure->message.empty() && progress.failure->code != ErrorCode::damaged));
    if (victim_.revision() != revision) sure(victim_->verify());
    if (!progress.peer) return progress.failure && progress.failure->code == ErrorCode::forged;
    return !progress.failure && progress.changes_received > 0;
  }

 private:
  void let_happen(const Field& happening) {
    switch (happening.tag) {
      case frame:
        return say(happening.bytes);
      case bare_packet:
        return node_.receive(id_, happening.bytes, wires_.now);
      case line_message:
        return say_on_the_line(happening.bytes);
      case time_passes:
        wires_.now += std::chrono::seconds(happening.number % 100);
        return;
      case victim_writes:
        if (meeting_.victim != Who::relay)
          accepted(victim_->append(Club::get().group().id, test::note_kind, "news"));
        return;
      case victim_calls:
        accepted(node_.lines().open(Club::get().key(far_end()).id(), "hello"));
        return;
      default:
        return;
    }
  }

  void say(const Bytes& bytes) {
    sync::pb::Frame parsed;
    if (!parsed.ParseFromString(bytes)) return channel_.send(bytes);
    Club::get().sign(parsed);
    if (parsed.has_push()) Club::get().sign_run(*parsed.mutable_push());
    channel_.send(parsed.SerializeAsString());
  }

  // Who is on the peer's end of a private line.
  [[nodiscard]] Who far_end() const { return meeting_.peer == Who::relay ? Who::owner : meeting_.peer; }

  void say_on_the_line(const Bytes& message) {
    if (!line_) {
      line_.emplace(Club::get().key(far_end()), sync::ChannelOptions{.is_line = true});
      // A relay is told the callee, and tells of the caller.
      send_on_the_line(*line_->next_packet(), meeting_.victim == Who::relay ? Who::member : far_end());
      settle();
    }
    if (!line_->peer()) return;
    line_->send(message);
    while (const auto packet = line_->next_packet()) send_on_the_line(*packet, std::nullopt);
  }

  void send_on_the_line(const Bytes& packet, std::optional<Who> player) {
    sync::pb::Frame carrier;
    carrier.mutable_line()->set_line(own_line);
    carrier.mutable_line()->set_packet(packet);
    if (player) carrier.mutable_line()->set_player(Club::get().key(*player).id().copy());
    channel_.send(carrier.SerializeAsString());
  }

  // Until the victim has nothing more to say. All that it says can be read.
  void settle() {
    int rounds = 0;
    for (bool busy = true; busy; MT_CHECK(++rounds < 1000)) {
      // Before the victim's key is known there is only the hello to send.
      if (!std::exchange(greeted_, true) && !meeting_.victim_dials)
        node_.receive(id_, *channel_.next_packet(), wires_.now);
      while (const auto packet = heard_ ? channel_.next_packet() : std::nullopt)
        node_.receive(id_, *packet, wires_.now);
      wires_.run();
      busy = answer_lines();
      for (; const auto packet = node_.next_packet(id_); busy = true) {
        if (!channel_.receive(*packet)) return;
        heard_ = true;
      }
      for (sync::pb::Frame answer; channel_.has_message();) {
        MT_CHECK(answer.ParseFromString(Bytes(*sure(channel_.next_message()))));
        if (line_ && answer.line().line() == own_line) accepted(line_->receive(answer.line().packet()));
      }
    }
  }

  bool answer_lines() {
    sync::PrivateLines& lines = (bystander_ ? wires_.node(*bystander_) : node_).lines();
    const std::vector<sync::LineEvent> events = lines.take_events();
    for (const sync::LineEvent& event : events) {
      if (event.kind == sync::LineEvent::Kind::ringing) accepted(lines.accept(event.line));
      if (event.kind == sync::LineEvent::Kind::message) accepted(lines.send(event.line, event.message));
    }
    return !events.empty();
  }

  static constexpr std::uint64_t own_line = 7;

  const Meeting& meeting_;
  test::Notebook victim_;
  std::optional<test::Notebook> bystander_;
  test::Wires wires_;
  sync::Node& node_;
  sync::ConnectionId id_;
  sync::Channel channel_;
  std::optional<sync::Channel> line_;
  bool greeted_ = false;
  bool heard_ = false;
};

bool converse(ByteView input) {
  const auto [name, rest] = split_name(input);
  const auto* meeting = std::ranges::find(meetings, name, &Meeting::name);
  return meeting != meetings.end() && Conversation(*meeting).go_through(fields_of(rest));
}

// What the honest peer says, which after the first sync writes one more note.
std::vector<Field> overhear(const Meeting& meeting) {
  test::Notebook victim = Club::get().open(meeting.victim);
  test::Notebook peer = Club::get().open_later(meeting.peer);
  sync::Node victims_node(victim.replica);
  sync::Node peers_node(peer.replica);
  const sync::ConnectionId victims_id =
      connect(victims_node, meeting.victim, meeting.victim_dials, victims_entropy);
  const sync::ConnectionId peers_id = connect(peers_node, meeting.peer, !meeting.victim_dials, peers_entropy);
  sync::Channel listener = channel_of(meeting.victim, meeting.victim_dials, victims_entropy);

  constexpr int enough_rounds = 20;
  for (int round = 0; round < 2 * enough_rounds; ++round) {
    if (round == enough_rounds && meeting.peer != Who::relay) peer.write(Club::get().group().id, "pushed");
    victims_node.work({});
    peers_node.work({});
    while (const auto packet = victims_node.next_packet(victims_id))
      peers_node.receive(peers_id, *packet, {});
    while (const auto packet = peers_node.next_packet(peers_id)) {
      victims_node.receive(victims_id, *packet, {});
      sure(listener.receive(*packet));
    }
  }
  std::vector<Field> heard;
  for (sync::pb::Frame said; listener.has_message();) {
    said.ParseFromString(Bytes(*sure(listener.next_message())));
    Club::strip(said);
    if (said.has_push()) said.mutable_push()->clear_signature();
    heard.push_back({frame, said.SerializeAsString()});
  }
  return heard;
}

std::vector<Bytes> frame_seeds() {
  sync::pb::LineMessage greeting, words, goodbye;
  greeting.set_greeting("hello");
  words.set_message("a move");
  goodbye.set_goodbye(true);
  sync::pb::Frame attention, problem;
  attention.mutable_attention()->set_answers_lines(true);
  problem.mutable_problem()->set_code(static_cast<std::uint32_t>(ErrorCode::limit));
  problem.mutable_problem()->set_space(Club::get().group().id.copy());
  sync::pb::Hello hello;
  hello.set_version(2);
  hello.set_ephemeral(Bytes(sync::BoxPublicKey::size, 'k'));
  sync::pb::Proof proof;
  proof.set_key(Club::get().key(Who::owner).id().copy());

  std::vector<Bytes> seeds{
      named("member", message_of({{bare_packet, hello.SerializeAsString()}, {bare_packet, Bytes(64, 'x')}})),
      named("member", message_of({{false_proof, proof.SerializeAsString()}}))};
  for (const Meeting& meeting : meetings) {
    std::vector<Field> happenings = overhear(meeting);
    seeds.push_back(named(meeting.name, message_of(happenings)));
    happenings.insert(happenings.end(), {{frame, attention.SerializeAsString()},
                                         {line_message, greeting.SerializeAsString()},
                                         {line_message, words.SerializeAsString()},
                                         {line_message, goodbye.SerializeAsString()},
                                         {victim_calls},
                                         {victim_writes},
                                         {frame, problem.SerializeAsString()},
                                         {time_passes, "", WireType::varint, 6}});
    seeds.push_back(named(meeting.name, message_of(happenings)));
  }
  return seeds;
}

}  // namespace

Target frames_target() {
  return {"frames", converse, frame_seeds, [](ByteView) { return true; }};
}

}  // namespace mythtrail::fuzz
