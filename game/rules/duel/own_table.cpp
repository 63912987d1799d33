#include "game/rules/duel/own_table.h"

#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {

OwnTable::OwnTable(std::optional<fight::Seat> starter, DeckRule rule, fight::Seat seat, const sync::Key& key,
                   const cards::Deck& deck)
    : Table(starter, rule), seat_(seat), key_(key), deck_(deck), pack_(Pack::shuffled(key, deck.cards)) {
  decks_[seat].know(pack_);
}

void OwnTable::bring(const cards::Deck& deck) {
  MT_CHECK(decks_[seat_].cards().empty());
  deck_ = deck;
  pack_ = Pack::shuffled(key_, deck.cards);
}

bool OwnTable::seals_next() const {
  return !dealt() && !waiting_ && !awaits_offers() && next() == party_of(seat_);
}

Result<> OwnTable::take(const turns::Step& step) {
  if (rule_.format == Format::draft && seals_next()) recall_picks(step);
  return Table::take(step);
}

// A device that was restored from a backup is sent a deck that it has sealed, and of which it lacks picks.
void OwnTable::recall_picks(const turns::Step& sealing) {
  pb::DuelStep step;
  if (!turns::parse(sealing.bytes, step)) return;
  deck_.hero = step.hero();
  if (step.commitments() == pack_.commitments()) return;
  std::vector<const cards::Card*> offered;
  for (const drafting::Offer& offer : offers()) offered.insert(offered.end(), offer.begin(), offer.end());
  pack_ = pack_.matching(step.commitments(), offered).value_or(pack_);
  deck_.cards = pack_.deck();
}

std::optional<turns::Step> OwnTable::forced_step() const {
  if (dealt() && !waiting_) return std::nullopt;
  pb::DuelStep step;
  if (waiting_) step.set_commitments(decks_[seat_].commitments_for(waiting_->reshuffled));
  if (seals_next()) {
    if (rule_.format == Format::draft && deck_.hero.empty()) return std::nullopt;
    step.set_commitments(pack_.commitments());
    if (rule_.format != Format::classic) step.set_hero(deck_.hero);
  }
  return turns::Step{step.SerializeAsString(), waiting_ || seat_ == fight::Seat::b};
}

Result<turns::Step> OwnTable::step_for(fight::Move move) const {
  MT_CHECK(move.kind != fight::Move::Kind::give_up);
  MT_TRY(fight().check(move));
  const SealedDeck& deck = decks_[seat_];
  pb::DuelStep step;
  fight::Faces faces = faces_;
  if (opens_a_slot(move)) {
    const fight::Face face = fight::face_of(deck.cards()[index_of(move.card)], rule_.rules());
    move.card = deck.slot_of(move.card);
    faces[seat_][move.card] = face;
    deck.write_opening(move.card, *step.mutable_opening());
  }
  step.set_move(move.packed());
  const Needs needs = needs_of(move, faces);
  if (needs.first == seat_) step.set_commitments(deck.commitments_for(needs.reshuffled));
  return turns::Step{step.SerializeAsString(), needs.chance && needs.first == seat_};
}

}  // namespace mythtrail::duel
