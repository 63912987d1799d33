#include "client/screens/play/fight/lesson.h"

#include "base/words.h"
#include "game/device/cards/collection.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::screens {
namespace {

cards::Deck stacked_deck(std::initializer_list<std::string_view> ids) {
  cards::Deck deck{.name = "Lesson"};
  for (const std::string_view id : ids) {
    const cards::Card* card = cards::find_card(id);
    MT_CHECK(card != nullptr);
    deck.cards.push_back(*card);
  }
  return deck;
}

fight::Fight lesson_fight(fight::Sight& sight) {
  fight::Events history;
  const auto pupil =
      stacked_deck({"piglet", "wild-pony", "shy-ghost", "dragon-sneeze", "honey-bear", "yeti", "mint-tea"});
  const auto teacher = stacked_deck({"cellar-rat", "mud-pie", "worker-ant", "seahorse", "red-bat", "spark"});
  auto started = fight::Fight::start(
      {.decks = {{pupil, teacher}},
       .opening = {.starter = fight::Seat::a, .stacked = true, .life = {{fight::hero_life, 9}}}},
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
  // Each of these is both its place in the deck and the slot that it takes.
  constexpr fight::Slot piglet = 0;
  constexpr fight::Slot pony = 1;
  constexpr fight::Slot ghost = 2;
  constexpr CardId sneeze{3};

  return {
      {Move::summon(CardId{piglet}), tr("You have 2 stars. Play the Piglet!")},
      {Move::end_turn(), tr("No stars left. End your turn.")},
      {Move::summon(CardId{0})},
      {Move::attack(0, pupil)},
      {Move::end_turn()},

      {Move::attack(piglet, teachers_monster), tr("Ouch! Chase that rat away.")},
      {Move::summon(CardId{pony}), tr("More stars, bigger monsters!")},
      {Move::attack(pony, teacher), tr("Bring Old Bram's heart to 0 to win.")},
      {Move::end_turn(), tr("Each monster acts once a turn. End yours.")},
      {Move::summon(CardId{1})},
      {Move::attack(0, pupil)},
      {Move::end_turn()},

      {Move::summon(CardId{ghost}), tr("Mud Pie shields Old Bram. Play the ghost!")},
      {Move::special(ghost, teachers_monster), tr("Put Mud Pie to sleep.")},
      {Move::attack(pony, teacher), tr("The way is free!")},
      {Move::attack(piglet, teacher), tr("Piglet too!")},
      {Move::sacrifice(), tr("Short of stars? Trade life for one.")},
      {Move::sacrifice(), tr("And one more.")},
      {Move::cast(sneeze, teacher), tr("Finish with a spell!")},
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
  return {};
}

Thought Lesson::rival_thought() {
  return [move = steps_.at(fight_.moves().size()).move](const ai::Means&) { return move; };
}

Result<int> Lesson::finish() {
  return device::Collection(device_).finish_tutorial();
}

std::optional<Advice> Lesson::lesson_step() const {
  if (fight_.state().over() || fight_.state().to_move != sight_.view.seat) return std::nullopt;
  return steps_.at(fight_.moves().size());
}

}  // namespace mythtrail::screens
