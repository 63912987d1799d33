#include "client/screens/play/group/sync_report_dialog.h"

#include "client/screens/play/people/waiting_list.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class SyncReportDialog final : public ui::Screen {
 public:
  SyncReportDialog(App& app, const device::Report& report)
      : app_(app), complete_(report.progress.problems.empty()) {
    if (complete_) sentences_.push_back(report.summary);
    for (const Error& problem : report.progress.problems) sentences_.push_back(problem.message);
    sentences_.insert(sentences_.end(), report.notices.begin(), report.notices.end());
  }

  [[nodiscard]] std::string id() const override { return "sync-report"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    const std::string title = !complete_          ? tr("Not everything was synced")
                              : !waiting_.empty() ? tr("Work is waiting")
                                                  : tr("Synced");
    const ui::DialogPage page{.title = title,
                              .actions = {{{"ok", tr("OK")}, [this] { app_.stage.pop(); }}},
                              .width = 690,
                              .most_height = 470,
                              .scroll_id = "report"};
    ui::dialog_page(frame, page, scroll_, [&](Rect& column) { draw_content(frame, column); });
  }

 private:
  struct WaitingIn {
    device::Group group;
    std::vector<device::WaitingPlayer> players;
  };

  Result<> load() {
    waiting_.clear();
    MT_ASSIGN(const std::vector<device::Group> groups, device::Groups(app_.device).list());
    for (const device::Group& group : groups) {
      MT_ASSIGN(std::vector<device::WaitingPlayer> players, device::Waiting(app_.device).list(group.id));
      if (players.empty()) continue;
      // The slips say the same, and follow what is decided.
      std::erase(sentences_, device::who_is_waiting(group.charter.name, players));
      waiting_.push_back({group, std::move(players)});
    }
    return {};
  }

  void draw_content(ui::Frame& frame, Rect& column) {
    for (const std::string& sentence : sentences_)
      frame.paragraph(sentence, column, look::centred(look::body), 10);
    std::size_t drawn = 0;
    for (const auto& [group, players] : waiting_) {
      frame.paragraph(tr("This work in “{}” counts once the owner admits it:", group.charter.name), column,
                      look::centred(look::name), 12);
      draw_waiting_list(app_, frame, column, group, players, drawn);
      drawn += players.size();
    }
  }

  App& app_;
  bool complete_;
  std::vector<std::string> sentences_;
  std::vector<WaitingIn> waiting_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> sync_report_dialog(App& app, const device::Report& report) {
  return std::make_unique<SyncReportDialog>(app, report);
}

}  // namespace mythtrail::screens
