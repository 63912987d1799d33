// An enemy to beat at cards, or to sneak past for a smaller reward.
#include "game/rules/cards/card_file.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/codec.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/file_values.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {
namespace {

std::vector<cards::Card> read_enemy_deck(const files::Value& deck, const Quest& quest) {
  if (!deck) return {};
  if (deck.is_text()) {
    if (const cards::BuiltInDeck* built_in = cards::find_deck(deck.text())) return built_in->deck.cards;
  }
  std::vector<cards::Card> known = quest.cards;
  known.insert(known.end(), cards::built_in_cards().begin(), cards::built_in_cards().end());
  std::vector<cards::Card> listed = cards::read_deck_cards(deck, known);
  if (listed.size() < cards::min_deck_size)
    listed.clear();  // That fault has been noted, with a better remedy.
  return listed;
}

Task read_fight(const files::Fields& station, const Quest& quest) {
  const files::Value enemy = station["enemy"];
  if (enemy.is_text()) return Fight{.enemy = enemy.text()};
  const files::Fields fields = enemy.fields({"name", "level", "deck", "picture"});
  return Fight{.enemy = fields["name"].text(),
               .level = read_word<Difficulty>(fields["level"], difficulty_names).value_or(Difficulty::easy),
               .deck = read_enemy_deck(fields["deck"], quest),
               .picture = fields["picture"].text()};
}

void check_fight(const Station& station, const Checker& here) {
  const auto& fight = std::get<Fight>(station.task);
  const Checker enemy = here["enemy"];
  if (fight.enemy.empty()) {
    enemy.fault(
        tr("This fight has no enemy's name. Add one, like `enemy: {{name: Bog Troll, level: easy}}`."));
  }
  enemy["name"].line(fight.enemy);
  enemy["picture"].picture(fight.picture);
  if (fight.deck.empty()) return;
  for (std::string& fault : cards::deck_faults(fight.deck, cards::Rules::classic)) {
    enemy["deck"].fault(std::move(fault));
  }
}

void encode_fight(const Task& task, pb::Quest::Station& station) {
  const auto& fight = std::get<Fight>(task);
  pb::Quest::Fight& message = *station.mutable_fight();
  message.set_enemy(fight.enemy);
  message.set_level(static_cast<pb::Quest::Difficulty>(fight.level));
  for (const cards::Card& card : fight.deck) cards::encode(card, *message.add_deck());
  message.set_picture(fight.picture);
}

Result<Task> decode_fight(const pb::Quest::Station& station, const Quest& /*quest*/) {
  const pb::Quest::Fight& message = station.fight();
  Fight fight{.enemy = message.enemy(), .picture = message.picture()};
  MT_ASSIGN(fight.level, decode_enum(message.level(), Difficulty::easy, Difficulty::hard));
  for (const pb::Card& card : message.deck()) {
    MT_ASSIGN(fight.deck.emplace_back(), cards::decode(card));
  }
  return fight;
}

}  // namespace

StationType fight_type() {
  return {
      .name = "fight",
      .keys = {"enemy"},
      .read = read_fight,
      .check = check_fight,
      .message_field = pb::Quest::Station::kFight,
      .encode = encode_fight,
      .decode = decode_fight,
      .is_done = [](const StationProgress& progress) { return progress.won || progress.skipped; },
  };
}

}  // namespace mythtrail::quest
