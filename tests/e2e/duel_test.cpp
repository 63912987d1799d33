// Duels between real processes.
#include <csignal>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

Json result_of(Process& process) {
  const Finished finished = process.wait();
  EXPECT_EQ(finished.status, 0) << finished.err;
  return Json::parse(finished.out);
}

TEST(DuelCommands, AThirdMembersLadderShowsTheResult) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  const Cli cleo("Cleo");
  const std::string invite = cleo({"group", "create", "Class"})["invite"];
  const Serving serving(cleo);
  for (const Cli* member : {&ana, &ben}) (*member)({"group", "join", invite, "--peer", serving.address});

  Process host(ana.command({"--json", "duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  const Json result = ben({"duel", "join", host.await("listening on "), "--as", "random"});
  EXPECT_EQ(result_of(host), result);
  EXPECT_GT(result["turns"], 2);

  ben({"sync", serving.address});
  const Json ladder = cleo({"duel", "ladder", "Class"})["ladder"];
  EXPECT_EQ(ladder[0]["player"], result["winner"]);
  EXPECT_EQ(ladder[0]["points"], 1);
  EXPECT_EQ(ben({"duel", "ladder", "Class"})["ladder"], ladder);
  EXPECT_EQ(cleo({"verify"})["ok"], true);
}

// The person is killed in their third turn, finds the duel as it was, and gives up.
void kill_and_resume(bool host_dies) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  std::optional<Process> person;
  std::optional<Process> computer;
  std::optional<Process>& host = host_dies ? person : computer;
  host.emplace(ana.command(
      {"--json", "duel", "host", "--listen", "127.0.0.1:0", "--as", host_dies ? "human" : "greedy"}));
  const std::string address = host->await("listening on ");
  const Words join = ben.command({"--json", "duel", "join", address, "--as", host_dies ? "greedy" : "human"});
  (host_dies ? computer : person).emplace(join);

  person->type("end\nend\n");
  person->await("Your turn, with 6");
  const std::string first_draw = person->await("You draw ");
  person->stop(SIGKILL);

  person.emplace(host_dies ? ana.command({"--json", "duel", "host", "--listen", address}) : join);
  EXPECT_EQ(person->await("You draw "), first_draw);
  person->await("You have 6 stars to spend");
  person->type("give up\n");
  const Json result = result_of(*person);
  EXPECT_EQ(result_of(*computer), result);
  EXPECT_EQ(result["winner"], (host_dies ? ben : ana)({"status"})["player"]);
  EXPECT_GE(result["turns"], 5);
}

TEST(DuelCommands, AKilledGuestGoesOn) {
  kill_and_resume(false);
}

TEST(DuelCommands, AKilledHostGoesOn) {
  kill_and_resume(true);
}

TEST(DuelCommands, RefusalsNameTheCause) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  const Serving serving(ben);
  EXPECT_TRUE(ana.refuses({"duel", "join", serving.address}, "takes no calls"));
  EXPECT_TRUE(ana.refuses({"duel", "join", serving.address, "--as", "genius"}, "name human", 2));
  EXPECT_TRUE(ana.refuses({"duel", "join", serving.address, "--group", "Class"}, "group"));
}

}  // namespace
}  // namespace mythtrail::test
