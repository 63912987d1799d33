#include "game/rules/cards/codec.h"

#include "base/text.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/effects/table.h"
#include "proto/game/cards.pb.h"

namespace mythtrail::cards {
namespace {

static_assert(std::ranges::all_of(effects::all_spells,
                                  [](const SpellPrice& row) {
                                    return static_cast<int>(row.spell.effect) <= pb::Card::Spell::Effect_MAX;
                                  }),
              "Give the effect its number in proto/game/cards.proto.");

constexpr std::size_t max_deck_name_bytes = 1024;

auto unknown_to_this_version() {
  return fail(ErrorCode::too_new,
              "This card does something that this version does not know. Update Mythtrail.");
}

bool fit_in_bytes(std::initializer_list<std::uint32_t> numbers) {
  return std::max(numbers) <= std::numeric_limits<std::uint8_t>::max();
}

void encode_design(const Design& design, pb::Card::Design& message) {
  message.set_attack(design.attack);
  message.set_life(design.life);
  message.set_tribe(static_cast<std::uint32_t>(design.tribe));
  message.set_keywords(design.keywords.bits);
  message.clear_abilities();
  for (const Ability& ability : design.abilities) encode(ability, *message.add_abilities());
}

Result<Design> decode_design(const pb::Card::Design& message) {
  if (!fit_in_bytes({message.attack(), message.life(), message.tribe(), message.keywords()}) ||
      message.abilities_size() > Abilities::capacity)
    return unknown_to_this_version();
  Design design{message.life() > 0,
                static_cast<std::uint8_t>(message.attack()),
                static_cast<std::uint8_t>(message.life()),
                static_cast<Tribe>(message.tribe()),
                {static_cast<std::uint8_t>(message.keywords())}};
  for (const pb::Ability& stored : message.abilities()) {
    MT_ASSIGN(const Ability ability, decode(stored));
    design.abilities.push_back(ability);
  }
  return design;
}

}  // namespace

void encode(const Ability& ability, pb::Ability& message) {
  message.set_when(static_cast<std::uint32_t>(ability.when));
  message.set_effect(static_cast<std::uint32_t>(ability.effect));
  message.set_amount(ability.amount);
  message.set_target(static_cast<std::uint32_t>(ability.target));
}

Result<Ability> decode(const pb::Ability& message) {
  if (!fit_in_bytes({message.when(), message.effect(), message.amount(), message.target()}))
    return unknown_to_this_version();
  return Ability{static_cast<Trigger>(message.when()), static_cast<Effect>(message.effect()),
                 static_cast<std::uint8_t>(message.amount()), static_cast<Target>(message.target())};
}

void encode(const Card& card, pb::Card& message) {
  message.set_id(card.id);
  message.set_name(card.name);
  message.set_picture(card.picture);
  message.set_story(card.story);
  if (const Monster* monster = card.monster()) {
    pb::Card::Monster& stored = *message.mutable_monster();
    stored.set_attack(monster->attack);
    stored.set_life(monster->life);
    stored.set_taunt(monster->taunt);
    stored.set_special(static_cast<pb::Card::Monster::Special>(monster->special));
    stored.set_uses(monster->uses);
  } else if (const Spell* spell = card.spell()) {
    pb::Card::Spell& stored = *message.mutable_spell();
    stored.set_effect(static_cast<pb::Card::Spell::Effect>(spell->effect));
    stored.set_amount(spell->amount);
    stored.set_turns(spell->turns);
  }
  if (card.design) encode_design(*card.design, *message.mutable_design());
}

Result<Card> decode(const pb::Card& message) {
  Card card{message.id(), message.name(), message.picture(), message.story()};
  if (message.has_monster()) {
    const pb::Card::Monster& stored = message.monster();
    if (!pb::Card::Monster::Special_IsValid(stored.special())) return unknown_to_this_version();
    card.kind = Monster{stored.attack(), stored.life(), stored.taunt(),
                        static_cast<Special>(stored.special()), stored.uses()};
  } else if (message.has_spell()) {
    const pb::Card::Spell& stored = message.spell();
    if (!pb::Card::Spell::Effect_IsValid(stored.effect())) return unknown_to_this_version();
    card.kind = Spell{static_cast<Effect>(stored.effect()), stored.amount(), stored.turns()};
  } else {
    return fail(ErrorCode::invalid,
                "This card is neither a monster nor a spell. Ask its author for it again.");
  }
  if (message.has_design()) {
    MT_ASSIGN(card.design, decode_design(message.design()));
  }
  MT_TRY(check(card));
  return card;
}

void encode(const Deck& deck, pb::Deck& message) {
  message.set_name(deck.name);
  message.set_hero(deck.hero);
  message.clear_cards();
  for (const Card& card : deck.cards) encode(card, *message.add_cards());
}

Result<Deck> decode(const pb::Deck& message) {
  if (message.cards_size() > static_cast<int>(max_deck_size)) {
    return fail(ErrorCode::limit, "A deck holds at most {} cards, and this one has {}.", max_deck_size,
                message.cards_size());
  }
  if (message.name().size() > max_deck_name_bytes || printable(message.name()) != message.name()) {
    return fail(ErrorCode::invalid, "The deck's name is too long or holds control characters. Rename it.");
  }
  if (message.hero().size() > max_id_length || find_hero(message.hero()) == nullptr)
    return fail(ErrorCode::too_new,
                "This deck has a hero that this version does not know. Update Mythtrail.");
  Deck deck{.name = message.name(), .hero = message.hero()};
  for (const pb::Card& stored : message.cards()) {
    MT_ASSIGN(Card card, decode(stored));
    deck.cards.push_back(std::move(card));
  }
  return deck;
}

// Protocol Buffers promise no canonical bytes, so this is spelled out.
Bytes identity(const Card& card) {
  Bytes bytes;
  for (const std::string* text : {&card.id, &card.name, &card.picture, &card.story}) {
    bytes += fmt::format("{}:{}", text->size(), *text);
  }
  if (const Monster* monster = card.monster()) {
    bytes += fmt::format("m{},{},{:d},{},{}", monster->attack, monster->life, monster->taunt,
                         static_cast<int>(monster->special), monster->uses);
  } else if (const Spell* spell = card.spell()) {
    bytes += fmt::format("s{},{},{}", static_cast<int>(spell->effect), spell->amount, spell->turns);
  }
  if (const std::optional<Design>& design = card.design) {
    bytes += fmt::format("d{},{},{},{}", design->attack, design->life, static_cast<int>(design->tribe),
                         design->keywords.bits);
    for (const Ability& ability : design->abilities) {
      bytes += fmt::format("a{},{},{},{}", static_cast<int>(ability.when), static_cast<int>(ability.effect),
                           ability.amount, static_cast<int>(ability.target));
    }
  }
  return bytes;
}

}  // namespace mythtrail::cards
