#include "game/rules/cards/card.h"

#include <algorithm>

#include "base/text.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"

namespace mythtrail::cards {
namespace {

Result<void> check_text(std::string_view what, std::string_view text, std::size_t max_length) {
  const auto begins_a_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  const std::size_t length = std::count_if(text.begin(), text.end(), begins_a_character);
  if (length > max_length) {
    return fail(ErrorCode::invalid, "A card's {} has at most {} characters, and this one has {}. Shorten it.",
                what, max_length, length);
  }
  if (printable(text) != text) {
    return fail(ErrorCode::invalid, "The card's {} holds control characters or broken text. Type it again.",
                what);
  }
  return {};
}

Result<void> check_label(std::string_view what, std::string_view text, std::size_t max_length) {
  if (trimmed(text).empty() || text.find_first_of("\n\t") != std::string_view::npos) {
    return fail(ErrorCode::invalid, "A card's {} is one line of text. Write one.", what);
  }
  return check_text(what, text, max_length);
}

}  // namespace

Result<void> check(const Card& card) {
  MT_TRY(check_label("id", card.id, max_id_length));
  MT_TRY(check_label("name", card.name, max_name_length));
  MT_TRY(check_text("picture", card.picture, max_picture_length));
  MT_TRY(check_text("story", card.story, max_story_length));
  MT_TRY(std::visit([](const auto& kind) { return price(kind); }, card.kind));
  if (!card.design) return {};
  MT_TRY(price(*card.design));
  if (card.design->is_monster != (card.monster() != nullptr))
    return fail(ErrorCode::invalid, "This card is both a monster and a spell. Ask its author for it again.");
  return {};
}

}  // namespace mythtrail::cards
