#include "game/rules/fight/perks.h"

#include "game/rules/cards/codec.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/wording.h"
#include "proto/game/cards.pb.h"

namespace mythtrail::fight {
namespace {

auto too_many_perks() {
  return fail(ErrorCode::limit, "A hero has at most {0} more stars, {0} more cards and {1} abilities.",
              Perks::max_extra, decltype(Perks::abilities)::capacity);
}

}  // namespace

Result<void> check(const Perks& perks) {
  if (perks.stars > Perks::max_extra || perks.cards > Perks::max_extra) return too_many_perks();
  for (const cards::Ability& ability : perks.abilities)
    MT_TRY(cards::check(ability, cards::Bearer::perk, cards::Tribe::none));
  return {};
}

void encode(const Perks& perks, pb::Perks& message) {
  message.set_stars(perks.stars);
  message.set_cards(perks.cards);
  message.clear_abilities();
  for (const cards::Ability& ability : perks.abilities) cards::encode(ability, *message.add_abilities());
}

Result<Perks> decode(const pb::Perks& message) {
  if (message.stars() > Perks::max_extra || message.cards() > Perks::max_extra) return too_many_perks();
  Perks perks{static_cast<std::uint8_t>(message.stars()), static_cast<std::uint8_t>(message.cards())};
  for (const pb::Ability& stored : message.abilities()) {
    if (perks.abilities.full()) return too_many_perks();
    MT_ASSIGN(const cards::Ability ability, cards::decode(stored));
    perks.abilities.push_back(ability);
  }
  MT_TRY(check(perks));
  return perks;
}

std::vector<std::string> rules_texts(const Perks& perks) {
  std::vector<std::string> texts;
  if (perks.stars > 0)
    texts.push_back(tr_n("{} more star in every turn.", "{} more stars in every turn.", perks.stars));
  if (perks.cards > 0)
    texts.push_back(tr_n("{} more card to begin with.", "{} more cards to begin with.", perks.cards));
  for (const cards::Ability& ability : perks.abilities)
    texts.push_back(cards::rules_text(ability, cards::Tribe::none));
  return texts;
}

}  // namespace mythtrail::fight
