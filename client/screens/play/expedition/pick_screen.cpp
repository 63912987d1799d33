// Taking one of three cards or relics.
#include "client/screens/common/page.h"
#include "client/screens/play/cards/offer_view.h"
#include "client/screens/play/expedition/screens.h"

namespace mythtrail::screens {
namespace {

class ExpeditionPickScreen final : public ui::Screen {
 public:
  ExpeditionPickScreen(App& app, device::SavedExpedition saved)
      : app_(app), saved_(std::move(saved)), offer_(saved_.run.offer()), cards_(app) {}

  [[nodiscard]] std::string id() const override { return "expedition-pick"; }

  void draw(ui::Frame& frame) override {
    const bool relics = std::holds_alternative<const expedition::Relic*>(offer_.front());
    Rect room = open_page(app_, frame,
                          {.title = relics ? tr("Take one relic") : tr("Take one card"),
                           .landscape = "forest",
                           .most = {1040, 900},
                           .tools = {{{"to-pack", tr("Your deck"), Symbol::cards, Tone::navy}, [this] {
                                        app_.stage.push(expedition_pack_screen(app_, saved_.run));
                                      }}}});
    const Rect note = room.cut_top(frame.pick(52, 32), frame.pick(16, 6));
    ui::panel(frame, note, paint::Panel::navy);
    frame.text(relics ? tr("It helps you in every fight.")
                      : tr("Your deck gets {} of it.", expedition::copies_of_a_pick),
               note.inset(8, 2), look::centred(look::light));
    relics ? draw_relics(frame, room) : draw_cards(frame, room);
  }

 private:
  void draw_cards(ui::Frame& frame, Rect room) {
    std::vector<const cards::Card*> offered;
    offered.reserve(offer_.size());
    for (const expedition::Prize& prize : offer_) offered.push_back(std::get<const cards::Card*>(prize));
    draw_offer(frame, room, cards_, offered, [this](std::size_t place) { return taking(place); });
  }

  void draw_relics(ui::Frame& frame, Rect room) {
    const int count = static_cast<int>(offer_.size());
    const double gap = frame.pick(24, 6);
    room = room.middle({room.w, frame.upright() ? frame.pick(780, 600) : 480});
    for (int place = 0; place < count; ++place)
      draw_relic(frame, frame.upright() ? room.row(place, count, gap) : room.column(place, count, gap),
                 place);
  }

  void draw_relic(ui::Frame& frame, Rect area, std::size_t place) {
    const expedition::Relic& relic = *std::get<const expedition::Relic*>(offer_.at(place));
    const std::string name = translated(relic.name);
    ui::panel(frame, area, paint::Panel::paper);
    area = area.inset(frame.pick(20, 8));
    const double side = frame.pick(180, 76, std::min(area.h - 160, 96.0));
    const Rect picture = frame.upright() ? area.cut_left(side, frame.pick(20, 8)) : area.cut_top(side, 6);
    cards_.hero(frame, std::string(relic.picture), picture.middle({side, side}));
    draw_take_button(frame, area.cut_bottom(frame.pick(60, ui::least_target_side), 2), place, name,
                     taking(place));
    paint::TextStyle heading = look::sized(look::heading, frame.pick(30, 26));
    paint::TextStyle words = look::sized(look::body, frame.pick(24, 22));
    words.vertical = paint::Align::start;
    if (frame.compact()) words.leading = 0;
    if (!frame.upright()) heading.align = words.align = paint::Align::centre;
    frame.paragraph(name, area, heading, frame.pick(8, 2));
    frame.text(expedition::rules_line(relic), area, words);
  }

  ui::Action taking(std::size_t place) {
    return [this, pick = expedition::Pick{static_cast<std::uint32_t>(place)}] {
      if (!app_.stage.check(device::Expeditions(app_.device).take(saved_, pick))) return;
      app_.stage.play("page");
      app_.stage.pop();
    };
  }

  App& app_;
  device::SavedExpedition saved_;
  expedition::Offer offer_;
  CardView cards_;
};

}  // namespace

std::unique_ptr<ui::Screen> expedition_pick_screen(App& app, device::SavedExpedition saved) {
  return std::make_unique<ExpeditionPickScreen>(app, std::move(saved));
}

}  // namespace mythtrail::screens
