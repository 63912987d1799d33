#include "client/screens/teach/results/live_report.h"

#include "client/screens/common/dialogs/save_dialog.h"
#include "client/screens/common/look.h"
#include "game/device/settings.h"
#include "game/posix/home.h"
#include "game/posix/spreadsheet.h"

namespace mythtrail::screens {
namespace {

using results::Ranking;

constexpr device::Setting<Ranking> ranking_setting{"ranking", Ranking::shown};

std::string subject_of(const results::Report& report) {
  return report.quests.size() == 1 ? report.group + " - " + report.quests.front().title : report.group;
}

void save_workbook(App& app, results::Report report, Ranking ranking) {
  const SaveQuestion question{tr("Save every table"), subject_of(report), ".xlsx"};
  save_file(app, question, [report = std::move(report), ranking](const std::filesystem::path& file) {
    return posix::write_xlsx(file, workbook_of(report, ranking));
  });
}

void save_table(App& app, results::Report report, results::Table table) {
  constexpr std::array<std::string_view, results::table_names.size()> in_file_names{
      to_tr("runs"),      to_tr("teams"),  to_tr("grid"),   to_tr("stations"),
      to_tr("questions"), to_tr("survey"), to_tr("ranking")};
  static_assert(in_file_names == results::table_names);
  const std::string name = translated(in_file_names.at(static_cast<std::size_t>(table)));
  const SaveQuestion question{tr("Save this table"), fmt::format("{} - {}", subject_of(report), name),
                              ".csv"};
  save_file(app, question,
            [report = std::move(report), table](const std::filesystem::path& file) -> Result<> {
              MT_ASSIGN(const files::Sheet sheet, sheet_of(report, table));
              return posix::write_csv(file, sheet);
            });
}

}  // namespace

void LiveReport::refresh() {
  ranking_ = device::Settings(app_.device).get(ranking_setting).value_or(Ranking::hidden);
  const std::uint64_t revision = app_.device.revision().value_or(0);
  if (loading_.running() || revision_ == revision) return;
  revision_ = revision;
  group_ = device::Groups(app_.device).get(group_.id).value_or(group_);
  loading_ = app_.stage.start(
      [this, home = posix::Home(app_.home.folder), group = group_.id](const std::stop_token&) -> ui::Reply {
        const auto loaded =
            home.open()
                .and_then([&](device::Device device) { return results::load_report(device, group); })
                .map([](results::Report report) {
                  return std::make_shared<const results::Report>(std::move(report));
                });
        return [this, loaded] {
          fault_ = loaded ? "" : loaded.error().message;
          if (loaded) report_ = *loaded;
          app_.stage.refresh();
        };
      });
}

void LiveReport::switch_ranking() {
  app_.stage.check(device::Settings(app_.device)
                       .set(ranking_setting, ranking_ == Ranking::shown ? Ranking::hidden : Ranking::shown));
  app_.stage.refresh();
}

void export_buttons(App& app, ui::Frame& frame, Rect area, const LiveReport& live, results::Table table,
                    const std::function<results::Report()>& report) {
  const bool ready = live.report() && !live.report()->quests.empty();
  const Ranking ranking = live.ranking();
  const bool withheld = table == results::Table::ranking && ranking == Ranking::hidden;
  ui::button(frame, area.column(0, 2, 12), {"save-xlsx", tr("XLSX"), Symbol::download, Tone::navy, ready},
             [&app, report, ranking] { save_workbook(app, report(), ranking); });
  ui::button(frame, area.column(1, 2, 12),
             {"save-csv", tr("CSV"), Symbol::download, Tone::navy, ready && !withheld},
             [&app, report, table] { save_table(app, report(), table); });
}

}  // namespace mythtrail::screens
