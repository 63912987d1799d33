// The shapes that pages share, in either size class. See docs/layouts.md.
#pragma once

#include <vector>

#include "client/screens/common/look.h"
#include "client/ui/layout.h"

namespace mythtrail::screens {

// Fills the area that it is given.
using AreaContent = std::function<void(Rect area)>;

// A piece of the caller's own in a row.
struct Slot {
  double width = 0;
  AreaContent draw;
};

struct PageLook {
  std::string title;
  std::string_view landscape;    // The backdrop. With none, the caller has drawn its own.
  paint::Size most{1220, 1180};  // The room is no larger.
  // At the right of the title bar. On an upright phone, a tool that has a symbol shows only that.
  ui::Buttons tools;
  Slot corner;         // Left of the tools: a purse, say.
  ui::Action on_back;  // With none, Back closes the screen.
};

// The backdrop and the title bar. Returns the room below them.
Rect open_page(App& app, ui::Frame& frame, const PageLook& page);

// A parchment or navy panel. Returns the room on it.
Rect sheet(ui::Frame& frame, Rect area, paint::Panel kind = paint::Panel::parchment);

struct Tab {
  std::string id;
  std::string label;
  Symbol symbol = Symbol::none;  // Left off where room is short.
};

// Cuts a row of tabs off the top of `room`. A tap sets `chosen`, which the screen keeps.
void tabs(ui::Frame& frame, Rect& room, const std::vector<Tab>& all, std::size_t& chosen);

// How two panes share a room: side by side or, upright, the first above the second.
struct Split {
  // Of the first pane on a tablet: its width beside the other, and its height above it. Below 0, of the
  // second. With 0, each has half.
  double width = 0;
  double height = 0;
  double gap = 24;           // On a tablet.
  double phone_share = 0.5;  // Of the first pane on a phone.
};

struct Panes {
  Rect first;
  Rect second;
};

Panes split(const ui::Frame& frame, Rect room, const Split& how);

struct Pane {
  Tab tab;
  AreaContent draw;
};

// As split(), but an upright phone shows one pane at a time, under tabs.
void tabbed_panes(ui::Frame& frame, Rect room, const Split& how, std::size_t& chosen, const Pane& first,
                  const Pane& second);

}  // namespace mythtrail::screens
