#include "tests/sim/world/ledger.h"

#include "sync/crypto/identity.h"

namespace mythtrail::sim {

std::uint64_t checksum_of(ByteView content) {
  return sync::short_hash({}, content);
}

Item& Ledger::add(ByteView key, Item item) {
  item.number = items_.size();
  numbers_[Bytes(key)] = item.number;
  by_type_.at(static_cast<std::size_t>(item.type)).set(item.number);
  by_space_[item.space].set(item.number);
  by_author_[item.author].set(item.number);
  in_homes_.set(item.number, item.space == sync::home_of(item.author));
  return items_.emplace_back(std::move(item));
}

Item* Ledger::find(ByteView key) {
  const auto found = numbers_.find(Bytes(key));
  return found == numbers_.end() ? nullptr : &items_[found->second];
}

std::vector<const Item*> Ledger::each(const Items& items) const {
  std::vector<const Item*> chosen;
  for (const Item& item : items_) {
    if (items[item.number]) chosen.push_back(&item);
  }
  return chosen;
}

Items Ledger::in(const sync::SpaceId& space) const {
  const auto found = by_space_.find(space);
  return found == by_space_.end() ? Items() : found->second;
}

Items Ledger::by(const sync::PlayerId& author) const {
  const auto found = by_author_.find(author);
  return found == by_author_.end() ? Items() : found->second;
}

std::string Ledger::list(const Items& items) const {
  constexpr std::array words{"n", "blob", "epoch", "join", "closing"};
  const Items notes = items & of(Type::note);
  std::string text;
  for (const Item* item : each(items)) {
    const std::size_t number = item->number;
    const bool follows_note = notes[number] && number > 0 && notes[number - 1];
    if (follows_note && number + 1 < most_items && notes[number + 1]) continue;
    if (!text.empty()) text += follows_note ? '-' : ' ';
    text += fmt::format("{}{}", words.at(static_cast<std::size_t>(item->type)), number);
  }
  return text;
}

}  // namespace mythtrail::sim
