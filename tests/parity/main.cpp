// mythtrail-parity: prints a digest of each of many things that follow from a seed alone.
#include <fmt/ranges.h>

#include "game/rules/ai/match.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/draft/drafter.h"
#include "game/rules/duel/duel.h"
#include "game/rules/expedition/autoplay.h"
#include "game/rules/expedition/record.h"
#include "game/rules/map/map.h"
#include "game/rules/map/town.h"
#include "game/rules/progress/rewards.h"
#include "game/side/geogame/ruleset.h"
#include "game/side/memory/mind.h"
#include "game/side/space_math/generator.h"

namespace mythtrail::parity {
namespace {

Bytes played_fight(int seed) {
  const auto& enemies = cards::enemy_decks();
  const ai::Match match{.decks = {{cards::starter_deck(), enemies[seed % enemies.size()].deck}},
                        .rules = seed % 3 == 2 ? cards::Rules::classic : cards::Rules::standard,
                        .seed = static_cast<std::uint64_t>(seed)};
  fight::Fight fight = match.start(seed).value();
  const std::array levels{ai::Level::random(), ai::Level::greedy(), ai::Level::easy(), ai::Level::medium()};
  ai::Computer a = match.player(seed, fight::Seat::a, seed == 0 ? ai::Level::hard() : levels[seed % 4]);
  ai::Computer b = match.player(seed, fight::Seat::b, levels[seed / 4 % 4]);
  ai::play_out(fight, a, b);
  return fight.record();
}

// Every signed record of both ends.
Bytes played_duel(int seed) {
  const auto key = [seed](std::string_view use) {
    return *sync::Key::from(sync::hash({use, std::to_string(seed)}).view());
  };
  const sync::SigningKey ana(key("Ana"));
  const sync::SigningKey ben(key("Ben"));
  const duel::Options options{.decks = {static_cast<duel::Format>(seed % 3), cards::Pool::built_in}};
  const Bytes terms = turns::Terms{options.game(), {{ana.id(), ben.id()}}, {}, options.encoded()}.encoded();
  const cards::Deck deck =
      options.decks.format == duel::Format::draft ? cards::Deck() : cards::starter_deck();
  const std::array ends{duel::Duel::open(terms, ana, key("a"), deck).value(),
                        duel::Duel::open(terms, ben, key("b"), deck).value()};
  for (const auto& end : ends) end->session.connect();

  ai::Computer computer(seed % 2 == 0 ? ai::Level::greedy() : ai::Level::random(), seed);
  Rng whim(seed);
  Bytes records;
  for (int turn = 0; !ends[0]->session.settled() || !ends[1]->session.settled(); ++turn) {
    MT_CHECK(turn < 100'000);
    duel::Duel& end = *ends[turn % 2];
    if (const auto draft = end.draft(); draft && !draft->done())
      end.bring(drafting::computer_deck(draft->offers, whim));
    if (end.may_move()) MT_CHECK(end.play(computer.choose(end.table.fight().view(end.seat))).has_value());
    const turns::Output output = end.session.take_output();
    for (const Bytes& record : output.records) records += record;
    for (const Bytes& frame : output.frames) MT_CHECK(ends[1 - turn % 2]->session.receive(frame).has_value());
  }
  return records;
}

Bytes town(int seed) {
  return map::pack(map::invented_town({-60.0 + 31.7 * seed, -170.0 + 83.3 * seed})).value();
}

Bytes booster(int seed) {
  Bytes ids;
  for (const cards::Card& card : progress::booster_cards(Rng(seed), {})) ids += card.id + ' ';
  return ids;
}

Bytes poker_deal(int seed) {
  Bytes dealt;
  for (const geogame::Resources& lying : geogame::poker.deal(Rng(seed)).lying)
    dealt += fmt::format("{} ", lying.bits());
  return dealt;
}

Bytes memory_game(int seed) {
  Rng rng(seed);
  const memory::Match dealt({}, {}, seed);
  const memory::Match played =
      memory::play_out(dealt, {{memory::levels[0].recall, memory::levels[1].recall}}, rng);
  return fmt::format("{} {}", played.score(memory::Seat{0}).value_or(-1),
                     played.score(memory::Seat{1}).value_or(-1));
}

Bytes played_expedition(int seed) {
  const auto number = static_cast<std::uint64_t>(seed);
  const expedition::Run run = expedition::played_out(
      {{number, number}, cards::heroes()[number % cards::heroes().size()]}, ai::Level::greedy(), number);
  return expedition::record_of(run) + run.fight().record();
}

Bytes space_math_level(int seed) {
  Rng rng(seed);
  Bytes tiles;
  for (const space_math::Tile& tile : space_math::generate_level(1 + seed % 4, seed, rng).tiles)
    tiles += fmt::format("{} {} ", static_cast<int>(tile.thing), tile.place);
  return tiles;
}

void print(std::string_view name, int seeds, Bytes (*made_from)(int seed)) {
  for (int seed = 0; seed < seeds; ++seed) {
    const Bytes made = made_from(seed);
    MT_CHECK(!made.empty());
    fmt::print("{} {}: {} bytes, {}\n", name, seed, made.size(), sync::hash({made}).hex());
  }
}

}  // namespace
}  // namespace mythtrail::parity

int main() {
  using namespace mythtrail::parity;
  print("fight", 48, played_fight);
  print("duel", 12, played_duel);
  print("expedition", 10, played_expedition);
  print("town", 5, town);
  print("booster", 50, booster);
  print("poker deal", 20, poker_deal);
  print("memory", 20, memory_game);
  print("space math", 20, space_math_level);
}
