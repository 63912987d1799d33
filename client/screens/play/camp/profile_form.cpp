#include "client/screens/play/camp/profile_form.h"

#include "game/content/art/manifest.h"

namespace mythtrail::screens {

ProfileForm::ProfileForm(const device::Profile& initial)
    : avatar_(initial.avatar.empty() ? art::avatars().front() : initial.avatar) {
  nickname_.set_text(initial.name);
}

void ProfileForm::draw(ui::Frame& frame, Rect area, ui::Action on_enter) {
  constexpr int columns = 6;
  const int rows = (static_cast<int>(art::avatars().size()) + columns - 1) / columns;
  const Rect grid = area.cut_top(204, 16);
  int index = 0;
  for (const std::string_view id : art::avatars()) {
    const Rect cell = grid.row(index / columns, rows).column(index % columns, columns).middle({88, 88});
    const bool chosen = id == avatar_;
    avatar(frame, cell, id, {.scale = chosen ? 1.14 : 0.96, .detail = 2});
    if (chosen) ui::emblem(frame, Rect::around(cell.at(0.92, 0.88), 34), Symbol::check, theme::green);
    frame.target({.id = fmt::format("avatar-{}", id), .area = cell, .on_tap = [this, id] { avatar_ = id; }});
    ++index;
  }
  nickname_.draw(frame, area.cut_top(60, 4).middle({460, 60}),
                 {.id = "nickname",
                  .placeholder = tr("Type a nickname"),
                  .on_enter = std::move(on_enter),
                  .on_change = [this] { fault.clear(); }});
  frame.text(fault.empty() ? tr("Make one up. Keep your real name to yourself.") : fault, area,
             look::centred(fault.empty() ? look::aside : look::fault));
}

}  // namespace mythtrail::screens
