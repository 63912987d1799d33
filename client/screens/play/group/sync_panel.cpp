#include "client/screens/play/group/sync_panel.h"

#include <fmt/format.h>

#include "base/text.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/dialogs/save_dialog.h"
#include "client/screens/play/group/errand_dialog.h"
#include "client/screens/play/group/screens.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

void mood_emblem(ui::Frame& frame, Rect area, device::SyncMood mood) {
  // In the order of SyncMood.
  constexpr std::array looks{std::pair{Symbol::moon, theme::grey}, std::pair{Symbol::wifi, theme::blue},
                             std::pair{Symbol::refresh, theme::blue}, std::pair{Symbol::check, theme::green},
                             std::pair{Symbol::warning, theme::red}};
  const auto [symbol, color] = looks.at(static_cast<std::size_t>(mood));
  ui::emblem(frame, area, symbol, color);
}

}  // namespace

void sync_chip(App& app, ui::Frame& frame, Rect area, std::function<void()> on_tap, PeerNames names) {
  const device::SyncState state = app.session.sync_state();
  ui::button(frame, area, {.id = "sync", .tone = Tone::navy}, std::move(on_tap));
  area.cut_bottom(3);
  mood_emblem(frame, area.cut_left(area.h, 4).inset(6), state.mood);
  area.cut_right(12);
  const bool only_counts = names == PeerNames::hidden && !state.peers.empty();
  frame.text(only_counts ? tr_n("{} device connected", "{} devices connected", std::ssize(state.peers))
                         : state.headline,
             area.inset(0, 8), look::sized(look::light, 19));
}

Result<> SyncPanel::refresh() {
  MT_ASSIGN(relays_, device::Relays(app_.device).list());
  return {};
}

void SyncPanel::draw(ui::Frame& frame, Rect area) {
  const device::SyncState state = app_.session.sync_state();
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(28, 24);
  Rect head = area.cut_top(68, 12);
  mood_emblem(frame, head.cut_left(68, 18).inset(2), state.mood);
  frame.text(state.headline, head, look::gold_heading);

  const Rect nearby = area.cut_top(68, 4);
  ui::panel(frame, nearby, paint::Panel::well);
  ui::toggle(frame, nearby.inset(18, 0), "nearby", tr("Nearby: find others on this Wi-Fi"), state.nearby,
             theme::parchment, [this, on = !state.nearby] { app_.session.set_nearby(on); });

  const Rect ways = area.cut_bottom(120, 10);
  ui::scrolling(frame, area, "sync-details", scroll_,
                [&](Rect& column) { draw_details(frame, column, state); });
  const auto way = [&](int index, std::string id, std::string label, Symbol symbol,
                       void (SyncPanel::*start)()) {
    ui::button(frame, ways.row(index / 2, 2, 12).column(index % 2, 2, 14),
               {std::move(id), std::move(label), symbol, Tone::navy}, [this, start] { (this->*start)(); });
  };
  way(0, "sync-address", tr("Sync by address"), Symbol::link, &SyncPanel::ask_for_address);
  way(1, "add-relay", tr("Add a relay"), Symbol::cloud, &SyncPanel::ask_for_relay);
  way(2, "save-bundle", tr("Save a bundle"), Symbol::download, &SyncPanel::save_bundle);
  way(3, "load-bundle", tr("Load a bundle"), Symbol::upload, &SyncPanel::load_bundle);
}

void SyncPanel::draw_details(ui::Frame& frame, Rect& column, const device::SyncState& state) {
  frame.paragraph(state.advice, column, look::light, 12);
  if (state.mood == device::SyncMood::off && state.advice.empty()) {
    frame.paragraph(tr("You can play everything without a network. Sync when you meet your group, to share "
                       "quests, results and chat."),
                    column, look::light, 12);
  }
  if (state.blob_bytes_to_come > 0)
    frame.paragraph(tr("{} kB of pictures to come.", state.blob_bytes_to_come / 1000 + 1), column,
                    look::light, 12);
  if (!state.addresses.empty()) {
    frame.paragraph(tr("Your address: {}", fmt::join(state.addresses, ", ")), column,
                    look::sized(look::light_aside, 21), 12);
  }
  for (const device::Peer& peer : state.peers) {
    Rect row = column.cut_top(48, 6);
    const Rect face = row.cut_left(48, 12).inset(2);
    peer.relay ? ui::emblem(frame, face, Symbol::cloud, theme::blue)
               : avatar(frame, face, peer.profile.avatar);
    frame.text(peer.up_to_date ? tr("up to date") : tr("not up to date"), row.cut_right(130),
               look::light_aside);
    frame.text(peer.profile.name, row, look::light);
  }
  int number = 0;
  for (const sync::KnownRelay& relay : relays_) {
    Rect row = column.cut_top(48, 6);
    ui::button(frame, row.cut_right(48, 10).inset(2),
               {.id = fmt::format("remove-relay-{}", ++number), .symbol = Symbol::trash, .tone = Tone::navy},
               [this, address = relay.address] {
                 ui::ask(app_.stage,
                         {tr("Remove this relay?"), tr("This device stops syncing with {}.", address),
                          tr("Remove"), Tone::red},
                         [this, address] { app_.stage.check(device::Relays(app_.device).remove(address)); });
               });
    frame.text(tr("Relay: {}", relay.address), row, look::sized(look::light_aside, 21));
  }
}

void SyncPanel::ask_for_address() {
  ui::prompt(app_.stage,
             {tr("Sync by address"),
              tr("Type the address that the other device shows while its Nearby is on."), tr("Sync")},
             last_address_, [this](const std::string& address) -> Result<> {
               last_address_ = trimmed(address);
               watch_errand(app_, tr("Syncing"), device::Sync{device::ByAddress{last_address_}});
               return {};
             });
}

void SyncPanel::ask_for_relay() {
  const std::string text =
      tr("A relay passes your play on while the others are away, and cannot read it. "
         "Type its address. If it needs a token, add a space and the token.");
  ui::prompt(
      app_.stage, {tr("Add a relay"), text, tr("Add")}, "", [this](const std::string& typed) -> Result<> {
        const std::string_view words = trimmed(typed);
        const std::string_view address = words.substr(0, words.find(' '));
        watch_errand(
            app_, tr("Adding the relay"),
            device::AddRelay{std::string(address), std::string(trimmed(words.substr(address.size())))});
        return {};
      });
}

void SyncPanel::save_bundle() {
  choose_destination(app_, {tr("Save a bundle"), "mythtrail", ".bundle"},
                     [this](const ports::Path& file) {
                       watch_errand(app_, tr("Saving"), device::ExportBundle{file});
                     });
}

void SyncPanel::load_bundle() {
  choose_file(app_, {tr("Load a bundle"), tr("Load")}, [this](const ports::Path& file) {
    watch_errand(app_, tr("Loading"), device::Sync{device::ByBundle{file}});
  });
}

}  // namespace mythtrail::screens
