#include "tools/cli/commands/card_listing.h"

#include <array>

#include "game/rules/cards/grammar.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::cli {
namespace {

std::string rarity_key(const cards::Card& card) {
  constexpr std::array keys{"common", "rare", "epic"};
  const cards::BuiltIn* facts = cards::built_in_facts(card);
  return facts == nullptr ? "home-made" : keys.at(static_cast<std::size_t>(facts->rarity));
}

std::string tribe_key(const cards::Card& card) {
  return std::string(cards::row_of(cards::design_of(card).tribe).key);
}

Json card_json(const device::OwnedCard& owned, cards::Rules rules) {
  const cards::Card& card = owned.card;
  const fight::Face face = fight::face_of(card, rules);
  Json entry = {{"id", card.id}, {"name", card.name}, {"stars", cards::stars(card, rules)}};
  if (owned.copies > 0) entry["copies"] = owned.copies;
  entry["key"] = device::spell(owned.key);
  entry["rules"] = cards::rules_text(card, rules);
  if (face.is_monster) {
    entry["attack"] = face.attack;
    entry["life"] = face.life;
  }
  entry["type"] = face.is_monster ? "monster" : "spell";
  entry["tribe"] = tribe_key(card);
  entry["rarity"] = rarity_key(card);
  return entry;
}

}  // namespace

Result<cards::Rules> rules_option(Call& call, cards::Rules otherwise) {
  if (!call.has("--rules")) return otherwise;
  MT_ASSIGN(const std::size_t rules, call.choice("--rules", {"classic", "duel", "standard"}));
  return static_cast<cards::Rules>(rules);
}

std::string strength_of(const cards::Card& card, cards::Rules rules) {
  const fight::Face face = fight::face_of(card, rules);
  return face.is_monster ? fmt::format("{}/{}", face.attack, face.life) : "spell";
}

void show_cards(Call& call, const std::vector<device::OwnedCard>& listed, cards::Rules rules) {
  call.json["cards"] = Json::array();
  if (listed.empty()) return call.say("No cards.");
  std::vector<std::vector<std::string>> rows = {
      {"Copies", "Id", "Name", "Stars", "Attack/life", "Tribe", "Rarity", "Rules"}};
  for (const device::OwnedCard& owned : listed) {
    const cards::Card& card = owned.card;
    call.json["cards"].push_back(card_json(owned, rules));
    rows.push_back({std::to_string(owned.copies), card.id, card.name,
                    std::to_string(cards::stars(card, rules)), strength_of(card, rules), tribe_key(card),
                    rarity_key(card), cards::rules_text(card, rules)});
  }
  if (listed.front().copies == 0) {
    for (std::vector<std::string>& row : rows) row.erase(row.begin());
  }
  call.table(rows);
}

}  // namespace mythtrail::cli
