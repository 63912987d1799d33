// What a rival says in a duel or a game of Memory, and the proofs that onlookers check. The rival's records
// are signed after they are mutated.
#include "game/device/memory/sitting.h"
#include "game/device/payload.h"
#include "game/rules/duel/duel.h"
#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"
#include "sync/crypto/identity.h"
#include "tests/fuzz/harness/fields.h"
#include "tests/fuzz/peers/duellist.h"
#include "tests/fuzz/peers/image.h"
#include "tests/fuzz/targets.h"

namespace mythtrail::fuzz {
namespace {

using device::Device;
using device::parsed;

// The tags of an input's fields.
enum Occurrence : std::uint32_t { rival_says = 1, rival_calls, line_breaks, seconds_pass };

constexpr std::uint64_t hosts_entropy = 5;
constexpr std::uint64_t rivals_entropy = 6;

struct Contender {
  explicit Contender(Device device)
      : key(sync::Identity(device.replica().recovery_code()).key()), image(device.replica()) {}
  [[nodiscard]] Device open() const { return sure(Device::open(image.fresh_copy())); }

  sync::SigningKey key;
  Image image;
};

struct Contenders {
  Contender host{(fix_entropy(1), sure(Device::create(":memory:", {"Host"})))};
  Contender rival{sure(Device::create(":memory:", {"Rival"}))};

  static const Contenders& get() {
    static const Contenders both;
    return both;
  }
};

// Follows a game's chain of hashes, which signatures are made over.
class Notary {
 public:
  explicit Notary(const sync::Hash& game) : heads_{game} {}

  [[nodiscard]] const sync::Hash& game() const { return heads_.front(); }

  sync::Hash follow(std::size_t position, ByteView body) {
    const sync::Hash head = turns::head_after(heads_[std::min(position, heads_.size() - 1)], body);
    if (position + 1 == heads_.size()) heads_.push_back(head);
    return head;
  }

  // Fills in a signature that is missing.
  void sign(pb::TurnRecord& record, const sync::SigningKey& key) {
    const auto fill = [&](auto& part, const sync::Hash& statement) {
      if (part.signature().empty()) part.set_signature(key.sign(statement));
    };
    if (record.has_entry())
      fill(*record.mutable_entry(), follow(record.entry().position(), record.entry().body()));
    if (record.has_resignation()) fill(*record.mutable_resignation(), turns::resignation_of(game()));
    if (record.has_disclosure())
      fill(*record.mutable_disclosure(), turns::disclosure_of(game(), record.disclosure().secrets()));
  }

