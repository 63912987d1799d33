#include "tests/torture/torture.h"

#include <cstdlib>

#include "base/result.h"
#include "sync/store/database.h"

namespace mythtrail::test {

int sized(int small, int full) {
  const char* size = std::getenv("MYTHTRAIL_TORTURE");
  return size != nullptr && std::string_view(size) == "full" ? full : small;
}

std::string run_tool(const Words& command, std::string_view input) {
  const Finished finished = run(command, input);
  if (finished.status != 0) throw std::runtime_error(Json(command).dump() + " failed: " + finished.err);
  return finished.out;
}

std::int64_t look_up(const Cli& player, const std::string& sql) {
  return sync::Database(player.home() / "replica.db").value<std::int64_t>(sql).value_or(0);
}

Words say_batch(const Cli& player, int batch, int messages) {
  std::string lines;
  for (const std::string line = fmt::format("{:.<98}\n", fmt::format("{} ", batch)); messages > 0; --messages)
    lines += line;
  return {"chat", "say", "4b", "--lines", player.files.write("batch.txt", lines)};
}

Batches verified_batches(const Cli& player) {
  EXPECT_EQ(player({"verify"}).at("ok"), true);
  Batches batches;
  if (look_up(player, "SELECT count(*) FROM chat") == 0) return batches;
  const Json log = player({"chat", "log", "4b"});
  for (const Json& message : log.at("messages")) ++batches[std::stoi(message.at("text").get<std::string>())];
  return batches;
}

::testing::AssertionResult includes(const Batches& held, const Batches& acknowledged) {
  for (const auto& [batch, messages] : acknowledged) {
    if (!held.contains(batch) || held.at(batch) < messages)
      return ::testing::AssertionFailure() << "messages of batch " << batch << " were lost";
  }
  return ::testing::AssertionSuccess();
}

}  // namespace mythtrail::test
