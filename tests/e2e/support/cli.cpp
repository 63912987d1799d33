#include "tests/e2e/support/cli.h"

#include "base/result.h"
#include "sync/store/database.h"

namespace mythtrail::test {
namespace {

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::map<std::string, Bytes> rows_by_table(const std::filesystem::path& file) {
  std::map<std::string, Bytes> tables;
  if (!std::filesystem::exists(file)) return tables;
  try {
    sync::Database db(file);
    for (const auto& table : db.column<std::string>("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
      for (auto rows = db.query("SELECT * FROM " + table); rows.next();) tables[table] += rows.encoded();
    }
    // A server on the same home notes its visitors at any time, which also raises the revision.
    tables.erase("meetings");
    tables.erase("sync_replica");
  } catch (const sync::StorageFailure&) {
    tables["a damaged file"] = contents_of(file);
  }
  return tables;
}

}  // namespace

Words Cli::command(const Words& words) const {
  return joined({program("mythtrail-cli"), "--home", home()}, words);
}

Finished Cli::run(const Words& words, std::string_view input) const {
  return test::run(command(words), input);
}

Json Cli::operator()(Words words) const {
  words.insert(words.begin(), "--json");
  const Finished finished = run(words);
  if (finished.status != 0) {
    throw std::runtime_error(
        fmt::format("{} ended with {}: {}", Json(words).dump(), finished.status, finished.err));
  }
  return Json::parse(finished.out);
}

::testing::AssertionResult Cli::refuses(const Words& words, std::string_view reason, int status) const {
  const auto before = rows_by_table(home() / "replica.db");
  const Finished finished = run(words);
  if (finished.status != status || finished.err.find(reason) == std::string::npos) {
    return ::testing::AssertionFailure() << "it ended with " << finished.status << ": " << finished.err;
  }
  if (rows_by_table(home() / "replica.db") != before)
    return ::testing::AssertionFailure() << "the replica changed";
  return ::testing::AssertionSuccess();
}

Words Cli::chat() const {
  const Json log = (*this)({"chat", "log", group().at("id")});
  Words lines;
  for (const Json& message : log.at("messages")) {
    lines.push_back(message.at("from").get<std::string>() + ": " + message.at("text").get<std::string>());
  }
  return lines;
}

Serving::Serving(const Cli& player, const Words& options)
    : process(player.command(joined({"serve", "--listen", "127.0.0.1:0"}, options))),
      address(process.await("listening on ")) {}

}  // namespace mythtrail::test
