#include "game/rules/cards/codec.h"

#include "base/text.h"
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

}  // namespace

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
  MT_TRY(check(card));
  return card;
}

void encode(const Deck& deck, pb::Deck& message) {
  message.set_name(deck.name);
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
  Deck deck{message.name()};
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
  return bytes;
}

}  // namespace mythtrail::cards
