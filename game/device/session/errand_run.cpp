#include "game/device/session/errand_run.h"

#include "base/out_of_memory.h"
#include "game/device/follow_up.h"
#include "game/device/groups/wiping.h"
#include "game/device/session/bundle_errands.h"
#include "game/device/session/network_errand.h"

namespace mythtrail::device {

namespace {

Result<> add_notices(Device& device, Report& report) {
  for (const Error& note : report.progress.notes) report.notices.push_back(note.message);
  MT_ASSIGN(std::string wiped, Wiping(device).take_notice());
  if (!wiped.empty()) report.notices.push_back(std::move(wiped));
  MT_ASSIGN(const std::vector<Group> groups, Groups(device).list());
  for (const Group& group : groups) {
    if (group.waiting.empty()) continue;
    MT_ASSIGN(const auto waiting, Waiting(device).list(group.id));
    if (!waiting.empty()) report.notices.push_back(who_is_waiting(group.charter.name, waiting));
    report.waiting.insert(report.waiting.end(), waiting.begin(), waiting.end());
  }
  return {};
}

}  // namespace

std::unique_ptr<ErrandRun> ErrandRun::of(const Errand& errand, const Means& means) {
  if (const auto* out = std::get_if<ExportBundle>(&errand))
    return std::make_unique<ExportErrand>(means, *out);
  if (const auto* relay = std::get_if<AddRelay>(&errand))
    return std::make_unique<NetworkErrand>(means, *relay);
  const auto& sync = std::get<Sync>(errand);
  if (const auto* in = std::get_if<ByBundle>(&sync.route))
    return std::make_unique<ImportErrand>(means, in->file, sync.invite);
  return std::make_unique<NetworkErrand>(means, sync);
}

std::optional<Result<Report>> ErrandRun::work(sync::Instant now) {
  Soon<Report> report = catching_out_of_memory([&] { return step(now); });
  if (!report) return fail(report.error());
  if (!*report) return std::nullopt;
  return std::move(**report);
}

tl::unexpected<Error> ErrandRun::stopped() {
  return fail(ErrorCode::refused, "The sync was stopped. What was stored is kept.");
}

Result<Report> ErrandRun::report_of(sync::Progress progress) const {
  Report report{.progress = std::move(progress)};
  if (report.progress.joined) {
    MT_ASSIGN(report.joined, Groups(means.device).get(*report.progress.joined));
  }
  MT_TRY(add_notices(means.device, report));
  return report;
}

Result<Report> ErrandRun::report_of_part(sync::Progress kept, std::string remedy) const {
  MT_TRY(follow_up(means.device));
  MT_ASSIGN(Report report, report_of(std::move(kept)));
  const auto changes = static_cast<std::int64_t>(report.progress.changes_received);
  report.summary = changes > 0 ? tr_n("You stopped after {} change, which is kept.",
                                      "You stopped after {} changes, which are kept.", changes)
                               : tr("You stopped before the end. What had arrived is kept.");
  if (report.joined) report.summary += " " + tr("You are in \"{}\".", report.joined->charter.name);
  report.progress.problems.push_back({ErrorCode::refused, report.summary + " " + std::move(remedy)});
  return report;
}

Result<std::optional<sync::InviteCode>> ErrandRun::invite_of(const std::optional<std::string>& typed) {
  if (!typed) return std::nullopt;
  return sync::parse_invite_code(*typed);
}

}  // namespace mythtrail::device
