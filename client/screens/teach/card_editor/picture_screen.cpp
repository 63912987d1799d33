#include <algorithm>

#include "client/screens/common/look.h"
#include "client/screens/teach/card_editor/parts.h"
#include "game/content/art/manifest.h"

namespace mythtrail::screens {
namespace {

class CardPictureScreen final : public ui::Screen {
 public:
  CardPictureScreen(App& app, bool emblems_first, std::function<void(std::string_view)> on_chosen)
      : app_(app), on_chosen_(std::move(on_chosen)) {
    for (const art::Picture& picture : art::pictures()) {
      if (picture.kind != art::Kind::landscape) pictures_.push_back(&picture);
    }
    std::ranges::stable_partition(pictures_, [&](const art::Picture* picture) {
      return (picture->kind == art::Kind::emblem) == emblems_first;
    });
  }

  [[nodiscard]] std::string id() const override { return "card-pictures"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "hut");
    const Rect room = ui::title_bar(frame, tr("Choose a picture"), [this] { app_.stage.pop(); });
    ui::panel(frame, room, paint::Panel::navy);
    ui::scrolling(frame, room.inset(24, 10), "pictures", scroll_, [&](Rect& column) {
      constexpr double step = 140;
      const int across = static_cast<int>(column.w / step);
      Rect row;
      for (int index = 0; index < std::ssize(pictures_); ++index) {
        if (index % across == 0) row = column.cut_top(step);
        const Rect cell = row.column(index % across, across).middle({122, 122});
        const std::string_view id = pictures_[index]->id;
        avatar(frame, cell, id);
        frame.target({.id = fmt::format("picture-{}", id), .area = cell, .on_tap = [this, id] {
                        app_.stage.pop();
                        on_chosen_(id);
                      }});
      }
    });
  }

 private:
  App& app_;
  std::function<void(std::string_view)> on_chosen_;
  std::vector<const art::Picture*> pictures_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> card_picture_screen(App& app, bool emblems_first,
                                                std::function<void(std::string_view)> on_chosen) {
  return std::make_unique<CardPictureScreen>(app, emblems_first, std::move(on_chosen));
}

}  // namespace mythtrail::screens
