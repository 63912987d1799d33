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
    Rect room = ui::dialog_box(frame, {620, 566}, tr("The best hand first"));
    ui::button(frame, room.cut_bottom(52, 8).middle({220, 52}), {"ok", tr("OK")},
               [this] { app_.stage.pop(); });
    auto kind = static_cast<int>(geogame::HandKind::straight_flush);
    const std::array notes{
        tr("The highest card counts"), tr("Two of one rank"),  tr("Two and two"),
        tr("Three of one rank"),       tr("Five in a row"),    tr("Five of one suit"),
        tr("Three and two"),           tr("Four of one rank"), tr("In a row, of one suit")};
    for (std::string_view hand : example_hands) {
      Rect row = room.cut_top(52, 4);
      frame.text(hand_name(static_cast<geogame::HandKind>(kind)), row.cut_left(180), look::name);
      frame.text(notes.at(kind--), row.cut_left(226), look::aside);
      for (; !hand.empty(); hand.remove_prefix(2)) {
        const auto rank = static_cast<int>(std::string_view("23456789TJQKA").find(hand[0]));
        const auto suit = static_cast<geogame::Suit>(std::string_view("cdhs").find(hand[1]));
        draw_playing_card(frame, row.cut_left(38, 5), geogame::card_of(rank, suit));
      }
    }
  }

 private:
  App& app_;
};

}  // namespace

std::unique_ptr<ui::Screen> poker_hands_dialog(App& app) {
  return std::make_unique<HandsDialog>(app);
}

}  // namespace mythtrail::screens
