#include "base/out_of_memory.h"
#include "client/screens/editor/parts.h"
#include "client/screens/handout/screens.h"
#include "client/ui/dialog.h"
#include "game/device/groups.h"
#include "game/device/rights.h"

namespace mythtrail::screens::editor {
namespace {

class PublishedDialog final : public ui::Screen {
 public:
  PublishedDialog(App& app, device::Published published, std::string text)
      : app_(app), published_(std::move(published)), text_(std::move(text)) {}

  [[nodiscard]] std::string id() const override { return "published"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room =
        ui::dialog_box(frame, {580, 190}, published_.changed ? tr("Published") : tr("Nothing has changed"));
    const Rect buttons = room.cut_bottom(60, 14);
    frame.text(text_, room, look::centred(look::body));
    ui::button(frame, buttons.column(0, 2, 24),
               {.id = "ok", .label = tr("Go on editing"), .tone = Tone::navy}, [this] { app_.stage.pop(); });
    ui::button(frame, buttons.column(1, 2, 24), {"hand-out", tr("Hand it out"), Symbol::qr},
               [this] { app_.stage.replace(hand_out_screen(app_, published_.ref)); });
  }

 private:
  App& app_;
  device::Published published_;
  std::string text_;
};

bool has_published(Bench& bench, const device::Group& group) {
  const auto versions =
      device::Workshop(bench.app.device).versions({group.id, bench.app.device.player(), bench.quest().id});
  return versions && !versions->empty();
}

void publish_to(Bench& bench, const device::Group& group) {
  const bool is_fix = has_published(bench, group);
  const Result<device::Published> published =
      catching_out_of_memory([&] { return bench.desk.publish(bench.app.device, group.id); });
  if (!bench.app.stage.check(published)) return;
  const std::string& name = group.charter.name;
  const std::string text =
      !published->changed ? tr("{} has this very version already.", name)
      : is_fix ? tr("{} gets the new version with the next sync. Teams that have started finish the "
                    "version that they began, and lose nothing.",
                    name)
               : tr("{} gets the quest with the next sync.", name);
  bench.app.stage.push(std::make_unique<PublishedDialog>(bench.app, *published, text));
}

void publish_to_new_group(Bench& bench) {
  ui::prompt(bench.app.stage,
             {tr("New group"), tr("What is it called? Your class will join it with a code."), tr("Publish")},
             "", [&bench](const std::string& name) -> Result<> {
               MT_ASSIGN(const device::Group group, device::Groups(bench.app.device).create(name));
               publish_to(bench, group);
               return {};
             });
}

}  // namespace

void open_publishing(Bench& bench) {
  if (!is_playable(bench)) return;
  const Result<std::vector<device::Group>> groups = device::Groups(bench.app.device).list();
  if (!bench.app.stage.check(groups)) return;

  std::vector<Slip> options;
  for (const device::Group& group : *groups) {
    const bool is_open = device::may_write(group);
    const bool may = device::is_publisher(group, bench.app.device.player());
    options.push_back({.id = fmt::format("group-{}", options.size() + 1),
                       .symbol = Symbol::group,
                       .label = group.charter.name,
                       .note = !is_open ? tr("It is closed to you")
                               : !may   ? tr("Only its owner may publish")
                               : has_published(bench, group)
                                   ? tr("Replaces the version there. Teams under way keep theirs")
                                   : tr_n("{} member", "{} members", group.members.size()),
                       .color = theme::blue,
                       .enabled = is_open && may});
  }
  options.push_back({"new-group", Symbol::plus, tr("A new group"), "", theme::green});
  if (const std::vector<Problem>& advice = bench.desk.problems(); !advice.empty()) {
    options.push_back({"see-advice", Symbol::bulb,
                       tr_n("First look at {} warning", "First look at {} warnings", advice.size()),
                       advice.front().text, theme::amber});
  }
  choose(bench.app.stage, tr("Publish to…"), options, [&bench, known = *groups](std::size_t picked) {
    if (picked < known.size()) return publish_to(bench, known[picked]);
    if (picked == known.size()) return publish_to_new_group(bench);
    bench.tab = Bench::Tab::check;
    bench.show({});
  });
}

}  // namespace mythtrail::screens::editor
