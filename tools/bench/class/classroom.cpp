#include "tools/bench/class/classroom.h"

#include "base/rng.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/roster.h"
#include "game/device/quests/quests.h"
#include "game/device/quests/workshop.h"
#include "game/posix/session_loop.h"
#include "sync/crypto/primitives.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

std::string class_file_name(std::uint64_t number) {
  return fmt::format("{}.gif", number);
}

Bytes class_file(const std::string& name, const ClassQuest& quest) {
  Rng rng = Rng::from(name);
  Bytes content;
  while (content.size() < quest.bytes_each) content += sync::big_endian(rng.next()).view();
  content.resize(quest.bytes_each);
  return content;
}

Result<quest::Quest> class_quest(const ClassQuest& quest) {
  std::string text = "id: trip\ntitle: Trip\nstations:\n";
  for (std::uint64_t number = 0; number < quest.files; ++number) {
    text += fmt::format("  - {{id: s{0}, type: info, at: '50.{0:03}, 8', text: Look, picture: {1}{2}}}\n",
                        number, class_file_name(number), number == 0 ? "" : ", after: s0");
  }
  // Reading a quest looks into its pictures, and publishing does not.
  const auto one_pixel = [](const std::string& /*name*/) -> Result<Bytes> {
    return *from_hex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b");
  };
  MT_ASSIGN(quest::QuestFile file, quest::read_quest_file(text, "trip.yaml", one_pixel));
  return std::move(file.quest);
}

ClassDevice class_device_now(double cpu_before) {
  return {ClassClock::now(), cpu_seconds() - cpu_before, peak_mebibytes()};
}

}  // namespace

Result<sync::InviteCode> found_class(const posix::Home& teacher, const ClassQuest& quest) {
  MT_ASSIGN(device::Device device, teacher.create({.name = "Teacher"}));
  MT_ASSIGN(const device::Group group, device::Groups(device).create("Class"));
  MT_ASSIGN(const quest::Quest trip, class_quest(quest));
  MT_TRY(device::Workshop(device).publish(
      group.id, trip, [&](const std::string& name) -> Result<Bytes> { return class_file(name, quest); }));
  return *group.invite;
}

Result<ClassDevice> serve_class(const posix::Home& teacher, std::uint64_t pupils,
                                const std::function<void(const ClassDevice&)>& tell) {
  constexpr std::chrono::milliseconds between_looks{100};
  constexpr std::chrono::seconds longest_solitude{30};
  MT_ASSIGN(device::Device device, teacher.open());
  MT_ASSIGN(const auto groups, device::Groups(device).list());
  posix::Machine machine(teacher);
  device::Session session(device, machine.ports());
  MT_TRY(session.serve({.listen = sync::Address{.port = sync::default_port}, .nearby = true}));
  const double cpu_before = cpu_seconds();
  tell({});

  bool are_ready = false;
  for (auto looked = ClassClock::now(), called = looked; looked - called < longest_solitude;) {
    posix::take_turn(machine, session);
    if (ClassClock::now() - looked < between_looks) continue;
    looked = ClassClock::now();
    if (!session.network_facts().links.empty()) called = looked;
    if (are_ready) continue;
    MT_ASSIGN(const device::RosterState roster, device::Roster(device).of(groups.front().id));
    are_ready = std::cmp_equal(roster.ready(), pupils);
    if (are_ready) tell(class_device_now(cpu_before));
  }
  return fail(ErrorCode::unreachable, "The teacher's roster does not show all pupils as ready.");
}

Result<ClassDevice> join_class(const posix::Home& pupil, const sync::InviteCode& invite,
                               const std::optional<sync::Address>& teacher, ClassClock::time_point start) {
  MT_ASSIGN(device::Device device, pupil.open());
  device::Sync errand{device::ByNearby{}, sync::spell(invite)};
  if (teacher) errand.route = device::ByAddress{teacher->text()};
  std::this_thread::sleep_until(start);
  const double cpu_before = cpu_seconds();
  MT_ASSIGN(const device::Report report, posix::run_errand(device, errand));
  if (!report.progress.problems.empty()) return fail(report.progress.problems.front());
  return class_device_now(cpu_before);
}

Result<bool> check_quest(const posix::Home& pupil, const ClassQuest& quest) {
  MT_ASSIGN(device::Device device, pupil.open());
  MT_ASSIGN(const device::QuestListing trip, device::Quests(device).find("trip"));
  for (std::uint64_t number = 0; number < quest.files; ++number) {
    const std::string name = class_file_name(number);
    MT_ASSIGN(const Bytes content, device::Workshop(device).file(trip.ref, name));
    if (content != class_file(name, quest))
      return fail(ErrorCode::damaged, "A pupil does not hold what was published, so no figure counts.");
  }
  return true;
}

}  // namespace mythtrail::bench
