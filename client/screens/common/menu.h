// Pictures that lead to other screens.
#pragma once

#include <memory>
#include <vector>

#include "client/screens/common/look.h"

namespace mythtrail::screens {

struct MenuItem {
  std::string id;
  std::string label;
  std::string_view picture;  // From the art pack.
  Symbol symbol = Symbol::none;
  std::function<std::unique_ptr<ui::Screen>(App&)> screen;
  std::string blurb;  // One short sentence on what lies behind it.
};

void draw_menu_item(App& app, ui::Frame& frame, Rect area, const MenuItem& item);

struct Menu {
  std::string id;
  std::string title;
  std::string_view landscape;
  std::vector<MenuItem> items;
  bool tablet_only = false;  // See ui::Screen.
};

// Every item with its blurb.
std::unique_ptr<ui::Screen> menu_screen(App& app, Menu menu);

}  // namespace mythtrail::screens
