#include <fmt/format.h>

#include "base/text.h"
#include "client/screens/common/empty_note.h"
#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/group/errand_dialog.h"
#include "client/screens/play/group/screens.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class LobbyScreen final : public ui::Screen {
 public:
  LobbyScreen(App& app, std::optional<LobbyPurpose> purpose) : app_(app), purpose_(std::move(purpose)) {}

  [[nodiscard]] std::string id() const override { return "lobby"; }

  void refresh() override {
    sync_ = app_.session.sync_state();
    auto fresh = LobbyModel::load(app_.device, app_.features, sync_.online, *app_.session.duels());
    if (!fresh) return app_.stage.toast(fresh.error().message);
    model_ = std::move(*fresh);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "lake");
    Rect room = ui::title_bar(frame, purpose_ ? purpose_->title : tr("Duels"), [this] { app_.stage.pop(); });
    sync_chip(app_, frame, {room.right() - 290, 19, 280, 46},
              [this] { app_.stage.push(groups_screen(app_)); });
    room = room.inset(10, 0).middle({1220, 1180});
    draw_side(frame, frame.upright() ? room.cut_bottom(480, 28) : room.cut_right(440, 28));

    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(36, 26);
    frame.text(tr("Who is here"), room.cut_top(50, 6), look::heading);
    if (model_.rows.empty()) {
      empty_note(frame, room, Symbol::group,
                 sync_.nearby ? tr("Nobody yet. Ask a friend on this Wi-Fi to switch on Nearby too.")
                              : tr("Nobody yet. Switch on Nearby to find friends on this Wi-Fi."));
    }
    ui::scrolling(frame, room, "rivals", rival_scroll_, [&](Rect& column) {
      int number = 0;
      for (const LobbyModel::Row& row : model_.rows) draw_row(frame, column.cut_top(92, 10), row, ++number);
    });
  }

 private:
  void draw_row(ui::Frame& frame, Rect area, const LobbyModel::Row& row, int number) {
    ui::panel(frame, area, paint::Panel::paper);
    area = area.inset(14, 10);
    const Rect face = area.cut_left(area.h, 16);
    avatar(frame, face, row.rival.player.profile.avatar);
    ui::emblem(frame, Rect::around(face.at(0.9, 0.85), 28), row.online ? Symbol::wifi : Symbol::moon,
               row.online ? theme::green : theme::grey);
    const auto offer = [&](std::string_view id, std::string label, Symbol symbol, Tone tone,
                           ui::Action action) {
      ui::button(frame, area.cut_right(180, 10).middle({180, 58}),
                 {fmt::format("{}-{}", id, number), std::move(label), symbol, tone}, std::move(action));
    };
    if (row.duel) {
      offer("resume", tr("Go on"), Symbol::play, Tone::green, [this, duel = row.duel] { go_on(duel); });
    } else if (row.sitting) {
      offer("give-up", tr("Give up"), Symbol::flag, Tone::navy,
            [this, id = *row.sitting] { ask_to_stand_up(id); });
    } else if (row.invitation) {
      offer("answer", tr("Answer"), Symbol::chat, Tone::green,
            [this, invitation = *row.invitation] { app_.stage.push(invitation_dialog(app_, invitation)); });
    } else if (purpose_) {
      offer("invite", tr("Invite"), Symbol::send, Tone::gold,
            [invite = purpose_->invite, rival = row.rival] { invite(rival); });
    } else {
      offer("invite", tr("Duel!"), Symbol::swords, Tone::gold,
            [this, rival = row.rival] { app_.stage.push(invite_screen(app_, rival)); });
    }
    frame.text(row.note, area.cut_bottom(30), look::aside);
    frame.text(row.rival.player.profile.name, area, look::sized(look::heading, 28));
  }

  void draw_side(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(26, 24);
    const Rect nearby = area.cut_top(64, 10);
    ui::panel(frame, nearby, paint::Panel::well);
    ui::toggle(frame, nearby.inset(18, 0), "nearby", tr("Nearby: find friends"), sync_.nearby,
               theme::parchment, [this] { app_.session.set_nearby(!sync_.nearby); });
    if (!sync_.addresses.empty()) {
      frame.paragraph(tr("Your address: {}", fmt::join(sync_.addresses, ", ")), area,
                      look::centred(look::sized(look::light_aside, 21)), 10);
    }
    ui::button(frame, area.cut_top(56, 12), {"by-address", tr("Find by address"), Symbol::link, Tone::navy},
               [this] { ask_for_address(); });
    if (purpose_) {
      area.cut_top(8);
      return frame.paragraph(tr("Members of your groups also show here when you both have the same relay."),
                             area, look::light);
    }
    ui::button(frame, area.cut_top(56, 18),
               {"one-device", tr("Two on this device"), Symbol::group, Tone::navy},
               [this] { app_.stage.push(shared_setup_screen(app_)); });

    frame.text(tr("Ladders"), area.cut_top(44, 4), look::gold_heading);
    if (model_.groups.empty())
      frame.paragraph(tr("Join a group, and your wins climb its ladder."), area, look::light);
    ui::scrolling(frame, area, "ladders", ladder_scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::Group& group : model_.groups) {
        ui::button(frame, column.cut_top(56, 10),
                   {fmt::format("ladder-{}", ++number), group.charter.name, Symbol::trophy, Tone::paper},
                   [this, id = group.id] { app_.stage.push(ladder_screen(app_, id)); });
      }
    });
  }

  void go_on(const std::shared_ptr<const device::LiveDuel>& duel) {
    if (duel->fight) return app_.stage.push(duel_screen(app_, duel));
    ui::ask(app_.stage,
            {tr("No cards yet"),
             tr("They are dealt when {} is back. You can wait, or give up.", duel->profile.name),
             tr("Give up"), Tone::red},
            [this, duel] {
              app_.session.request(device::PlayMove{duel->id, fight::Move::give_up(duel->seat)});
            });
  }

  void ask_to_stand_up(const device::DuelId& sitting) {
    ui::ask(app_.stage,
            {tr("Give up the game?"), tr("If you wait, it goes on by itself when you are both online."),
             tr("Give up"), Tone::red},
            [this, sitting] { app_.session.request(device::StandUp{sitting}); });
  }

  void ask_for_address() {
    ui::prompt(app_.stage,
               {tr("Find by address"), tr("Type the address that your friend sees while their Nearby is on."),
                tr("Find")},
               last_address_, [this](const std::string& address) -> Result<> {
                 last_address_ = trimmed(address);
                 watch_errand(
                     app_, tr("Looking"), device::Sync{device::ByAddress{last_address_}},
                     [this](const device::Report&) { app_.stage.toast(tr("That address answered.")); });
                 return {};
               });
  }

  App& app_;
  std::optional<LobbyPurpose> purpose_;
  device::SyncState sync_;
  LobbyModel model_;
  std::string last_address_;
  ui::Scroll rival_scroll_;
  ui::Scroll ladder_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> lobby_screen(App& app) {
  return std::make_unique<LobbyScreen>(app, std::nullopt);
}

std::unique_ptr<ui::Screen> sitting_lobby_screen(App& app, LobbyPurpose purpose) {
  return std::make_unique<LobbyScreen>(app, std::move(purpose));
}

}  // namespace mythtrail::screens
