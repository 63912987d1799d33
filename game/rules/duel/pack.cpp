#include "game/rules/duel/pack.h"

#include <map>

#include "game/rules/cards/codec.h"
#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {
namespace {

sync::Key secret_for(const sync::Key& key, std::string_view purpose, int shuffle, fight::CardId id) {
  return sync::derive(key, purpose,
                      {sync::big_endian(shuffle).view(), sync::big_endian(index_of(id)).view()});
}

}  // namespace

Order first_order() {
  Order order;
  for (const fight::CardId slot : first_slots(order.size())) order[index_of(slot)] = slot;
  return order;
}

sync::Hash commitment(const Salt& salt, const cards::Card& card) {
  return sync::hash_for("duel card", {salt.view(), cards::identity(card)});
}

sync::Hash commitment(const Salt& salt, fight::CardId card) {
  return sync::hash_for("duel card again", {salt.view(), sync::big_endian(index_of(card)).view()});
}

sync::Hash veil(const Salt& salt, std::string_view hero, std::size_t deck_size) {
  return sync::hash_for("duel veil", {salt.view(), sync::big_endian(deck_size).view(), hero});
}

Pack Pack::shuffled(const sync::Key& key, const std::vector<cards::Card>& deck) {
  MT_CHECK(deck.size() <= cards::max_deck_size);
  Pack pack(key, {});
  for (const fight::CardId id : pack.mixed(0, first_slots(deck.size())))
    pack.deck_.push_back(deck[index_of(id)]);
  return pack;
}

std::optional<Pack> Pack::matching(ByteView commitments,
                                   const std::vector<const cards::Card*>& candidates) const {
  Pack pack(key_, {});
  const std::size_t size = std::min(commitments.size() / sync::Hash::size, cards::max_deck_size);
  for (const fight::CardId slot : first_slots(size)) {
    const ByteView sealed = commitments.substr(index_of(slot) * sync::Hash::size, sync::Hash::size);
    const auto found = std::ranges::find_if(candidates, [&, own = salt(0, slot)](const cards::Card* card) {
      return commitment(own, *card).view() == sealed;
    });
    if (found == candidates.end()) return std::nullopt;
    pack.deck_.push_back(**found);
  }
  return pack;
}

Bytes Pack::encoded() const {
  pb::DuelSecrets message;
  message.set_key(key_.copy());
  cards::encode({.cards = deck_}, *message.mutable_deck());
  return message.SerializeAsString();
}

Result<Pack> Pack::decode(ByteView secrets) {
  pb::DuelSecrets message;
  if (!turns::parse(secrets, message) || !sync::Key::from(message.key()))
    return fail(ErrorCode::invalid, "It cannot be read.");
  MT_ASSIGN(cards::Deck deck, cards::decode(message.deck()));
  return Pack(*sync::Key::from(message.key()), std::move(deck.cards));
}

Salt Pack::salt(int shuffle, fight::CardId slot) const {
  return sync::recast<Salt>(secret_for(key_, "duel salt", shuffle, slot));
}

Bytes Pack::commitments() const {
  Bytes all;
  for (const fight::CardId slot : first_slots(deck_.size()))
    all += commitment(salt(0, slot), deck_[index_of(slot)]).view();
  return all;
}

Bytes Pack::padded_commitments() const {
  Bytes all = commitments();
  for (std::size_t slot = deck_.size(); slot < cards::max_deck_size; ++slot)
    all += secret_for(key_, "duel padding", 0, static_cast<fight::CardId>(slot)).view();
  return all;
}

Salt Pack::veil_salt() const {
  return sync::recast<Salt>(sync::derive(key_, "duel veil salt"));
}

Bytes Pack::reshuffle(int shuffle, fight::CardSet slots, fight::CardSet cards, Order& order) const {
  const std::vector<fight::CardId> sequence = mixed(shuffle, cards);
  auto card = sequence.begin();
  Bytes all;
  for (const fight::CardId slot : slots) {
    order[index_of(slot)] = *card;
    all += commitment(salt(shuffle, slot), *card++).view();
  }
  return all;
}

// Sorted by keyed hashes, since the cards that are played would give away the state of an Rng.
std::vector<fight::CardId> Pack::mixed(int shuffle, fight::CardSet cards) const {
  std::map<sync::Key, fight::CardId> by_lot;
  for (const fight::CardId card : cards) by_lot[secret_for(key_, "duel order", shuffle, card)] = card;
  std::vector<fight::CardId> sequence;
  sequence.reserve(by_lot.size());
  for (const auto& [lot, card] : by_lot) sequence.push_back(card);
  return sequence;
}

}  // namespace mythtrail::duel
