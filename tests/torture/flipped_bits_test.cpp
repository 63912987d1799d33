// A replica with one flipped bit gives a result or a message, and never a crash.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/bytes.h"
#include "base/rng.h"
#include "tests/torture/torture.h"

namespace mythtrail::test {
namespace {

namespace fs = std::filesystem;

class FlippedBits : public ::testing::Test {
 protected:
  // What 0.1.0 left, upgraded, and then some of all that is new since.
  FlippedBits() {
    const fs::path fixtures = fs::path(MYTHTRAIL_FIXTURES) / "0.1.0";
    for (const auto& [player, file] : {std::pair{&teacher, "teacher.db"}, std::pair{&ana, "ana.db"}}) {
      player->files.write("home/replica.db", contents_of(fixtures / file));
      for (const Json& relay : Json((*player)({"relay", "list"}).at("relays")))
        (*player)({"relay", "remove", relay.at("address")});
    }
    const Cli late("Late");
    teacher({"bundle", "export", bundle});
    late({"group", "join", teacher({"group", "invite", "4b"}).at("invite"), "--bundle", bundle});
    late({"quest", "play", "bell", "--script", steps});
    teacher({"group", "lead", "4b", "Ana"});
    teacher({"group", "remove", "4b", "Ben"});
    teacher({"group", "rename", "4b", "Ana", "Anna"});
    teacher({"group", "note", "4b", "Anna", "Two pupils"});
    teacher({"group", "release", "4b", "bell"});
    teacher({"quest", "play", "bell", "--script", steps});
    for (const auto& [from, to] : {std::pair<const Cli*, const Cli*>{&late, &teacher}, {&teacher, &ana}}) {
      (*from)({"bundle", "export", bundle});
      (*to)({"bundle", "import", bundle});
    }
    teacher({"chat", "say", "4b", "News"});
    teacher({"bundle", "export", bundle});
  }

  // In the order of the damage that they do themselves.
  [[nodiscard]] std::vector<Words> commands(const std::string& peer) const {
    return {{"verify"},
            {"results", "4b", "--xlsx", files / "out.xlsx"},
            {"--json", "results", "4b"},
            {"--json", "group", "members", "4b"},
            {"group", "roster", "4b"},
            {"--json", "chat", "log", "4b"},
            {"--json", "quest", "list"},
            {"quest", "codes", "bell"},
            {"--json", "cards"},
            {"decks"},
            {"duel", "ladder", "4b"},
            {"position"},
            {"bundle", "export", files / "out.bundle"},
            {"quest", "play", "bell", "--again", "--script", steps},
            {"booster", "open"},
            {"bundle", "import", bundle},
            {"sync", peer},
            {"group", "admit", "4b", "Late"},
            {"group", "remove", "4b", "Anna"},
            {"group", "delete", "4b", "--force"}};
  }

  // Of a page that is chosen evenly, so that the small tables get their share. Most bytes of most pages are
  // unused zeros, so it is a byte next to one that is not.
  static std::size_t bit_in_use(const Bytes& file, Rng& rng) {
    constexpr std::size_t page_bytes = 8192;
    const std::size_t page = rng.below(file.size() / page_bytes) * page_bytes;
    std::vector<std::size_t> used = {page};
    for (std::size_t at = page + 1; at < page + page_bytes; ++at) {
      if (file[at] != 0 || file[at - 1] != 0) used.push_back(at);
    }
    return used[rng.below(used.size())] * 8 + rng.below(8);
  }

  // Whether it noticed the damage.
  static bool run_on(const Cli& victim, const Words& command, std::size_t bit) {
    Words limited = victim.command(command);
    limited.insert(limited.begin(), {"timeout", "120"});
    const Finished finished = run(limited);
    EXPECT_TRUE(finished.status == 0 || (finished.status == 1 && !finished.err.empty()))
        << Json(command) << " ended with " << finished.status << " for bit " << bit << ": " << finished.err;
    return finished.err.find("damaged") != std::string::npos;
  }

  static void flip(const Cli& victim, Bytes file, std::size_t bit) {
    file[bit / 8] = static_cast<char>(file[bit / 8] ^ (1 << bit % 8));
    fs::remove_all(victim.home());
    victim.files.write("home/replica.db", file);
  }

  Cli teacher;
  Cli ana;
  Scratch files;
  std::string bundle = files / "class.bundle";
  std::string steps = files.write("steps", "goto 50,8\nvisit stile\ngoto 50.001,8\nanswer shepherd 1 Gold\n");
};

TEST_F(FlippedBits, AnywhereCrashNoCommand) {
  const std::array sound = {contents_of(teacher.home() / "replica.db"),
                            contents_of(ana.home() / "replica.db")};
  const Serving peer(ana);
  const std::vector<Words> all = commands(peer.address);
  const Cli victim;
  Rng rng(1);
  int noticed = 0;
  const int flips = sized(60, 2000);
  for (int count = 0; count < flips; ++count) {
    const Bytes& file = sound.at(count % 2);
    const std::size_t bit = bit_in_use(file, rng);
    flip(victim, file, bit);
    bool was_noticed = run_on(victim, {"status"}, bit);
    for (const Words& command : all) {
      if (rng.one_in(5)) was_noticed = run_on(victim, command, bit) || was_noticed;
    }
    noticed += was_noticed ? 1 : 0;
  }
  RecordProperty("noticed", noticed);
  EXPECT_GT(noticed, flips / 20);
}

TEST_F(FlippedBits, InTheRowOfASpaceAreNamedAsDamage) {
  const Bytes file = contents_of(teacher.home() / "replica.db");
  const Bytes group = *from_hex(teacher.group().at("id").get<std::string>());
  const Cli victim;
  for (const char* tree : {"sync_spaces", "sqlite_autoindex_sync_spaces_1"}) {
    const std::int64_t page =
        look_up(teacher, fmt::format("SELECT rootpage FROM sqlite_schema WHERE name = '{}'", tree));
    const std::size_t name = file.find(group, (page - 1) * 8192);
    ASSERT_LT(name, page * 8192);
    flip(victim, file, name * 8 + 3);
    const Finished status = victim.run({"status"});
    EXPECT_EQ(status.status, 1) << tree;
    EXPECT_THAT(status.err, ::testing::HasSubstr("damaged")) << tree;
  }
}

TEST_F(FlippedBits, InTheSignOfAnAmountAreNamedAsDamage) {
  look_up(teacher, "UPDATE ledger SET amount = -amount");
  EXPECT_TRUE(teacher.refuses({"status"}, "damaged"));
}

}  // namespace
}  // namespace mythtrail::test
