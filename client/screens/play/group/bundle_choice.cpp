#include "client/screens/play/group/bundle_choice.h"

#include "client/screens/common/list_row.h"
#include "client/ui/dialog.h"
#include "game/device/session/bundle_choices.h"

namespace mythtrail::screens {
namespace {

using BundleOption = BundleChooser::Option;

std::string size_in_words(std::uint64_t bytes) {
  constexpr std::uint64_t kilo = 1000;
  constexpr std::uint64_t mega = kilo * kilo;
  return bytes < mega ? tr("{} kB", bytes / kilo + 1) : tr("{} MB", (bytes + mega / 2) / mega);
}

std::vector<BundleOption> bundle_options(const std::vector<device::Group>& groups,
                                         const device::PlayerId& player) {
  if (groups.empty()) return {};
  std::vector<BundleOption> options{
      {"bundle-work", {.only_work = true}, Symbol::star, tr("Only new work"), tr("To hand in to a leader")}};
  int number = 0;
  for (const device::Group& group : groups) {
    ++number;
    if (groups.size() > 1 && group.owner != player) {
      options.push_back({fmt::format("bundle-work-{}", number),
                         {.group = group.id, .only_work = true},
                         Symbol::star,
                         tr("Only new work in \"{}\"", group.charter.name),
                         tr("To hand in to a leader")});
    }
    options.push_back({fmt::format("bundle-group-{}", number),
                       {.group = group.id},
                       Symbol::group,
                       tr("The whole group \"{}\"", group.charter.name),
                       tr("To join it or get its quests")});
  }
  options.push_back(
      {"bundle-everything", {}, Symbol::usb, tr("Everything"), tr("All groups and your own things")});
  return options;
}

class BundleChoiceDialog final : public ui::Screen {
 public:
  using OnPick = std::function<void(const device::BundleChoice&)>;

  BundleChoiceDialog(ui::Stage& stage, std::vector<BundleOption> options, device::BundleChoice chosen,
                     OnPick on_pick)
      : stage_(stage), options_(std::move(options)), chosen_(chosen), on_pick_(std::move(on_pick)) {}

  [[nodiscard]] std::string id() const override { return "bundle-choice"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const ui::DialogPage page{
        tr("What a bundle holds"),
        {{{.id = "no", .label = tr("Cancel"), .tone = Tone::navy}, [this] { stage_.pop(); }}}};
    ui::dialog_page(frame, page, scroll_, [&](Rect& column) {
      for (const BundleOption& option : options_) draw_option(frame, column, option);
    });
  }

 private:
  void draw_option(ui::Frame& frame, Rect& column, const BundleOption& option) {
    const bool is_chosen = option.choice == chosen_;
    const auto emblem = [&](Rect square) {
      ui::emblem(frame, square, is_chosen ? Symbol::check : option.symbol,
                 is_chosen ? theme::green : theme::blue);
    };
    const auto pick = [this, choice = option.choice] {
      on_pick_(choice);
      stage_.pop();
    };
    list_row(
        frame, column,
        {.id = option.id, .on_tap = pick, .picture = emblem, .name = option.name, .aside = option.purpose});
  }

  ui::Stage& stage_;
  std::vector<BundleOption> options_;
  device::BundleChoice chosen_;
  OnPick on_pick_;
  ui::Scroll scroll_;
};

}  // namespace

Result<> BundleChooser::refresh() {
  MT_ASSIGN(const std::vector<device::Group> groups, device::Groups(app_.device).list());
  MT_ASSIGN(usual_, device::BundleChoices(app_.device).usual());
  options_ = bundle_options(groups, app_.device.player());
  if (picked_ && std::ranges::count(options_, *picked_, &Option::choice) == 0) picked_.reset();
  return {};
}

void BundleChooser::draw(ui::Frame& frame, Rect& column) {
  const auto option = std::ranges::find(options_, choice(), &Option::choice);
  if (option == options_.end()) return;
  list_row(frame, column,
           {.name = tr("What a bundle holds"),
            .aside = option->name,
            .buttons = {{{.id = "bundle-contents", .label = tr("Change"), .tone = Tone::navy},
                         [this] { app_.stage.check(ask()); }}},
            .on_navy = true});
}

Result<> BundleChooser::ask() {
  std::vector<Option> options = options_;
  for (Option& option : options) {
    MT_ASSIGN(const std::uint64_t bytes, device::BundleChoices(app_.device).bytes(option.choice));
    option.purpose = (bytes == 0 ? tr("Nothing new") : size_in_words(bytes)) + " · " + option.purpose;
  }
  app_.stage.push(std::make_unique<BundleChoiceDialog>(
      app_.stage, std::move(options), choice(), [this](const device::BundleChoice& it) { picked_ = it; }));
  return {};
}

}  // namespace mythtrail::screens
