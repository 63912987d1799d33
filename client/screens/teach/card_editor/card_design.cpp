#include "client/screens/teach/card_editor/card_design.h"

#include <algorithm>

#include "base/text.h"
#include "base/words.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

CardDesign::CardDesign(const cards::Card& card) {
  card_ = {.id = card.id.empty() ? "card" : card.id, .name = tr("New card"), .kind = monster_};
  std::ignore = set_texts(card.name, card.story);
  std::ignore = set_picture(card.picture);
  std::ignore = set_kind(card.kind);
}

Result<> CardDesign::set_texts(std::string_view name, std::string_view story) {
  cards::Card changed = card_;
  changed.name = trimmed(name).empty() ? tr("New card") : std::string(trimmed(name));
  changed.story = trimmed(story);
  return become(std::move(changed));
}

Result<> CardDesign::set_picture(std::string_view picture) {
  cards::Card changed = card_;
  changed.picture = picture;
  return become(std::move(changed));
}

Result<> CardDesign::set_kind(const std::variant<cards::Monster, cards::Spell>& kind) {
  cards::Card changed = card_;
  changed.kind = kind;
  return become(std::move(changed));
}

std::vector<cards::SpellPrice> CardDesign::strengths() const {
  const std::string_view key =
      std::ranges::find(cards::spell_prices(), spell_, &cards::SpellPrice::spell)->key;
  std::vector<cards::SpellPrice> rows;
  std::ranges::copy_if(cards::spell_prices(), std::back_inserter(rows),
                       [&](const cards::SpellPrice& row) { return row.key == key; });
  std::ranges::stable_sort(rows, {}, &cards::SpellPrice::stars);
  return rows;
}

// Each ability costs what the card would be cheaper without it, so the prices stay in their one table.
std::vector<CardDesign::Cost> CardDesign::costs() const {
  if (card_.spell() != nullptr) return {{tr("Spell"), cards::stars(card_, cards::Rules::classic)}};
  const int body = *cards::price(cards::Monster{monster_.attack, monster_.life});
  const int guard = *cards::price(cards::Monster{monster_.attack, monster_.life, monster_.taunt});
  std::vector<Cost> costs = {{tr("Attack and life"), body}};
  if (monster_.taunt) costs.push_back({tr("Taunt"), guard - body});
  if (monster_.uses > 0)
    costs.push_back({cards::name_of(monster_.special), cards::stars(card_, cards::Rules::classic) - guard});
  return costs;
}

Result<> CardDesign::become(cards::Card card) {
  MT_TRY(cards::check(card));
  card_ = std::move(card);
  if (const cards::Monster* monster = card_.monster()) monster_ = *monster;
  if (const cards::Spell* spell = card_.spell()) spell_ = *spell;
  return {};
}

}  // namespace mythtrail::screens
