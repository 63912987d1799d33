#include "client/screens/side/geogame/pieces.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

// Each card is a rank and a suit. What does not count towards the hand is left out.
constexpr std::array<std::string_view, 9> example_hands{
    "9h8h7h6h5h", "QcQdQhQs", "8c8d8sKhKs", "AdJd8d5d2d", "Tc9d8s7h6c", "7c7h7s", "JdJs4c4h", "ThTs", "As"};

class HandsDialog final : public ui::Screen {
 public:
  explicit HandsDialog(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "poker-hands"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const ui::DialogPage page{.title = tr("The best hand first"),
                              .actions = {{{"ok", tr("OK")}, [this] { app_.stage.pop(); }}},
                              .width = frame.pick(620, 400)};
    ui::dialog_page(frame, page, scroll_, [&](Rect& column) { draw_hands(frame, column); });
  }

 private:
  static void draw_hands(ui::Frame& frame, Rect& column) {
    auto kind = static_cast<int>(geogame::HandKind::straight_flush);
    const std::array notes{
        tr("The highest card counts"), tr("Two of one rank"),  tr("Two and two"),
        tr("Three of one rank"),       tr("Five in a row"),    tr("Five of one suit"),
        tr("Three and two"),           tr("Four of one rank"), tr("In a row, of one suit")};
    for (std::string_view hand : example_hands) {
      Rect words = column.cut_top(frame.pick(52, 40), frame.pick(4, 8));
      const double card_width = frame.pick(38, 26);
      const double gap = frame.pick(5, 2);
      Rect cards = words.cut_right(5 * card_width + 4 * gap, 4);
      frame.text(hand_name(static_cast<geogame::HandKind>(kind)),
                 frame.compact() ? words.cut_top(22) : words.cut_left(180), look::name);
      frame.text(notes.at(kind--), words, look::aside);
      for (; !hand.empty(); hand.remove_prefix(2)) {
        const auto rank = static_cast<int>(std::string_view("23456789TJQKA").find(hand[0]));
        const auto suit = static_cast<geogame::Suit>(std::string_view("cdhs").find(hand[1]));
        draw_playing_card(frame, cards.cut_left(card_width, gap), geogame::card_of(rank, suit));
      }
    }
  }

  App& app_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> poker_hands_dialog(App& app) {
  return std::make_unique<HandsDialog>(app);
}

}  // namespace mythtrail::screens
