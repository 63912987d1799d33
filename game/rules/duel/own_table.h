#pragma once

#include "game/rules/duel/table.h"

namespace mythtrail::duel {

// The table on a player's own device.
class OwnTable final : public Table, public turns::Confidant {
 public:
  // `key` is that of the player's Pack. In a draft, `deck` holds the picks so far.
  OwnTable(const Options& options, fight::Seat seat, const sync::Key& key, const cards::Deck& deck);
  OwnTable(const OwnTable&) = delete;
  OwnTable& operator=(const OwnTable&) = delete;

  Result<> take(const turns::Step& step) override;
  [[nodiscard]] std::optional<turns::Step> forced_step() const override;
  [[nodiscard]] Bytes secrets() const override { return pack_.encoded(); }

  [[nodiscard]] const cards::Deck& deck() const { return deck_; }
  // Before the player's deck is sealed. A drafted one is whole once it has its hero.
  void bring(const cards::Deck& deck);

  // Once dealt, while this player is next, with no forced step. `move` is about fight(), and is not to give
  // up.
  [[nodiscard]] Result<turns::Step> step_for(fight::Move move) const;

 private:
  [[nodiscard]] bool seals_next() const;
  [[nodiscard]] std::string hero() const;
  [[nodiscard]] sync::Hash veil_of(std::string_view hero_id) const;
  void write_seal(pb::DuelStep& step) const;
  void recall_picks(const turns::Step& sealing);

  fight::Seat seat_;
  sync::Key key_;
  cards::Deck deck_;
  Pack pack_;
};

}  // namespace mythtrail::duel
