#include "game/rules/fight/perks.h"

#include <fmt/format.h>

#include <vector>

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

std::string warning_of(cards::Trigger when) {
  switch (when) {
    case cards::Trigger::turn_ends:
      return tr("After your rival's turn");
    case cards::Trigger::friend_joins:
      return tr("When your rival gets a monster");
    case cards::Trigger::friend_falls:
      return tr("When your rival loses a monster");
    case cards::Trigger::spell_cast:
      return tr("When your rival casts a spell");
    case cards::Trigger::sacrifice:
      return tr("When your rival sacrifices life");
    default:
      return cards::name_of(when, cards::Tribe::none);
  }
}

std::string warning_of(cards::Target target) {
  switch (target) {
    case cards::Target::own_hero:
      return tr_as("a target on a card", "your rival");
    case cards::Target::weakest_friend:
      return tr("your rival's weakest monster");
    case cards::Target::friends:
      return tr("all your rival's monsters");
    case cards::Target::rival_hero:
      return tr_as("as object", "you");
    case cards::Target::weakest_enemy:
      return tr("your weakest monster");
    case cards::Target::strongest_enemy:
      return tr("your strongest monster");
    case cards::Target::enemies:
      return tr("all your monsters");
    case cards::Target::all_monsters:
      return tr("all monsters");
    default:
      return cards::name_of(target, cards::Tribe::none);
  }
}

// A card tells its owner to draw and to call.
std::string warning_of(const cards::Ability& ability) {
  const int amount = ability.amount;
  std::string deed = cards::deed_text(ability, warning_of(ability.target));
  if (ability.effect == cards::Effect::draw)
    deed = tr_n("Your rival draws {} card.", "Your rival draws {} cards.", amount);
  if (ability.effect == cards::Effect::summon)
    deed = tr_n("Your rival calls {} ant.", "Your rival calls {} ants.", amount);
  return fmt::format("{}: {}", warning_of(ability.when), deed);
}

}  // namespace

Result<void> check(const Perks& perks) {
  if (perks.stars > Perks::max_extra || perks.cards > Perks::max_extra) return too_many_perks();
  for (const cards::Ability& ability : perks.abilities)
    MT_TRY(cards::check(ability, cards::Bearer::perk, cards::Tribe::none));
  return {};
}

Result<Perks> combined(std::span<const NamedPerk> named) {
  Perks all;
  for (const NamedPerk& each : named) {
    MT_TRY(check(each.perks));
    all.stars += each.perks.stars;
    all.cards += each.perks.cards;
    for (const cards::Ability& ability : each.perks.abilities) {
      if (all.abilities.full()) return too_many_perks();
      all.abilities.push_back(ability);
    }
    MT_TRY(check(all));
  }
  return all;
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

std::string rules_line(const Perks& perks) {
  std::vector<std::string> texts;
  if (perks.stars > 0)
    texts.push_back(tr_n("{} more star in every turn.", "{} more stars in every turn.", perks.stars));
  if (perks.cards > 0)
    texts.push_back(tr_n("{} more card to begin with.", "{} more cards to begin with.", perks.cards));
  for (const cards::Ability& ability : perks.abilities)
    texts.push_back(cards::rules_text(ability, cards::Tribe::none));
  return fmt::to_string(fmt::join(texts, " "));
}

std::string warning_line(const Perks& perks) {
  std::vector<std::string> texts;
  if (perks.stars > 0) {
    texts.push_back(tr_n("Your rival gets {} more star in every turn.",
                         "Your rival gets {} more stars in every turn.", perks.stars));
  }
  if (perks.cards > 0) {
    texts.push_back(
        tr_n("Your rival begins with {} more card.", "Your rival begins with {} more cards.", perks.cards));
  }
  for (const cards::Ability& ability : perks.abilities) texts.push_back(warning_of(ability));
  return fmt::to_string(fmt::join(texts, " "));
}

}  // namespace mythtrail::fight
