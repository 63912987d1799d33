// mythtrail-card-sheets FOLDER: paints every built-in card at a phone's sizes, in every language, and lists
// those whose rules take more than the usual lines.
#include <fmt/format.h>

#include <span>

#include "client/paint/art.h"
#include "client/paint/cards/card.h"
#include "game/posix/disk/files.h"
#include "game/posix/installation/installed_assets.h"
#include "game/posix/languages/languages.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/wording.h"

namespace mythtrail {
namespace {

constexpr std::size_t cards_across = 10;
constexpr std::size_t cards_on_a_sheet = 5 * cards_across;

Result<> write_sheet(std::span<const cards::Card> shown, double width, const std::filesystem::path& file) {
  const paint::Size cell{width + 20, width * paint::card_aspect + 16};
  const int across = cards_across;
  const int rows = (static_cast<int>(shown.size()) + across - 1) / across;
  const paint::Rect whole{0, 0, cell.w * across, cell.h * rows};
  const paint::Image sheet(static_cast<int>(whole.w), static_cast<int>(whole.h));
  paint::Canvas canvas(sheet);
  canvas.fill(paint::Path::rectangle(whole), paint::theme::navy);
  for (int index = 0; const cards::Card& card : shown) {
    const paint::Point centre = whole.row(index / across, rows).column(index % across, across).centre();
    paint::small_card_face(
        canvas, paint::Rect::around(centre, paint::card_size(width)), card,
        [&](paint::Canvas& on, paint::Rect area) { paint::draw_art(on, card.picture, area); });
    ++index;
  }
  return posix::write_file(file, paint::encode_for(file.string(), sheet));
}

Result<> write_sheets(const std::filesystem::path& folder) {
  paint::use_art(std::make_shared<posix::InstalledAssets>());
  std::vector<cards::Card> all = cards::built_in_cards();
  for (const cards::Hero& hero : cards::heroes()) all.push_back(hero.power);
  for (const ports::Language& language : posix::languages()) {
    MT_TRY(posix::set_language(language.code));
    MT_TRY(write_sheet(all, paint::least_width_with_name, folder / (language.code + "-small.png")));
    for (std::size_t first = 0; first < all.size(); first += cards_on_a_sheet) {
      MT_TRY(write_sheet(std::span(all).subspan(first, std::min(cards_on_a_sheet, all.size() - first)),
                         paint::least_width_with_rules,
                         folder / fmt::format("{}-{}.png", language.code, first / cards_on_a_sheet + 1)));
    }
    for (const cards::Card& card : all) {
      if (const int lines = paint::small_rules_lines(card); lines > paint::usual_rules_lines) {
        fmt::print("{}: {} has {} lines: {}\n", language.code, card.id, lines,
                   cards::rules_text(card, cards::Rules::standard));
      }
    }
  }
  return {};
}

}  // namespace
}  // namespace mythtrail

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: mythtrail-card-sheets FOLDER\n");
    return 2;
  }
  const mythtrail::Result<> written = mythtrail::write_sheets(argv[1]);
  if (!written) fmt::print(stderr, "{}\n", written.error().message);
  return written ? 0 : 1;
}
