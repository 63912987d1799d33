#include "tools/bench/meta/field_file.h"

#include <fmt/format.h>

#include "game/posix/disk/files.h"
#include "game/rules/cards/deck_list.h"

namespace mythtrail::bench::meta {

Result<std::vector<Finalist>> read_field(const std::filesystem::path& file, cards::Rules rules) {
  constexpr std::size_t most_bytes = 4 << 20;
  MT_ASSIGN(const Bytes text, posix::read_file(file, most_bytes));
  const auto no_field = fail(ErrorCode::invalid, "{} is not what `meta --json` prints.", file.string());
  std::vector<Finalist> field;
  try {
    const cli::Json json = cli::Json::parse(text);
    for (const cli::Json& entry : json.at("decks")) {
      const auto ids = entry.at("cards").get<std::vector<std::string>>();
      const std::string list =
          fmt::format("hero: {}\n{}", entry.at("hero").get<std::string>(), fmt::join(ids, "\n"));
      MT_ASSIGN(const cards::Deck deck, cards::read_deck_list(list, file.string()));
      MT_TRY(cards::check(deck, rules));
      const auto style = entry.at("style").get<std::string>();
      field.push_back({style, style.substr(0, style.find('-')), deck, Entrant::of(deck, rules)});
    }
  } catch (const cli::Json::exception&) {
    return no_field;
  }
  const auto is_the_first = [&](const Finalist& it) { return it.entrant.faces == field[0].entrant.faces; };
  if (std::ranges::all_of(field, is_the_first)) return no_field;
  return field;
}

}  // namespace mythtrail::bench::meta
