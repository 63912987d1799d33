#include "game/rules/duel/sealed_deck.h"

#include "game/rules/cards/codec.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {
namespace {

auto swapped_card() {
  return fail(ErrorCode::forged, "They swapped a card: the one they played is not the one they drew.");
}

auto forbidden_deck() {
  return fail(ErrorCode::refused, "They played with a deck that the duel rules forbid.");
}

}  // namespace

void SealedDeck::know(const Pack& pack) {
  pack_ = &pack;
}

Result<> SealedDeck::commit(ByteView commitments) {
  const std::size_t size = commitments.size() / sync::Hash::size;
  if (commitments.size() % sync::Hash::size != 0 || size < cards::min_deck_size ||
      size > cards::max_deck_size) {
    return fail(ErrorCode::refused, "They brought a deck that does not have {} to {} cards.",
                cards::min_deck_size, cards::max_deck_size);
  }
  if (rule_.format == Format::draft && size != offers_.size())
    return fail(ErrorCode::refused, "They took two cards from one offer.");
  if (pack_ != nullptr) cards_ = pack_->deck();
  cards_.resize(size);
  seal(first_slots(size), commitments);
  return {};
}

Result<> SealedDeck::reshuffle(fight::CardSet slots, ByteView commitments) {
  if (commitments.size() != slots.size() * sync::Hash::size)
    return fail(ErrorCode::refused, "They did not shuffle their discards as the rules say.");
  if (slots.empty()) return {};
  next_order_ = order_;
  if (pack_ != nullptr) pack_->reshuffle(std::ssize(shuffles_), slots, cards_in(slots), next_order_);
  seal(slots, commitments);
  return {};
}

void SealedDeck::seal(fight::CardSet slots, ByteView commitments) {
  const int shuffle = std::ssize(shuffles_);
  shuffles_.push_back({slots, cards_in(slots), Bytes(commitments)});
  for (const fight::CardId slot : slots) {
    seals_[index_of(slot)] = {shuffle, *sync::Hash::from(commitments.substr(0, sync::Hash::size))};
    commitments.remove_prefix(sync::Hash::size);
  }
}

Result<> SealedDeck::open(fight::CardId slot, const pb::DuelStep::Opening& opening) {
  const auto salt = Salt::from(opening.salt());
  if (!salt) return swapped_card();
  MT_TRY(seals_[index_of(slot)].value().shuffle == 0 ? open_first(slot, *salt, opening)
                                                     : open_again(slot, *salt, opening));
  seals_[index_of(slot)].reset();
  return {};
}

Result<> SealedDeck::open_first(fight::CardId slot, const Salt& salt, const pb::DuelStep::Opening& opening) {
  const Result<cards::Card> card = cards::decode(opening.card());
  if (!card)
    return fail(ErrorCode::refused, "They played a card that cannot exist, or costs more than any may.");
  if (commitment(salt, *card) != seals_[index_of(slot)]->commitment) return swapped_card();
  MT_TRY(rule_.admit(*card, played_, offers_));
  cards_[index_of(slot)] = played_.emplace_back(*card);
  return {};
}

Result<> SealedDeck::open_again(fight::CardId slot, const Salt& salt, const pb::DuelStep::Opening& opening) {
  if (!opening.has_again() || opening.again() >= cards_.size()) return swapped_card();
  const auto card = static_cast<fight::CardId>(opening.again());
  const Seal& seal = *seals_[index_of(slot)];
  if (commitment(salt, card) != seal.commitment) return swapped_card();
  // The cards of a shuffle that are still to be played are spread, as a guess, over its sealed slots.
  const fight::CardId guessed = slot_of(card);
  if (!seals_[index_of(guessed)] || seals_[index_of(guessed)]->shuffle != seal.shuffle)
    return fail(ErrorCode::forged, "They played a card that was not left among their shuffled discards.");
  std::swap(order_[index_of(slot)], order_[index_of(guessed)]);
  return {};
}

Result<> SealedDeck::audit(ByteView secrets) const {
  const Result<Pack> pack = Pack::decode(secrets);
  if (!pack) return forbidden_deck();
  // A draft that was given up leaves a short deck. One that was sealed is held to its size below.
  std::vector<cards::Card> admitted;
  for (const cards::Card& card : pack->deck()) {
    if (Result<> fits = rule_.admit(card, admitted, offers_); !fits)
      return rule_.format == Format::draft ? fits : Result<>(forbidden_deck());
    admitted.push_back(card);
  }
  Order unused;
  for (int i = 0; i < std::ssize(shuffles_); ++i) {
    const Shuffle& shuffle = shuffles_[i];
    if (shuffle.commitments !=
        (i == 0 ? pack->commitments() : pack->reshuffle(i, shuffle.slots, shuffle.cards, unused)))
      return fail(ErrorCode::forged,
                  "They stacked their deck: it is not the one that they showed at the end.");
  }
  return {};
}

Bytes SealedDeck::commitments_for(fight::CardSet slots) const {
  Order unused;
  return pack_->reshuffle(std::ssize(shuffles_), slots, cards_in(slots), unused);
}

void SealedDeck::write_opening(fight::CardId slot, pb::DuelStep::Opening& opening) const {
  const int shuffle = seals_[index_of(slot)].value().shuffle;
  opening.set_salt(pack_->salt(shuffle, slot).copy());
  if (shuffle == 0) {
    cards::encode(cards_[index_of(slot)], *opening.mutable_card());
  } else {
    opening.set_again(index_of(card_in(slot)));
  }
}

fight::CardId SealedDeck::slot_of(fight::CardId card) const {
  return static_cast<fight::CardId>(std::ranges::find(order_, card) - order_.begin());
}

fight::CardSet SealedDeck::cards_in(fight::CardSet slots) const {
  fight::CardSet all;
  for (const fight::CardId slot : slots) all.insert(card_in(slot));
  return all;
}

}  // namespace mythtrail::duel
