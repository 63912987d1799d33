#include "game/rules/cards/deck_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/files/faults.h"

namespace mythtrail::cards {
namespace {

template <typename Item>
std::vector<std::string_view> ids_of(const std::vector<Item>& items) {
  std::vector<std::string_view> ids(items.size());
  std::ranges::transform(items, ids.begin(), &Item::id);
  return ids;
}

std::string_view take_list_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
  rest.remove_prefix(line.size());
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (rest.starts_with('\n')) rest.remove_prefix(1);
  return trimmed(line.substr(0, line.find('#')));
}

Result<void> set_listed_hero(Deck& deck, std::string_view id) {
  if (!deck.hero.empty()) return fail(ErrorCode::invalid, "A deck has one hero. Remove this line.");
  const Hero* hero = id.empty() ? nullptr : find_hero(id);
  if (hero == nullptr) {
    return fail(ErrorCode::invalid, "There is no hero {}. Write one of: {}.", files::quoted(id),
                fmt::join(ids_of(heroes()), ", "));
  }
  deck.hero = hero->id;
  return {};
}

Result<void> add_listed(Deck& deck, std::string_view line) {
  if (const std::size_t colon = line.find(':'); colon != line.npos && folded(line.substr(0, colon)) == "hero")
    return set_listed_hero(deck, trimmed(line.substr(colon + 1)));
  if (const Card* card = find_card(line)) {
    deck.cards.push_back(*card);
    return {};
  }
  const std::string guess = files::suggestion(line, ids_of(built_in_cards()));
  return fail(ErrorCode::invalid, "There is no card with the id {}.{}", files::quoted(line),
              guess.empty() ? tr(" Write one id of `cards --all` on each line.") : guess);
}

}  // namespace

Result<Deck> read_deck_list(std::string_view bytes, std::string_view file_name) {
  if (constexpr std::string_view mark = "\uFEFF"; bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
  Deck deck{.name = std::string(file_name)};
  files::Faults faults;
  if (bytes.find('\0') != std::string_view::npos) {
    faults.add(0, tr("The file is not plain text. Save it as UTF-8."));
    bytes = {};
  }
  for (int number = 1; !bytes.empty(); ++number) {
    const std::string_view line = take_list_line(bytes);
    if (line.empty()) continue;
    if (const Result<void> added = add_listed(deck, line); !added) faults.add(number, added.error().message);
  }
  MT_TRY(faults.verdict(file_name));
  return deck;
}

}  // namespace mythtrail::cards
