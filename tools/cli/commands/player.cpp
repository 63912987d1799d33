// Commands about the player and their replica.
#include "game/device/cards/statistics.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/profiles.h"
#include "tools/cli/commands/command.h"
#include "tools/cli/commands/groups.h"

namespace mythtrail::cli {
namespace {

struct Figure {
  std::string_view key;
  std::string_view label;
  std::int64_t device::Statistics::*value;
};
constexpr Figure figures[] = {
    {"money", "Money", &device::Statistics::money},
    {"cards", "Cards", &device::Statistics::cards},
    {"boosters", "Unopened boosters", &device::Statistics::boosters},
    {"decks", "Decks", &device::Statistics::decks},
    {"active_quests", "Active quests", &device::Statistics::active_quests},
    {"finished_quests", "Finished quests", &device::Statistics::finished_quests},
    {"finished_stations", "Finished stations", &device::Statistics::finished_stations},
    {"fights_started", "Fights started", &device::Statistics::fights_started},
    {"fights_won", "Fights won", &device::Statistics::fights_won},
    {"questions_answered", "Questions answered", &device::Statistics::questions_answered},
    {"places_found", "Places found", &device::Statistics::places_found},
    {"duels", "Duels", &device::Statistics::duels},
};

void show_recovery_code(Call& call, const device::Device& device) {
  call.json["player"] = device.player().hex();
  call.json["recovery_code"] = device.recovery_code();
  call.say("Recovery code: {}", device.recovery_code());
  call.say("Write it down and keep it secret: it makes any device this player.");
}

Result<> init(Call& call) {
  MT_TRY(call.needs_one_of({"--name", "--recover"}));
  MT_ASSIGN(posix::Home home, call.home());
  if (call.has("--another")) home = home.vacant();
  const bool recovering = call.has("--recover");
  MT_ASSIGN(const auto device,
            recovering ? home.recover(call.text("--recover")) : home.create({.name = call.text("--name")}));
  if (recovering) {
    call.say("Welcome back. Sync with a classmate, a relay or a bundle to get your name, cards and groups.");
  } else {
    call.say("Welcome, {}.", call.text("--name"));
  }
  call.say("Your home is {}.", home.folder().string());
  show_recovery_code(call, device);
  call.json["home"] = home.folder().string();
  return {};
}

Result<> status(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Profile profile, device::Profiles(device).mine());
  MT_ASSIGN(const device::Statistics statistics, device::statistics(device));
  MT_ASSIGN(const auto groups, device::Groups(device).list());

  call.json = {{"player", device.player().hex()},
               {"name", profile.name},
               {"money", statistics.money},
               {"cards", statistics.cards},
               {"boosters", statistics.boosters}};
  std::vector<std::vector<std::string>> rows = {
      {"Name", profile.name.empty() ? "(comes with the first sync)" : profile.name},
      {"Player", device.player().hex()}};
  for (const Figure& figure : figures) {
    call.json["stats"][std::string(figure.key)] = statistics.*figure.value;
    rows.push_back({std::string(figure.label), std::to_string(statistics.*figure.value)});
  }
  call.table(rows);
  if (statistics.money < 0) call.say("Two of your devices spent the same money. Rewards pay the debt off.");
  call.say("");
  show_groups(call, groups);
  call.json["copy"] = false;
  return warn_if_copy(call, device);
}

Result<> same_player(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_TRY(device.stay_the_same_player());
  call.json["player"] = device.player().hex();
  call.say("This device stays the same player.");
  return {};
}

Result<> nickname(Call& call) {
  MT_ASSIGN(auto device, call.device());
  device::Profiles profiles(device);
  MT_ASSIGN(device::Profile profile, profiles.mine());
  if (call.has("NICK")) {
    MT_TRY(profiles.change({call.text("NICK"), profile.avatar}));
    MT_ASSIGN(profile, profiles.mine());
  }
  call.json["name"] = profile.name;
  call.say("{}", profile.name);
  return {};
}

Result<> recovery_code(Call& call) {
  MT_ASSIGN(const auto device, call.device());
  show_recovery_code(call, device);
  return {};
}

Result<> players(Call& call) {
  MT_ASSIGN(const posix::Home first, call.home());
  call.json["players"] = Json::array();
  std::vector<std::vector<std::string>> rows = {{"Name", "Home"}};
  for (const posix::Home& home : first.players()) {
    MT_ASSIGN(auto device, home.open());
    MT_ASSIGN(const device::Profile profile, device::Profiles(device).mine());
    call.json["players"].push_back(
        {{"player", device.player().hex()}, {"name", profile.name}, {"home", home.folder().string()}});
    rows.push_back({profile.name, home.folder().string()});
  }
  call.table(rows);
  return {};
}

Result<> verify(Call& call) {
  call.json["ok"] = false;
  MT_ASSIGN(auto device, call.device());
  call.progress("Checking every change...");
  MT_ASSIGN(const std::uint64_t changes, device.verify());
  call.json = {{"ok", true}, {"changes", changes}};
  call.say("All is well: checked the hashes, signatures and views of {}.", counted(changes, "change"));
  return {};
}

}  // namespace

std::vector<Command> player_commands() {
  return {
      {{"init",
        "Make a new player, or bring one back from a recovery code",
        {{"[--name NICK]", "The new player's nickname"},
         {"[--recover CODE]", "The recovery code of a player"},
         {"[--another]", "If the home has a player, add one more in a home inside it"}}},
       init},
      {{"status", "Show the player, their statistics and their groups"}, status},
      {{"name", "Show or change the nickname", {{"[NICK]", "The new nickname"}}}, nickname},
      {{"recovery-code", "Show the recovery code"}, recovery_code},
      {{"same-player", "On a device that is a copy of another, end the warning about that"}, same_player},
      {{"players", "List the players who share this device, with their homes"}, players},
      {{"verify", "Check every hash, signature and view"}, verify},
  };
}

}  // namespace mythtrail::cli
