// Commands for the owner of a group that studies Space Math.
#include "game/device/studies/studies.h"

#include <random>

#include "game/device/groups/groups.h"
#include "game/device/workshop/files/saving.h"
#include "game/posix/workshop/ports.h"
#include "game/side/space_math/sheets.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {
namespace {

using Lines = std::vector<std::vector<std::string>>;

// An object for each row, with null for an empty cell.
Json objects_of(const files::Sheet& sheet) {
  Json objects = Json::array();
  for (const auto& row : sheet.rows) {
    Json& object = objects.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      object[sheet.header[i]] = row[i] == files::Cell()
                                    ? Json()
                                    : std::visit([](const auto& value) { return Json(value); }, row[i]);
    }
  }
  return objects;
}

std::string rounded(std::optional<double> value) {
  return value ? fmt::format("{:g}", std::round(*value * 100) / 100) : "-";
}

void show_participants(Call& call, const std::vector<space_math::Participant>& participants) {
  Lines lines{{"name", "arm"}};
  for (const space_math::Variable measure : space_math::measures) lines[0].emplace_back(measure);
  lines[0].emplace_back("survey");
  for (const space_math::Participant& participant : participants) {
    auto& line = lines.emplace_back(std::vector{participant.name, std::string(name_of(participant.arm))});
    for (const space_math::Variable measure : space_math::measures)
      line.push_back(rounded(value_of(participant, measure)));
    line.emplace_back(participant.survey ? "yes" : "no");
  }
  call.table(lines);
}

void show_findings(Call& call, std::string_view heading, const std::vector<space_math::Finding>& findings) {
  call.say("\n{}", heading);
  Lines lines;
  for (const space_math::Finding& finding : findings) {
    auto& line = lines.emplace_back();
    line.emplace_back(finding.variable);
    line.push_back(finding.against == "arm"
                       ? fmt::format("{} : {}", rounded(finding.means[0]), rounded(finding.means[1]))
                       : std::string(finding.against));
    line.push_back(fmt::format("n = {}", finding.players));
    line.push_back(space_math::result_of(finding));
  }
  call.table(lines);
}

Result<> start_study(Call& call) {
  MT_ASSIGN(const std::uint64_t seed,
            call.number("--seed", std::random_device()(), 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Group group, device::Groups(device).find(call.text("GROUP")));
  MT_TRY(device::Studies(device).split(group.id, seed));
  MT_ASSIGN(const device::Study study, device::Studies(device).read(group.id));
  Lines lines;
  for (const space_math::Participant& participant : study.participants) {
    const std::string arm(name_of(participant.arm));
    call.json["players"].push_back({{"player", participant.id}, {"name", participant.name}, {"arm", arm}});
    lines.push_back({participant.name, arm});
  }
  call.table(lines);
  call.say("The study in \"{}\" is running. Members take part once they have synced.", group.charter.name);
  return {};
}

Result<> end_study(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Group group, device::Groups(device).find(call.text("GROUP")));
  MT_TRY(device::Studies(device).end(group.id));
  call.json["running"] = false;
  call.say("The study in \"{}\" has ended. Other devices follow when they next sync.", group.charter.name);
  return {};
}

Result<> report_study(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Group group, device::Groups(device).find(call.text("GROUP")));
  MT_ASSIGN(const device::Study study, device::Studies(device).read(group.id));
  if (!study.begun) {
    return fail(ErrorCode::not_found, "\"{}\" has no study. Start one with `space-math study`.",
                group.charter.name);
  }
  const files::Sheet players = players_sheet(study.participants);
  const space_math::Report report = analyse(study.participants);
  if (call.has("--csv")) MT_TRY(workshop::save_csv(posix::workshop_ports(), call.text("--csv"), players));
  if (call.has("--xlsx"))
    MT_TRY(workshop::save_xlsx(posix::workshop_ports(), call.text("--xlsx"), workbook(study.participants)));

  call.json["running"] = study.running;
  call.json["players"] = objects_of(players);
  call.json["tests"] = objects_of(tests_sheet(report));
  show_participants(call, study.participants);
  show_findings(call, "Fixed against generated levels, with their means", report.arms);
  show_findings(call, "Between school stages", report.stages);
  show_findings(call, "Ratings against background and play", report.ratings);
  if (study.newcomers > 0) {
    call.note("Left out, with no arm yet: {}. `space-math study` gives them one.",
              counted(study.newcomers, "member"));
  }
  return {};
}

}  // namespace

std::vector<Command> study_commands() {
  const Parameter group{"GROUP", "The group's name or id"};
  return {
      {{"space-math study",
        "As the owner, split a group between fixed and generated levels",
        {group, {"[--seed S]", "Makes the split repeat"}}},
       start_study},
      {{"space-math end-study", "As the owner, end a group's study", {group}}, end_study},
      {{"space-math report",
        "As the owner, show a study's players and tests",
        {group,
         {"[--csv FILE]", "Also write a row for each player"},
         {"[--xlsx FILE]", "Also write a workbook of players, levels and tests"}}},
       report_study},
  };
}

}  // namespace mythtrail::cli
