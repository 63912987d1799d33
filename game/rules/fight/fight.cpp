#include "game/rules/fight/fight.h"

#include <limits>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/codec.h"
#include "game/rules/fight/perks.h"
#include "proto/game/fight.pb.h"

namespace mythtrail::fight {
namespace {

// Two decks with the longest texts and the longest fight take less than half of this.
constexpr std::size_t max_record_bytes = 512 << 10;

Result<void> check_side(const cards::Deck& deck, Seat seat, const Opening& opening) {
  const bool standard = opening.rules == cards::Rules::standard;
  const int most_life = standard ? max_opening_life : hero_life;
  if (opening.life[seat] < 1 || opening.life[seat] > most_life)
    return fail(ErrorCode::refused, "A hero starts with 1 to {} life.", most_life);
  if (!standard && (opening.short_decks || opening.perks[seat] != Perks()))
    return fail(ErrorCode::refused, "Relics and tricks need the standard rules.");
  MT_TRY(check(opening.perks[seat]));
  if (!(opening.stacked || opening.short_decks) || deck.cards.size() > cards::max_deck_size ||
      cards::find_hero(deck.hero) == nullptr)
    return cards::check(deck, opening.rules);
  for (const cards::Card& card : deck.cards) MT_TRY(cards::check(card));
  return {};
}

auto damaged_record(std::string_view cause) {
  return fail(ErrorCode::damaged, "The saved fight cannot be played again. {} Start a new fight.", cause);
}

Result<Setup> setup_in(const pb::FightRecord& record) {
  Setup setup;
  setup.seed = record.seed();
  setup.opening.rules = static_cast<cards::Rules>(record.rules());
  setup.opening.stacked = record.stacked();
  setup.opening.short_decks = record.short_decks();
  if (record.has_b_starts()) setup.opening.starter = record.b_starts() ? Seat::b : Seat::a;
  for (const Seat seat : {Seat::a, Seat::b}) {
    const pb::FightRecord::Player& player = seat == Seat::a ? record.a() : record.b();
    MT_ASSIGN(setup.decks[seat], cards::decode(player.deck()));
    setup.opening.life[seat] = player.life();
    MT_ASSIGN(setup.opening.perks[seat], decode(player.perks()));
  }
  return setup;
}

}  // namespace

Fight::Fight(Setup setup, Events* events) : setup_(std::move(setup)), chance_(setup_.seed) {
  BySeat<int> sizes;
  for (const Seat seat : {Seat::a, Seat::b}) {
    faces_[seat] = faces_of(setup_.decks[seat], setup_.opening.rules);
    faces_[seat].perks = setup_.opening.perks[seat];
    sizes[seat] = static_cast<int>(setup_.decks[seat].cards.size());
  }
  state_ = deal(setup_.opening, sizes, chance_, events);
}

Result<Fight> Fight::start(Setup setup, Events* events) {
  for (const Seat seat : {Seat::a, Seat::b}) MT_TRY(check_side(setup.decks[seat], seat, setup.opening));
  return Fight(std::move(setup), events);
}

Fight Fight::seen(BySeat<cards::Deck> decks, const State& state) {
  Fight fight({.decks = std::move(decks), .opening = {.rules = state.rules}}, nullptr);
  fight.state_ = state;
  return fight;
}

Result<Events> Fight::play(Move move) {
  MT_TRY(check(move));
  Events events;
  apply(state_, faces_, move, chance_, events);
  moves_.push_back(move);
  return events;
}

const cards::Card& Fight::card(Seat owner, CardId id) const {
  if (id == ant_id) return cards::ant_card();
  if (id == power_id) return cards::find_hero(setup_.decks[owner].hero)->power;
  return setup_.decks[owner].cards.at(static_cast<std::size_t>(id));
}

Bytes Fight::record() const {
  pb::FightRecord record;
  record.set_rules_version(rules_version);
  record.set_rules(static_cast<pb::FightRecord::Rules>(setup_.opening.rules));
  record.set_seed(setup_.seed);
  record.set_stacked(setup_.opening.stacked);
  record.set_short_decks(setup_.opening.short_decks);
  if (setup_.opening.starter) record.set_b_starts(setup_.opening.starter == Seat::b);
  for (const Seat seat : {Seat::a, Seat::b}) {
    pb::FightRecord::Player& player = seat == Seat::a ? *record.mutable_a() : *record.mutable_b();
    cards::encode(setup_.decks[seat], *player.mutable_deck());
    player.set_life(setup_.opening.life[seat]);
    if (setup_.opening.perks[seat] != Perks()) encode(setup_.opening.perks[seat], *player.mutable_perks());
  }
  for (const Move move : moves_) record.add_moves(move.packed());
  return record.SerializeAsString();
}

Result<Fight> Fight::replay(ByteView record, Events* events) {
  pb::FightRecord stored;
  if (record.size() > max_record_bytes ||
      !stored.ParseFromArray(record.data(), static_cast<int>(record.size())) || stored.rules_version() == 0) {
    return damaged_record(tr("It is not the record of a fight."));
  }
  if (stored.rules_version() > rules_version || !pb::FightRecord::Rules_IsValid(stored.rules())) {
    return fail(ErrorCode::too_new, "This fight was played under newer rules. Update Mythtrail.");
  }
  MT_ASSIGN(Setup setup, setup_in(stored));
  MT_ASSIGN(Fight fight, start(std::move(setup), events));
  for (const std::uint32_t bits : stored.moves()) {
    if (bits > std::numeric_limits<std::uint16_t>::max())
      return damaged_record(tr("It holds an unknown move."));
    const Result<Events> happened = fight.play(Move::unpack(bits));
    if (!happened) return damaged_record(tr("Move {} is against the rules.", fight.moves_.size() + 1));
    if (events != nullptr) events->insert(events->end(), happened->begin(), happened->end());
  }
  return fight;
}

}  // namespace mythtrail::fight
