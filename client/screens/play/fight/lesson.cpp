#include "client/screens/play/fight/lesson.h"

#include "base/words.h"
#include "game/device/cards/collection.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/fight/supply.h"

namespace mythtrail::screens {
namespace {

// The lesson's monsters have the names and pictures of built-in ones and designs of their own, so that
// balancing the game leaves its course alone.
constexpr std::uint8_t piglet_attack = 2;
constexpr std::uint8_t guard_life = 1;
constexpr int last_lesson_turn = 5;

cards::Card lesson_card(std::string_view id, const std::optional<cards::Design>& design = {}) {
  const cards::Card* built_in = cards::find_card(id);
  MT_CHECK(built_in != nullptr);
  cards::Card card = *built_in;
  if (design) cards::set_design(card, *design);
  return card;
}

// The built-in card, since a design of its own would cost too much beside the Fire Ant.
cards::Card finishing_blow() {
  return lesson_card("spark");
}

// With just so much life that the finishing blow after it takes one sacrifice. A point of life adds one star
// at most.
cards::Card lesson_fire_ant() {
  const cards::Ability sting{cards::Trigger::arrives, cards::Effect::damage, guard_life,
                             cards::Target::weakest_enemy};
  const int stars_to_spare = fight::stars_in_turn(cards::Rules::standard, last_lesson_turn) -
                             cards::stars(finishing_blow(), cards::Rules::standard);
  cards::Design ant{true, 1, 1, cards::Tribe::fire, {}, {sting}};
  while (cards::price(ant).value() <= stars_to_spare) ++ant.life;
  return lesson_card("fire-ant", ant);
}

// Cards that are never played follow, so that no pile runs out.
cards::Deck lesson_deck(std::vector<cards::Card> played) {
  for (const char* id : {"yeti", "honey-bear", "mint-tea", "seahorse", "wild-pony", "shy-ghost", "red-bat"})
    played.push_back(lesson_card(id));
  return {.name = "Lesson", .cards = std::move(played)};
}

fight::Fight lesson_fight(fight::Sight& sight) {
  using cards::Design;
  using cards::Tribe;
  const auto pupil = lesson_deck({lesson_card("piglet", Design{true, piglet_attack, 2, Tribe::wild}),
                                  lesson_fire_ant(), finishing_blow()});
  const auto taunt = cards::Keywords::of({cards::Keyword::taunt});
  const auto teacher =
      lesson_deck({lesson_card("cellar-rat", Design{true, 1, piglet_attack, Tribe::night}),
                   lesson_card("mud-pie", Design{true, 1, guard_life, Tribe::stone, taunt})});
  const int teachers_life =
      piglet_attack + cards::ant_design.attack + cards::design_of(finishing_blow()).abilities[0].amount;
  fight::Events history;
  auto started = fight::Fight::start({.decks = {{pupil, teacher}},
                                      .opening = {.rules = cards::Rules::standard,
                                                  .starter = fight::Seat::a,
                                                  .stacked = true,
                                                  .life = {{fight::hero_life, teachers_life}}}},
                                     &history);
  MT_CHECK(started.has_value());
  sight.witness(*started, history);
  return std::move(*started);
}

std::vector<Advice> lesson_steps() {
  using fight::CardId;
  using fight::Move;
  constexpr fight::Place pupil = fight::hero_of(fight::Seat::a);
  constexpr fight::Place teacher = fight::hero_of(fight::Seat::b);
  constexpr fight::Place teachers_monster{fight::Seat::b, 0};
  constexpr fight::Slot piglet = 0;
  constexpr fight::Slot little_ant = 1;

  return {
      {Move::summon(CardId{0}), tr("Stars pay for cards. Play the Piglet!")},
      {Move::end_turn(), tr("A new monster waits a turn. End yours.")},
      {Move::summon(CardId{0})},
      {Move::end_turn()},

      {Move::attack(piglet, teachers_monster), tr("Chase that rat away. It will strike back!")},
      {Move::cast(fight::power_id, pupil), tr("Your hero has a power. Call an ant!")},
      {Move::end_turn(), tr("Each monster attacks once a turn. End yours.")},
      {Move::summon(CardId{1})},
      {Move::end_turn()},

      {Move::summon(CardId{1}),
       tr("Mud Pie's Taunt blocks you. Play the Fire Ant: its ability hits at once!")},
      {Move::attack(piglet, teacher), tr("Bring Old Bram's heart to 0 to win.")},
      {Move::attack(little_ant, teacher), tr("The little ant too!")},
      {Move::cast(CardId{2}, teacher), tr("Finish with a spell!")},
  };
}

}  // namespace

Lesson::Lesson(device::Device& device)
    : device_(device), steps_(lesson_steps()), fight_(lesson_fight(sight_)) {}

Hero Lesson::rival() const {
  return {tr("Old Bram"), "dwarf-explorer"};
}

Result<> Lesson::play(fight::Move move) {
  MT_ASSIGN(const fight::Events events, fight_.play(move));
  sight_.witness(fight_, events);
  if (move != fight::Move::sacrifice()) ++steps_taken_;
  return {};
}

Thought Lesson::rival_thought() {
  return [move = next_step().move](const ai::Means&) { return move; };
}

Result<int> Lesson::finish() {
  return device::Collection(device_).finish_tutorial();
}

std::optional<Advice> Lesson::lesson_step() const {
  if (fight_.state().over() || fight_.state().to_move != sight_.view.seat) return std::nullopt;
  return next_step();
}

Advice Lesson::next_step() const {
  const Advice& step = steps_.at(steps_taken_);
  if (fight_.check(step.move)) return step;
  return {fight::Move::sacrifice(), tr("Short of stars? Trade life for one.")};
}

}  // namespace mythtrail::screens
