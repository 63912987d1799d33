#include "base/text.h"
#include "client/screens/common/dialogs/code_dialog.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/look.h"
#include "client/screens/play/group/errand_dialog.h"
#include "client/screens/play/group/screens.h"
#include "client/ui/text_field.h"
#include "game/device/invites/scanned_invite.h"

namespace mythtrail::screens {
namespace {

class JoinScreen final : public ui::Screen {
 public:
  explicit JoinScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "join"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "coast");
    Rect room = ui::title_bar(frame, tr("Join a group"), [this] { app_.stage.pop(); }).middle({740, 580});
    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(50, 38);
    const auto step = [&](int number, const std::string& text) {
      Rect row = room.cut_top(46, 12);
      ui::badge(frame, row.cut_left(46, 14).inset(2), paint::Badge::disc, theme::violet,
                std::to_string(number));
      frame.text(text, row, look::heading);
    };
    step(1, tr("Type or scan the invite code"));
    Rect entry = room.cut_top(60, 28);
    const Rect scan = entry.cut_right(170, 14);
    code_.draw(frame, entry,
               {.id = "invite-code", .placeholder = tr("A leader of the group has it"), .on_enter = [this] {
                  join();
                }});
    ui::button(frame, scan, {"scan-invite", tr("Scan"), Symbol::qr, Tone::navy}, [this] { scan_invite(); });

    step(2, tr("Where is the group?"));
    const Rect ways = room.cut_top(66, 16);
    const auto way = [&](Way which, std::string id, std::string label, Symbol symbol) {
      ui::button(frame, ways.column(static_cast<int>(which), 3, 14),
                 {std::move(id), std::move(label), symbol, way_ == which ? Tone::green : Tone::paper},
                 [this, which] {
                   way_ = which;
                   if (way_ == Way::address) app_.stage.focus("address");
                 });
    };
    way(Way::nearby, "by-nearby", tr("Nearby"), Symbol::wifi);
    way(Way::address, "by-address", tr("Address"), Symbol::link);
    way(Way::bundle, "by-bundle", tr("Bundle"), Symbol::usb);

    const Rect detail = room.cut_top(60);
    if (way_ == Way::address) {
      address_.draw(frame, detail,
                    {.id = "address",
                     .placeholder = tr("The address of a member or a relay"),
                     .on_enter = [this] { join(); }});
    } else {
      frame.text(way_ == Way::nearby ? tr("A member is on the same Wi-Fi, and has Nearby switched on.")
                                     : tr("A member has saved a bundle for you, perhaps on a USB stick."),
                 detail, look::centred(look::body));
    }
    ui::button(frame, room.cut_bottom(70).middle({320, 70}),
               {.id = "start-join",
                .label = way_ == Way::bundle ? tr("Choose the file") : tr("Join"),
                .enabled = ready()},
               [this] { join(); });
  }

 private:
  enum class Way : std::uint8_t { nearby, address, bundle };

  [[nodiscard]] bool ready() const {
    return !trimmed(code_.text()).empty() && (way_ != Way::address || !trimmed(address_.text()).empty());
  }

  // It only fills the form in: a code on a wall must not make the device call anyone unasked.
  void scan_invite() {
    scan_code(app_, {tr("Scan the invite"), tr("Show its QR code to the camera, or choose a picture of it.")},
              [this](const std::string& text) -> Result<ui::Action> {
                MT_ASSIGN(const device::ScannedInvite invite, device::ScannedInvite::parse(text));
                return [this, invite] {
                  code_.set_text(invite.code);
                  if (invite.address.empty()) return;
                  address_.set_text(invite.address);
                  way_ = Way::address;
                };
              });
  }

  void join() {
    if (!ready()) return;
    switch (way_) {
      case Way::nearby:
        return join_by(device::ByNearby());
      case Way::address:
        return join_by(device::ByAddress{std::string(trimmed(address_.text()))});
      case Way::bundle:
        return choose_file(app_, {tr("Choose the bundle"), tr("Join")},
                           [this](const ports::Path& file) { join_by(device::ByBundle{file}); });
    }
  }

  void join_by(const device::Route& route) {
    watch_errand(app_, tr("Joining"), device::Sync{route, code_.text()},
                 [this](const device::Report& report) {
                   // Whoever joins by Nearby wants to stay in touch by it.
                   if (way_ == Way::nearby) app_.session.set_nearby(true);
                   app_.stage.play("arrive");
                   if (report.joined) app_.stage.replace(group_screen(app_, report.joined->id));
                 });
  }

  App& app_;
  ui::TextField code_;
  ui::TextField address_{300};
  Way way_ = Way::nearby;
};

}  // namespace

std::unique_ptr<ui::Screen> join_screen(App& app) {
  return std::make_unique<JoinScreen>(app);
}

}  // namespace mythtrail::screens
