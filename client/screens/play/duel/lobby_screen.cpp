#include <fmt/format.h>

#include "base/text.h"
#include "client/screens/common/empty_note.h"
#include "client/screens/common/list_row.h"
#include "client/screens/common/well_switch.h"
#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/group/errand_dialog.h"
#include "client/screens/play/group/phone_links.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/group/sync_panel.h"
#include "client/screens/play/people/marked_avatar.h"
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
    const Rect room =
        open_page(app_, frame,
                  {.title = purpose_ ? purpose_->title : tr("Duels"),
                   .landscape = "lake",
                   .corner = sync_corner(app_, frame, [this] { app_.stage.push(groups_screen(app_)); })});
    tabbed_panes(
        frame, room, {.width = -440, .height = -480, .gap = 28, .phone_share = 0.56}, tab_,
        {{"tab-rivals", tr("Who is here"), Symbol::group}, [&](Rect area) { draw_rivals(frame, area); }},
        {{"tab-more", tr("More"), Symbol::list}, [&](Rect area) { draw_side(frame, area); }});
  }

 private:
  void draw_rivals(ui::Frame& frame, Rect area) {
    // Under tabs, the switch stays with the list that it fills.
    if (frame.narrow() && on_phone_) {
      ui::button_foot(frame, area, link_buttons(app_), 8);
    } else if (frame.narrow()) {
      const Rect foot = area.cut_bottom(60, 8);
      ui::panel(frame, foot, paint::Panel::navy);
      ui::toggle(frame, foot.inset(18, 4), "nearby", tr("Nearby: find friends"), sync_.nearby,
                 theme::parchment, [this] { switch_nearby(); });
    }
    area = sheet(frame, area);
    if (!frame.narrow()) frame.text(tr("Who is here"), area.cut_top(frame.pick(54, 28)), look::heading);
    if (model_.rows.empty()) {
      empty_note(frame, area, Symbol::group,
                 on_phone_      ? tr("Nobody yet. Scan the code on a computer, or link to another phone.")
                 : sync_.nearby ? tr("Nobody yet. Ask a friend on this Wi-Fi to switch on Nearby too.")
                                : tr("Nobody yet. Switch on Nearby to find friends on this Wi-Fi."));
    }
    ui::scrolling(frame, area, "rivals", rival_scroll_, [&](Rect& column) {
      int number = 0;
      for (const LobbyModel::Row& row : model_.rows) draw_row(frame, column, row, ++number);
    });
  }

  void draw_row(ui::Frame& frame, Rect& column, const LobbyModel::Row& row, int number) {
    const device::Profile& profile = row.rival.player.profile;
    ui::ButtonAction offer = offer_for(row);
    offer.look.id += fmt::format("-{}", number);
    if (frame.compact()) offer.look.symbol = Symbol::none;
    const auto face = [&](Rect square) {
      marked_avatar(frame, square, profile.avatar, row.online ? Symbol::wifi : Symbol::moon,
                    row.online ? theme::green : theme::grey);
    };
    list_row(frame, column, {.picture = face, .name = profile.name, .aside = row.note, .buttons = {offer}});
  }

  ui::ButtonAction offer_for(const LobbyModel::Row& row) {
    if (row.duel)
      return {{"resume", tr("Go on"), Symbol::play, Tone::green}, [this, duel = row.duel] { go_on(duel); }};
    if (row.sitting) {
      return {{"give-up", tr("Give up"), Symbol::flag, Tone::navy},
              [this, id = *row.sitting] { ask_to_stand_up(id); }};
    }
    if (row.invitation) {
      return {{"answer", tr("Answer"), Symbol::chat, Tone::green},
              [this, invitation = *row.invitation] { app_.stage.push(invitation_dialog(app_, invitation)); }};
    }
    if (purpose_) {
      return {{"invite", tr("Invite"), Symbol::send},
              [invite = purpose_->invite, rival = row.rival] { invite(rival); }};
    }
    return {{"invite", tr("Duel!"), Symbol::swords},
            [this, rival = row.rival] { app_.stage.push(invite_screen(app_, rival)); }};
  }

  void draw_side(ui::Frame& frame, Rect area) {
    area = sheet(frame, area, paint::Panel::navy).inset(0, -ui::Scroll::rim / 2);
    ui::scrolling(frame, area, "ladders", side_scroll_, [&](Rect& column) {
      const double gap = frame.pick(12, 8);
      const auto next_row = [&] { return column.cut_top(frame.pick(56, 48), gap); };
      if (!on_phone_) draw_nearby(frame, column, gap);
      if (on_phone_ && !frame.narrow()) ui::button_row(frame, column, link_buttons(app_), gap);
      if (purpose_) {
        return frame.paragraph(tr("Members of your groups also show here when you both have the same relay."),
                               column, look::light);
      }
      ui::button(frame, next_row(), {"one-device", tr("Two on this device"), Symbol::group, Tone::navy},
                 [this] { app_.stage.push(shared_setup_screen(app_)); });

      frame.text(tr("Ladders"), column.cut_top(frame.pick(56, 36), frame.pick(8, 2)), look::gold_heading);
      if (model_.groups.empty())
        frame.paragraph(tr("Join a group, and your wins climb its ladder."), column, look::light);
      int number = 0;
      for (const device::Group& group : model_.groups) {
        ui::button(frame, next_row(),
                   {fmt::format("ladder-{}", ++number), group.charter.name, Symbol::trophy, Tone::paper},
                   [this, id = group.id] { app_.stage.push(ladder_screen(app_, id)); });
      }
    });
  }

  void draw_nearby(ui::Frame& frame, Rect& column, double gap) {
    if (!frame.narrow()) {
      well_switch(frame, column.cut_top(well_switch_height(frame), gap), "nearby", tr("Nearby: find friends"),
                  sync_.nearby, [this] { switch_nearby(); });
    }
    if (!sync_.addresses.empty()) {
      frame.paragraph(tr("Your address: {}", fmt::join(sync_.addresses, ", ")), column,
                      look::centred(look::sized(look::light_aside, 21)), gap);
    }
    ui::button(frame, column.cut_top(frame.pick(56, 48), gap),
               {"by-address", tr("Find by address"), Symbol::link, Tone::navy},
               [this] { ask_for_address(); });
  }

  void switch_nearby() { app_.session.set_nearby(!sync_.nearby); }

  void go_on(const std::shared_ptr<const device::LiveDuel>& duel) {
    if (duel->draft) return app_.stage.push(draft_screen(app_, duel));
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
               {.title = tr("Find by address"),
                .text = tr("Type the address that your friend sees while their Nearby is on."),
                .yes = tr("Find"),
                .verbatim = true},
               last_address_, [this](const std::string& address) -> Result<> {
                 last_address_ = trimmed(address);
                 watch_errand(app_, tr("Looking"), device::Sync{device::ByAddress{last_address_}},
                              [this](const device::Report&) {
                                tab_ = 0;
                                app_.stage.toast(tr("That address answered."));
                              });
                 return {};
               });
  }

  App& app_;
  bool on_phone_ = links_of(app_) != nullptr;
  std::optional<LobbyPurpose> purpose_;
  device::SyncState sync_;
  LobbyModel model_;
  std::string last_address_;
  std::size_t tab_ = 0;
  ui::Scroll rival_scroll_;
  ui::Scroll side_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> lobby_screen(App& app) {
  return std::make_unique<LobbyScreen>(app, std::nullopt);
}

std::unique_ptr<ui::Screen> sitting_lobby_screen(App& app, LobbyPurpose purpose) {
  return std::make_unique<LobbyScreen>(app, std::move(purpose));
}

}  // namespace mythtrail::screens
