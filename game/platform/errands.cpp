#include "game/platform/errands.h"

#include "base/text.h"
#include "game/device/follow_up.h"
#include "game/device/profiles.h"
#include "game/device/quests.h"
#include "game/platform/files.h"
#include "sync/bundle.h"
#include "sync/net/endpoint.h"

namespace mythtrail::platform {
namespace {

Result<sync::Progress> exchange(sync::Replica& replica, const ByAddress& route,
                                const sync::SyncOptions& options) {
  return sync::sync_once(replica, trimmed(route.address), options);
}

Result<sync::Progress> exchange(sync::Replica& replica, ByNearby /*route*/,
                                const sync::SyncOptions& options) {
  return sync::sync_nearby(replica, options);
}

Result<sync::Progress> exchange(sync::Replica& replica, const ByBundle& route,
                                const sync::SyncOptions& options) {
  MT_ASSIGN(std::ifstream in, open_file(route.file));
  MT_ASSIGN(const sync::Imported imported, sync::import_bundle(replica, in, options.invite));
  return sync::Progress{.phase = sync::Phase::ended,
                        .joined = imported.joined,
                        .changes_received = imported.changes,
                        .notes = imported.problems};
}

// A newcomer can write their name into a group only once they are in it, so that takes a second round.
Result<sync::Progress> exchange_both_rounds(device::Device& device, const Route& route,
                                            sync::SyncOptions options) {
  const auto round = [&] {
    return std::visit([&](const auto& way) { return exchange(device.replica(), way, options); }, route);
  };
  MT_TRY(device::Quests(device).check_files());
  MT_TRY(device::follow_up(device));
  MT_ASSIGN(const device::Profile before, device::Profiles(device).mine());
  MT_ASSIGN(sync::Progress progress, round());
  MT_ASSIGN(const bool more_to_send, device::follow_up(device));
  // Whoever is restored from a relay means to go on using it, as does whoever joins through one.
  options.add_as_relay = before.name.empty() && progress.peer_is_relay && progress.changes_received > 0;
  if ((!more_to_send && !options.add_as_relay) || std::holds_alternative<ByBundle>(route)) return progress;

  options.invite.reset();
  const auto second = round();
  if (!second) {
    progress.problems.push_back(second.error());
    return progress;
  }
  progress.changes_sent += second->changes_sent;
  progress.changes_received += second->changes_received;
  progress.bytes_sent += second->bytes_sent;
  progress.bytes_received += second->bytes_received;
  progress.problems = second->problems;
  progress.notes = second->notes;
  return progress;
}

bool had_nothing_in_common(const device::Device& device, const sync::Progress& progress) {
  return progress.groups.empty() && progress.problems.empty() && !progress.peer_is_relay &&
         progress.peer != device.player() && progress.changes_sent + progress.changes_received == 0;
}

Result<Report> perform(device::Device& device, const Sync& errand, const Watcher& watcher) {
  sync::SyncOptions options{.on_progress = watcher};
  if (errand.invite) {
    MT_ASSIGN(options.invite, sync::parse_invite_code(*errand.invite));
  }
  Report report;
  MT_ASSIGN(report.progress, exchange_both_rounds(device, errand.route, options));
  const std::int64_t received = report.progress.changes_received;
  const bool by_bundle = std::holds_alternative<ByBundle>(errand.route);
  if (report.progress.joined) {
    MT_ASSIGN(report.joined, device::Groups(device).get(*report.progress.joined));
    report.summary =
        by_bundle ? tr("You are in \"{}\", and the others will see you once you have synced with them.",
                       report.joined->charter.name)
                  : tr("You are in \"{}\".", report.joined->charter.name);
  } else if (by_bundle) {
    report.summary = tr_n("The bundle brought {} change.", "The bundle brought {} changes.", received);
  } else if (had_nothing_in_common(device, report.progress)) {
    report.summary = tr("Nothing was synced: the two of you have no group in common.");
  } else {
    report.summary = tr_n("Received {} change and sent {}.", "Received {} changes and sent {}.", received,
                          report.progress.changes_sent);
  }
  return report;
}

Result<Report> perform(device::Device& device, const ExportBundle& errand, const Watcher& /*watcher*/) {
  Report report;
  MT_TRY(device::follow_up(device));
  MT_TRY(write_file(errand.file, [&](std::ostream& out) -> Result<> {
    MT_ASSIGN(report.progress.changes_sent, sync::export_bundle(device.replica(), out));
    return {};
  }));
  report.summary = tr_n("Wrote {} change to {}.", "Wrote {} changes to {}.", report.progress.changes_sent,
                        errand.file.string());
  return report;
}

Result<Report> perform(device::Device& device, const AddRelay& errand, const Watcher& watcher) {
  Report report;
  MT_ASSIGN(report.progress,
            exchange_both_rounds(device, ByAddress{errand.address},
                                 {.add_as_relay = true, .token = errand.token, .on_progress = watcher}));
  report.summary = tr("Added the relay at {}, which cannot read what it carries.", trimmed(errand.address));
  return report;
}

Result<> add_notices(device::Device& device, Report& report) {
  for (const Error& note : report.progress.notes) report.notices.push_back(note.message);
  MT_ASSIGN(const std::vector<device::Group> groups, device::Groups(device).list());
  for (const device::Group& group : groups) {
    if (group.waiting.empty()) continue;
    MT_ASSIGN(const auto waiting, device::Waiting(device).list(group.id));
    if (!waiting.empty()) report.notices.push_back(device::who_is_waiting(group.charter.name, waiting));
    report.waiting.insert(report.waiting.end(), waiting.begin(), waiting.end());
  }
  return {};
}

}  // namespace

Result<Report> run_errand(device::Device& device, const Errand& errand, const Watcher& watcher) {
  MT_ASSIGN(Report report,
            std::visit([&](const auto& kind) { return perform(device, kind, watcher); }, errand));
  if (!std::holds_alternative<ExportBundle>(errand)) MT_TRY(add_notices(device, report));
  return report;
}

}  // namespace mythtrail::platform
