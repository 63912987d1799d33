#include "game/device/session/bundle_errands.h"

#include "game/device/follow_up.h"
#include "game/device/groups/wiping.h"
#include "game/device/quests/first_stations.h"
#include "game/device/session/bundle_choices.h"

namespace mythtrail::device {

namespace {

// Opening one waits for its other end.
Result<> refuse_pipe(const ErrandRun::Means& means, const ports::Path& file) {
  if (means.bundles == ErrandRun::Bundles::at_once || means.files.kind_of(file) != ports::FileKind::other)
    return {};
  return fail(ErrorCode::invalid, "{} is no ordinary file. Choose another.", file.string());
}

sync::Progress progress_of(const sync::Imported& imported) {
  return {.phase = sync::Phase::ended,
          .joined = imported.joined,
          .changes_received = imported.changes,
          .problems = imported.gaps,
          .notes = imported.problems};
}

}  // namespace

ErrandRun::Soon<Report> ImportErrand::step(sync::Instant now) {
  if (is_given_up()) {
    const std::optional<sync::Imported> kept = import_ ? import_->kept() : std::nullopt;
    if (!kept) return stopped();
    return report_of_part(progress_of(*kept), tr("Load the bundle again for the rest."));
  }
  MT_ASSIGN(const std::optional<sync::Imported> imported, import_ ? import_->step() : begin(now));
  if (!imported) return std::nullopt;
  MT_TRY(follow_up(means.device));
  if (imported->joined) MT_TRY(FirstStations(means.device).note_joining_by_bundle(*imported->joined));
  MT_TRY(Wiping(means.device).carry_out({}));
  MT_ASSIGN(Report report, report_of(progress_of(*imported)));
  report.summary = report.joined
                       ? tr("You are in \"{}\", and the others will see you once you have synced with them.",
                            report.joined->charter.name)
                       : tr_n("The bundle brought {} change.", "The bundle brought {} changes.",
                              static_cast<std::int64_t>(imported->changes));
  return report;
}

ErrandRun::Soon<sync::Imported> ImportErrand::begin(sync::Instant now) {
  MT_ASSIGN(const std::optional<sync::InviteCode> invite, invite_of(invite_));
  MT_ASSIGN(const bool files_are_checked, means.file_check.step(now));
  if (!files_are_checked) return std::nullopt;
  MT_TRY(refuse_pipe(means, file_));
  MT_ASSIGN(in_, means.files.open(file_));
  if (means.bundles == Bundles::at_once) return sync::import_bundle(means.device.replica(), *in_, invite);
  import_.emplace(means.device.replica(), *in_, invite);
  return std::nullopt;
}

ErrandRun::Soon<Report> ExportErrand::step(sync::Instant /*now*/) {
  if (committed_)
    return committed_->and_then([this](std::uint64_t changes) { return final_report(changes); });
  if (committing_.running()) return std::nullopt;
  if (is_given_up()) return stopped();
  if (!out_) {
    MT_TRY(follow_up(means.device));
    MT_ASSIGN(contents_, BundleChoices(means.device).contents(choice_));
    MT_TRY(refuse_pipe(means, file_));
    MT_ASSIGN(out_, means.files.create(file_));
  }
  Soon<std::uint64_t> changes = write();
  if (changes && !*changes) return std::nullopt;
  // If the stream has failed, the file knows best why.
  if (!changes && out_->stream()) return fail(changes.error());
  // In a job, since a USB stick can take a minute.
  committing_ = means.jobs.ask(
      [this](const std::stop_token&) { return out_->commit(); },
      [this, changes](const Result<>& committed) {
        committed_ = committed.and_then([&] { return changes; }).map([](auto all) { return *all; });
      });
  return std::nullopt;
}

ErrandRun::Soon<std::uint64_t> ExportErrand::write() {
  if (means.bundles == Bundles::at_once)
    return sync::export_bundle(means.device.replica(), out_->stream(), contents_);
  if (!export_) export_.emplace(means.device.replica(), out_->stream(), contents_);
  return export_->step();
}

Result<Report> ExportErrand::final_report(std::uint64_t changes) const {
  MT_ASSIGN(Report report, report_of({.changes_sent = changes}));
  report.summary = tr_n("Wrote {} change to {}.", "Wrote {} changes to {}.",
                        static_cast<std::int64_t>(changes), file_.string());
  if (!choice_.only_work) return report;
  MT_ASSIGN(const std::uint64_t bytes, sync::bundle_bytes(means.device.replica(), contents_));
  MT_ASSIGN(const std::uint64_t with_quest_files,
            sync::bundle_bytes(means.device.replica(), {.group = choice_.group, .only_work = true}));
  if (with_quest_files > bytes) {
    report.notices.push_back(
        tr("The pictures, sounds and maps of a new quest were left out. To pass them on, save the whole "
           "group."));
  } else if (bytes == 0) {
    report.notices.push_back(tr("There is no new work to hand in."));
  }
  return report;
}

}  // namespace mythtrail::device
