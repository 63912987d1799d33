// What cards do, in words for a child.
#pragma once

#include <string>
#include <vector>

#include "game/rules/cards/card.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::cards {

// The short text on the card's face, such as "Deal 2 damage." or "Taunt. Sleep, 2 uses." Empty for a monster
// with nothing but attack and life.
[[nodiscard]] std::string rules_text(const Card& card, Rules rules);

// The same with every term spelled out, for the large view of a card. Never empty.
[[nodiscard]] std::string explanation(const Card& card, Rules rules);

// Of one ability of a card of `tribe`: "Falls: 2 damage to the rival.", and the sentences that spell out its
// terms, which may be none.
[[nodiscard]] std::string rules_text(const Ability& ability, Tribe tribe);
[[nodiscard]] std::string explanation(const Ability& ability, Tribe tribe);
// Without its trigger, and done to `whom`: "2 damage to your monsters."
[[nodiscard]] std::string deed_text(const Ability& ability, const std::string& whom);

// The abilities of a design as its face says them: a sentence for each, or one for both if they have the same
// target, as in "1 damage and sleep for a monster.", or differ only in whom they damage and how much.
[[nodiscard]] std::vector<std::string> ability_sentences(const Design& design);
// Whether it is a spell whose two effects always reach the same fighters.
[[nodiscard]] bool has_one_target(const Design& design);

[[nodiscard]] std::string name_of(Tribe tribe);
[[nodiscard]] std::string name_of(Keyword keyword);
[[nodiscard]] std::string name_of(Effect effect);
[[nodiscard]] std::string name_of(Trigger trigger, Tribe tribe);
[[nodiscard]] std::string name_of(Target target, Tribe tribe);
[[nodiscard]] std::string meaning_of(Tribe tribe);
[[nodiscard]] std::string meaning_of(Keyword keyword);
// These may be empty, where the name says it all.
[[nodiscard]] std::string meaning_of(Effect effect);
[[nodiscard]] std::string meaning_of(Trigger trigger, Tribe tribe);
[[nodiscard]] std::string meaning_of(Target target, Tribe tribe);

// "Sleep", "Confuse", "Weaken" or "Poison"; empty for none.
[[nodiscard]] std::string name_of(Special special);

// A card is stored and sent in English, since its texts are part of what it is. These give a built-in one in
// the player's language, and any other as its author wrote it.
[[nodiscard]] std::string shown_name(const Card& card);
[[nodiscard]] std::string shown_story(const Card& card);
[[nodiscard]] std::string shown_name(const BuiltInDeck& deck);
[[nodiscard]] std::string shown_story(const BuiltInDeck& deck);
[[nodiscard]] std::string shown_name(const Hero& hero);
[[nodiscard]] std::string shown_story(const Hero& hero);

// The gettext context of those texts.
[[nodiscard]] std::string context_of(const Card& card);
[[nodiscard]] std::string context_of(const BuiltInDeck& deck);
[[nodiscard]] std::string context_of(const Hero& hero);

}  // namespace mythtrail::cards