 private:
  std::vector<sync::Hash> heads_;
};

// The same pb::DuelMessage, after `change` has seen the record in it, if there is one.
template <typename Change>
Bytes with_record(const Bytes& encoded, Change change) {
  auto message = parsed<pb::DuelMessage>(encoded);
  auto frame = message ? parsed<pb::TurnFrame>(message->frame()) : std::nullopt;
  auto record = frame && frame->has_record() ? parsed<pb::TurnRecord>(frame->record()) : std::nullopt;
  if (!record) return encoded;
  change(*record);
  frame->set_record(record->SerializeAsString());
  message->set_frame(frame->SerializeAsString());
  return message->SerializeAsString();
}

void strip_signature(pb::TurnRecord& record) {
  if (record.has_entry()) record.mutable_entry()->clear_signature();
  if (record.has_disclosure()) record.mutable_disclosure()->clear_signature();
}

device::DuelRequest invitation(std::string_view game, const sync::PlayerId& guest) {
  if (game == "memory")
    return device::InviteToSit{guest, device::sitting_terms({}), device::memory_opening(2)};
  using enum device::DuelFormat;
  const device::DuelFormat format = game == "cards" ? classic : game == "draft" ? draft : standard;
  const device::DuelOptions options{
      .turn_time = std::chrono::seconds(30), .format = format, .home_made = format != draft};
  return device::Invite{guest, deck_for(options), options};
}

// The host invites to `game`, or for any other name waits to be invited. It is never the one found cheating,
// and what it has stored gives the same game after a restart.
bool face_rival(std::string_view game, const std::vector<Field>& occurrences) {
  const auto& [host, rival] = Contenders::get();
  Device device = host.open();
  Duellist player(device, rival.key.id(), hosts_entropy);
  if (game == "cards" || game == "standard" || game == "draft" || game == "memory")
    player.ask(invitation(game, rival.key.id()));
  std::optional<Notary> notary;
  for (const Field& occurrence : occurrences) {
    if (const auto id = player.game(); id && (!notary || notary->game() != id)) notary.emplace(*id);
    const auto sign = [&](pb::TurnRecord& record) {
      if (notary) notary->sign(record, rival.key);
    };
    for (const Bytes& own : std::exchange(player.sent, {})) with_record(own, sign);
    if (occurrence.tag == rival_says) player.hear(with_record(occurrence.bytes, sign));
    if (occurrence.tag == rival_calls) player.ring(occurrence.bytes);
    if (occurrence.tag == line_breaks) player.lose_the_line();
    if (occurrence.tag == seconds_pass) player.wait(std::chrono::seconds(occurrence.number % 100));
  }

  const auto state = player.state();
  const auto restarted = device::Arena(device).state();
  bool under_way =
      std::ranges::any_of(state->sittings, [](const auto& it) { return it->story.moves.size() > 2; });
  for (const auto& duel : state->duels) {
    MT_CHECK(!duel->outcome || duel->outcome->ending != device::DuelEnding::cheated ||
             duel->outcome->winner == host.key.id());
    const auto resumed = restarted->find(duel->id);
    MT_CHECK(resumed ? resumed->transcript == duel->transcript : duel->outcome.has_value());
    under_way = under_way || (duel->fight && duel->fight->state().turn > 2 && duel->warning.empty());
  }
  return under_way;
}

// Both players sign whatever it holds. What an onlooker makes of it is a proof of the same.
bool check_proof(ByteView encoded) {
  auto proof = parsed<pb::TurnProof>(encoded);
  if (!proof) return false;
  const auto& [host, rival] = Contenders::get();
  Notary notary(turns::id_of(proof->terms()));
  turns::ByParty<sync::Hash> last_heads;
  for (std::size_t position = 0; const Bytes& body : proof->bodies())
    last_heads[turns::author_of(parsed<pb::TurnBody>(body).value_or(pb::TurnBody()))] =
        notary.follow(position++, body);
  proof->set_a_signature(host.key.sign(last_heads[turns::Party::a]));
  proof->set_b_signature(rival.key.sign(last_heads[turns::Party::b]));
  for (Bytes& other : *proof->mutable_others()) {
    pb::TurnRecord record = parsed<pb::TurnRecord>(other).value_or(pb::TurnRecord());
    notary.sign(record, record.disclosure().by_b() || record.resignation().by_b() ? rival.key : host.key);
    other = record.SerializeAsString();
  }

  const auto replay = duel::Replay::of(proof->SerializeAsString());
  if (!accepted(replay)) return false;
  const turns::Transcript& transcript = (*replay)->transcript;
  const auto verdict = transcript.findings().verdict();
  MT_CHECK(duel::picture_of((*replay)->table, verdict).fight.has_value() == (*replay)->table.dealt());
  const auto again = sure(duel::Replay::of(transcript.proof()));
  MT_CHECK(again->transcript.digest() == transcript.digest() &&
           again->transcript.findings().verdict() == verdict);
  return verdict && verdict->proven && verdict->ending == turns::Ending::played_out;
}

// An honest game of at most `length` messages from the rival.
Bytes record_game(std::string_view game, bool host_invites, std::size_t length) {
  const auto& [host, rival] = Contenders::get();
  Device hosts = host.open();
  Device rivals = rival.open();
  Duellist player(hosts, rival.key.id(), hosts_entropy);
  Duellist speaker(rivals, host.key.id(), rivals_entropy);
  (host_invites ? player : speaker).ask(invitation(game, (host_invites ? rival : host).key.id()));

  std::vector<Field> occurrences;
  if (!host_invites) occurrences.push_back({rival_calls, *speaker.greeting});
  for (const Bytes& message : let_play(speaker, player, length))
    occurrences.push_back({rival_says, with_record(message, strip_signature)});
  pb::DuelMessage emote, text, pointer;
  emote.set_emote(1);
  text.set_text("Hello");
  pointer.mutable_pointer()->set_shown(true);
  pointer.mutable_pointer()->set_across(500);
  for (const auto* aside : {&emote, &text, &pointer})
    occurrences.push_back({rival_says, aside->SerializeAsString()});
  pb::DuelCall resume;
  resume.set_resume(player.game()->copy());
  occurrences.insert(
      occurrences.end(),
      {{line_breaks}, {rival_calls, resume.SerializeAsString()}, {seconds_pass, "", WireType::varint, 31}});
  return named(host_invites ? game : "guest", message_of(occurrences));
}

Bytes record_proof() {
  const auto& [host, rival] = Contenders::get();
  const Bytes terms =
      turns::Terms{duel::Options().game(), {{host.key.id(), rival.key.id()}}, {}, duel::Options().encoded()}
          .encoded();
  const std::array ends{sure(duel::Duel::open(terms, host.key, {{1}}, quick_deck())),
                        sure(duel::Duel::open(terms, rival.key, {{2}}, quick_deck()))};
  for (const auto& end : ends) end->session.connect();
  for (std::size_t turn = 0; !ends[0]->session.settled(); ++turn) {
    duel::Duel& end = *ends.at(turn % 2);
    if (end.session.may_step()) sure(end.play(eager_move(end.table.fight(), end.seat)));
    for (const Bytes& frame : end.session.take_output().frames)
      sure(ends.at(1 - turn % 2)->session.receive(frame));
  }
  pb::TurnProof proof = *parsed<pb::TurnProof>(ends[0]->session.transcript().proof());
  for (Bytes& other : *proof.mutable_others()) {
    pb::TurnRecord record = *parsed<pb::TurnRecord>(other);
    strip_signature(record);
    other = record.SerializeAsString();
  }
  return named("proof", proof.SerializeAsString());
}

}  // namespace

Target duels_target() {
  const auto run = [](ByteView input) {
    const auto [name, rest] = split_name(input);
    return name == "proof" ? check_proof(rest) : face_rival(name, fields_of(rest));
  };
  const auto seeds = [] {
    return std::vector{record_game("cards", true, 14),
                       record_game("cards", false, SIZE_MAX),
                       record_game("standard", true, 14),
                       record_game("draft", true, 14),
                       record_game("memory", true, 10),
                       record_game("memory", false, 10),
                       record_proof()};
  };
  return {"duels", run, seeds, [](ByteView) { return true; }};
}

}  // namespace mythtrail::fuzz
