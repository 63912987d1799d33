#include "game/rules/duel/own_table.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {

OwnTable::OwnTable(const Options& options, fight::Seat seat, const sync::Key& key, const cards::Deck& deck)
    : Table(options), seat_(seat), key_(key), deck_(deck), pack_(Pack::shuffled(key, deck.cards)) {
  decks_[seat].know(pack_);
}

void OwnTable::bring(const cards::Deck& deck) {
  MT_CHECK(!has_sealed(seat_));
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

std::string OwnTable::hero() const {
  return rule_.format == Format::classic ? "" : deck_.hero;
}

sync::Hash OwnTable::veil_of(std::string_view hero_id) const {
  return veil(pack_.veil_salt(), hero_id, pack_.deck().size());
}

void OwnTable::write_seal(pb::DuelStep& step) const {
  if (veils(seat_)) {
    step.set_commitments(pack_.padded_commitments());
    step.set_veil(veil_of(hero()).copy());
  } else {
    step.set_commitments(pack_.commitments());
    step.set_hero(hero());
  }
}

// A device that was restored from a backup is sent a deck that it has sealed, and of which it lacks picks.
void OwnTable::recall_picks(const turns::Step& sealing) {
  pb::DuelStep step;
  write_seal(step);
  if (step.SerializeAsString() == sealing.bytes || !turns::parse(sealing.bytes, step)) return;
  std::vector<const cards::Card*> offered;
  for (const drafting::Offer& offer : offers()) offered.insert(offered.end(), offer.begin(), offer.end());
  const ByteView picks = ByteView(step.commitments()).substr(0, offers().size() * sync::Hash::size);
  pack_ = pack_.matching(picks, offered).value_or(pack_);
  deck_.cards = pack_.deck();
  for (const cards::Hero& one : cards::heroes()) {
    if (step.hero() == one.id || step.veil() == veil_of(one.id).view()) deck_.hero = one.id;
  }
}

std::optional<turns::Step> OwnTable::forced_step() const {
  if (dealt() && !waiting_) return std::nullopt;
  pb::DuelStep step;
  if (waiting_) step.set_commitments(decks_[seat_].commitments_for(waiting_->reshuffled));
  if (awaits_unveiling()) {
    step.mutable_unveiling()->set_salt(pack_.veil_salt().copy());
    step.mutable_unveiling()->set_hero(hero());
    step.mutable_unveiling()->set_deck_size(pack_.deck().size());
  }
  if (seals_next()) {
    if (rule_.format == Format::draft && deck_.hero.empty()) return std::nullopt;
    write_seal(step);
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
