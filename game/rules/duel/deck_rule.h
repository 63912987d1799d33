// Which decks a duel takes.
#pragma once

#include "game/rules/draft/offers.h"

namespace mythtrail::duel {

// The numbers are signed.
enum class Format : std::uint8_t { classic = 0, standard = 1, draft = 2 };

struct DeckRule {
  Format format = Format::classic;
  cards::Pool pool = cards::Pool::any;

  [[nodiscard]] cards::Rules rules() const {
    return format == Format::classic ? cards::Rules::duel : cards::Rules::standard;
  }

  // For the owner of a deck that is brought along: all that is wrong with it, each with its remedy.
  [[nodiscard]] std::vector<std::string> faults(const std::vector<cards::Card>& deck) const;

  // For the rival, who learns a deck card by card: whether it may hold `card` beside `others`, which were
  // admitted. Only a draft has `offers`. The error is a sentence about the deck's owner.
  [[nodiscard]] Result<> admit(const cards::Card& card, const std::vector<cards::Card>& others,
                               const drafting::Offers& offers) const;

  bool operator==(const DeckRule&) const = default;
};

}  // namespace mythtrail::duel
