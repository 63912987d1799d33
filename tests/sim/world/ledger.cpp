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
  records_.set(item.number, item.record != nullptr);
  by_space_[item.space].set(item.number);
  by_author_[item.author].set(item.number);
  in_homes_.set(item.number, item.space == sync::home_of(item.author));
  return items_.emplace_back(std::move(item));
}

Item* Ledger::find(ByteView key) {
  const auto found = numbers_.find(Bytes(key));
  return found == numbers_.end() ? nullptr : &items_[found->second];
}

const Item* Ledger::find(ByteView key) const {
  return const_cast<Ledger&>(*this).find(key);
}

std::vector<const Item*> Ledger::each(const Items& items) const {
  std::vector<const Item*> chosen;
  if (items.none()) return chosen;
  for (std::size_t number = 0, count = size(); number < count; ++number) {
    if (items[number]) chosen.push_back(&items_[number]);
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

Items Ledger::by(const Players& authors) const {
  Items items;
  for (const sync::PlayerId& author : authors) items |= by(author);
  return items;
}

Items Ledger::with_lineage(const Items& items) const {
  Items all = items;
  for (const Item* item : each(items)) all |= item->lineage;
  return all;
}

std::string Ledger::list(const Items& items) const {
  const Items notes = items & of(Type::note);
  std::string text;
  for (const Item* item : each(items)) {
    const std::size_t number = item->number;
    const bool follows_note = notes[number] && number > 0 && notes[number - 1];
    if (follows_note && number + 1 < most_items && notes[number + 1]) continue;
    if (!text.empty()) text += follows_note ? '-' : ' ';
    text += fmt::format("{}{}", type_words.at(static_cast<std::size_t>(item->type)), number);
  }
  return text;
}

}  // namespace mythtrail::sim
