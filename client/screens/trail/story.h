// The page on which a quest tells its story.
#pragma once

#include <string_view>

#include "client/screens/trail/album.h"

namespace mythtrail::screens {

class Story {
 public:
  Story(App& app, device::QuestRef quest) : app_(app), quest_(std::move(quest)), album_(app) {}

  void refresh() { album_.refresh(); }

  struct Page {
    Rect picture;
    Rect text;
    Rect buttons;
  };
  // A landscape, the title bar, the picture, and a parchment with room for text and a row of buttons.
  Page page(ui::Frame& frame, const std::string& title, const std::string& picture, ui::Action on_back);

  // Shows Markdown at the top of `column`, and cuts off the room that it takes.
  void tell(ui::Frame& frame, Rect& column, std::string_view markdown, const paint::TextStyle& style);
  void tell(ui::Frame& frame, Rect& column, std::string_view markdown) {
    tell(frame, column, markdown, look::reading(app_));
  }

 private:
  App& app_;
  device::QuestRef quest_;
  Album album_;
};

}  // namespace mythtrail::screens
