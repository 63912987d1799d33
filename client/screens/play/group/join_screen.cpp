#include "base/text.h"
#include "client/screens/common/dialogs/code_dialog.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/page.h"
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
    const Rect room = open_page(app_, frame,
                                {.title = tr("Join a group"),
                                 .landscape = "coast",
                                 .most = {frame.pick(740, 840), frame.pick(580, 840)}});
    const ui::Button start{.id = "start-join",
                           .label = way_ == Way::bundle ? tr("Choose the file") : tr("Join"),
                           .enabled = ready()};
    ui::scrolling_with_foot(frame, sheet(frame, room), "form", scroll_, {{start, [this] { join(); }}},
                            [&](Rect& column) {
                              Rect beside = frame.low() ? column.cut_left(column.w / 2 - 10, 20) : Rect{};
                              draw_code_step(frame, frame.low() ? beside : column);
                              draw_way_step(frame, column);
                              if (frame.low()) column.y = std::max(column.y, beside.y);
                            });
  }

 private:
  enum class Way : std::uint8_t { nearby, address, bundle };

  static void draw_step(ui::Frame& frame, Rect& column, int number, const std::string& text) {
    const double side = frame.pick(42, 32);
    const double gap = frame.pick(14, 8);
    const paint::TextStyle style = look::sized(look::heading, frame.pick(30, 26));
    Rect row = column.cut_top(std::max(side, frame.text_height(text, style, column.w - side - gap)), gap);
    ui::badge(frame, row.cut_left(side, gap).middle({side, side}), paint::Badge::disc, theme::violet,
              std::to_string(number));
    frame.text(text, row, style);
  }

  void draw_code_step(ui::Frame& frame, Rect& column) {
    draw_step(frame, column, 1, tr("Type or scan the invite code"));
    Rect entry = column.cut_top(ui::button_height(frame), frame.pick(36, 8));
    const Rect scan =
        frame.compact() ? column.cut_top(entry.h, frame.narrow() ? 28 : 0) : entry.cut_right(170, 14);
    code_.draw(frame, entry,
               {.id = "invite-code", .placeholder = tr("A leader of the group has it"), .on_enter = [this] {
                  join();
                }});
    ui::button(frame, scan, {"scan-invite", tr("Scan"), Symbol::qr, Tone::navy}, [this] { scan_invite(); });
  }

  void draw_way_step(ui::Frame& frame, Rect& column) {
    draw_step(frame, column, 2, tr("Where is the group?"));
    const Rect ways = column.cut_top(frame.pick(66, 48), frame.pick(22, 10));
    const auto way = [&](Way which, std::string id, std::string label, Symbol symbol) {
      ui::button(frame, ways.column(static_cast<int>(which), 3, frame.pick(14, 6)),
                 {std::move(id), std::move(label), frame.pick(symbol, Symbol::none),
                  way_ == which ? Tone::green : Tone::paper},
                 [this, which] {
                   way_ = which;
                   if (way_ == Way::address) app_.stage.focus("address");
                 });
    };
    way(Way::nearby, "by-nearby", tr("Nearby"), Symbol::wifi);
    way(Way::address, "by-address", tr("Address"), Symbol::link);
    way(Way::bundle, "by-bundle", tr("Bundle"), Symbol::usb);

    if (way_ == Way::address) {
      return address_.draw(frame, column.cut_top(ui::button_height(frame)),
                           {.id = "address",
                            .placeholder = tr("The address of a member or a relay"),
                            .on_enter = [this] { join(); }});
    }
    frame.paragraph(way_ == Way::nearby ? tr("A member is on the same Wi-Fi, and has Nearby switched on.")
                                        : tr("A member has saved a bundle for you, perhaps on a USB stick."),
                    column, look::centred(look::body));
  }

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
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> join_screen(App& app) {
  return std::make_unique<JoinScreen>(app);
}

}  // namespace mythtrail::screens
