// Commands for a quest's player.
#include "game/device/quests/quests.h"

#include <unistd.h>

#include <iostream>

#include "game/device/groups/groups.h"
#include "game/device/groups/rights.h"
#include "game/device/quests/first_stations.h"
#include "game/device/quests/way_back.h"
#include "game/device/session/file_check.h"
#include "game/posix/disk/files.h"
#include "game/rules/quest/safety.h"
#include "tools/cli/commands/command.h"
#include "tools/cli/commands/quest_steps.h"

namespace mythtrail::cli {
namespace {

constexpr std::size_t max_script_bytes = 4 << 20;

// In the order of QuestStatus.
constexpr std::string_view quest_status_names[] = {"new", "started", "finished"};

Result<> list_quests(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_TRY(device::FileCheck(device).finish());
  MT_ASSIGN(const auto listings, device::Quests(device).list());
  call.json["quests"] = Json::array();
  std::vector<std::vector<std::string>> rows = {{"Id", "Title", "Group", "Status", "Ready for offline"}};
  for (const device::QuestListing& listing : listings) {
    const std::string status(quest_status_names[static_cast<int>(listing.status)]);
    call.json["quests"].push_back({{"id", listing.ref.id},
                                   {"title", listing.quest->title},
                                   {"ready", listing.ready},
                                   {"key", listing.ref.key()},
                                   {"group", listing.built_in ? Json() : Json(listing.ref.space.hex())},
                                   {"status", status}});
    std::string origin = "(built in)";
    bool supervised = false;
    if (!listing.built_in) {
      MT_ASSIGN(const device::Group group, device::Groups(device).get(listing.ref.space));
      origin = group.charter.name;
      supervised = device::supervises(group, device.player(), listing.ref.author);
    }
    const auto has_its_id = [&](const device::QuestListing& other) { return other.ref.id == listing.ref.id; };
    rows.push_back({std::ranges::count_if(listings, has_its_id) > 1 ? listing.ref.key() : listing.ref.id,
                    listing.quest->title, origin, status, listing.ready ? "yes" : "no: sync again"});
    if (!listing.rivals.empty() && supervised) {
      call.note("Two devices changed {0} unknown to each other. Choose with `quest versions {0}`.",
                listing.ref.id);
    }
  }
  call.table(rows);
  MT_ASSIGN(const auto unplayable, device::Quests(device).unplayable());
  for (const auto& [ref, why] : unplayable) call.note("{}: {}", ref.id, why.message);
  return {};
}

Result<> play_script(QuestSteps& steps, const std::filesystem::path& file, std::string_view script) {
  for (int number = 1; !script.empty(); ++number) {
    const std::string_view line = script.substr(0, script.find_first_of("\r\n"));
    script.remove_prefix(line.size());
    script.remove_prefix(script.starts_with("\r\n") ? 2 : std::min<std::size_t>(script.size(), 1));
    if (const Result<> taken = steps.take(line, file.parent_path()); !taken) {
      return fail(taken.error().code, "{}, line {}: {}", file.string(), number, taken.error().message);
    }
  }
  return {};
}

// A person sees a refusal and tries something else. A pipe learns of it from the exit status.
Result<> play_by_keyboard(Call& call, QuestSteps& steps) {
  const bool terminal = isatty(STDIN_FILENO) != 0;
  if (terminal && !steps.state().finished)
    call.note("Type a step, `help` to list them, or Ctrl+D to stop for now.");
  int refused = 0;
  for (std::string line; !steps.state().finished && std::getline(std::cin, line);) {
    if (const Result<> taken = steps.take(line, {}); !taken) {
      call.note("{}", taken.error().message);
      ++refused;
    }
  }
  if (terminal || refused == 0) return {};
  return fail(ErrorCode::refused, "{} could not be taken. The others are recorded.",
              counted(refused, "step"));
}

void describe_run(Call& call, const device::RunState& state) {
  call.json["open"] = Json::array();
  for (const device::StationState& open : state.open) call.json["open"].push_back(open.station->id);
  call.json["done"] = state.run.done;
  call.json["finished"] = state.finished;
  call.json["reward"] = nullptr;
  if (!state.reward) return;
  call.json["reward"] = {{"money", state.reward->money},
                         {"boosters", state.reward->boosters},
                         {"card", state.reward->card ? Json(state.reward->card->id) : Json()}};
}

Result<> tell_way_back(Call& call, device::Device& device, const device::QuestRef& ref) {
  const auto now = std::chrono::system_clock::now();
  MT_TRY(device::WaysBack(device).note_starts(now));
  MT_ASSIGN(const std::optional<device::WayBack> way, device::WaysBack(device).current(now));
  if (!way || way->ref != ref) return {};
  if (way->at) call.say("Meeting place: {}", geo::spell(*way->at));
  if (way->quest->meet.time) call.say("Meeting time: {}", quest::spell_time_of_day(*way->quest->meet.time));
  if (!way->quest->phone.empty()) call.say("If you need help, call: {}", way->quest->phone);
  if (!way->left) return {};
  call.json["minutes_left"] = way->left->count();
  call.say("Minutes left: {}{}", way->left->count(), way->must_turn_back ? ". It is time to go back." : "");
  return {};
}

Result<> give_team_number(Call& call, device::Device& device, const device::QuestListing& listing) {
  device::FirstStations firsts(device);
  if (call.has("--team")) return firsts.take_number(listing.ref.space, call.text("--team"));
  MT_ASSIGN(const bool is_wanted, firsts.needs_number(listing.ref, *listing.quest));
  if (is_wanted) call.note("Without --team, where you enter the ring is left to chance.");
  return {};
}

// The number is only for a team that cannot know its place in the ring.
Result<> say_if_team_number_is_unused(Call& call, const device::RunState& state) {
  if (!call.has("--team")) return {};
  MT_ASSIGN(const std::uint64_t number, call.number("--team", 1, 1, UINT64_MAX));
  const std::vector<std::string>& ring = state.quest->ring;
  if (ring.empty()) {
    call.note("--team is not used, since this quest has no ring.");
  } else if (state.run.ring_entry % ring.size() != (number - 1) % ring.size()) {
    call.note(
        "--team is not used: it counts only for a new run of a team that joined from a bundle and has not "
        "synced, unless a leader chose its first station. You enter the ring at \"{}\".",
        ring[state.run.ring_entry % ring.size()]);
  }
  return {};
}

Result<> play_quest(Call& call) {
  MT_ASSIGN(const std::uint64_t seed, call.number("--seed", 0, 0, UINT64_MAX));
  Bytes script;
  if (call.has("--script")) {
    MT_ASSIGN(script, posix::read_file(call.text("--script"), max_script_bytes));
  }
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::QuestListing listing, device::Quests(device).find(call.text("QUEST")));
  MT_TRY(give_team_number(call, device, listing));
  MT_ASSIGN(device::RunState state,
            device::Quests(device).start(listing.ref,
                                         {.again = call.has("--again"), .code = call.text_or("--code", "")}));
  MT_TRY(say_if_team_number_is_unused(call, state));
  MT_TRY(tell_way_back(call, device, listing.ref));
  if (!listing.ready) call.note("Some of this quest's pictures have not arrived. Sync again to get them.");

  QuestSteps steps(call, device, std::move(state), call.has("--seed") ? std::optional(seed) : std::nullopt);
  Result<> outcome = call.has("--script") ? play_script(steps, call.text("--script"), script)
                                          : play_by_keyboard(call, steps);
  describe_run(call, steps.state());
  return outcome;
}

}  // namespace

std::vector<Command> quest_commands() {
  return {
      {{"quest list", "List the quests on this device"}, list_quests},
      {{"quest play",
        "Start or resume a quest, one step per line",
        {{"QUEST", "The quest's id or title"},
         {"[--script FILE]", "Read the steps from this file, not from the keyboard"},
         {"[--again]", "Start a finished quest anew"},
         {"[--code CODE]", "The start code, if the quest waits for one"},
         {"[--team N]", "Your number for the ring, if you joined from a bundle"},
         {"[--seed S]", "Make its fights go the same way every time"}}},
       play_quest},
  };
}

}  // namespace mythtrail::cli
