// What a relay can learn, and what a dishonest one can do.

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <thread>

#include "sync/store/store.h"
#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

// Stands between a relay and its callers on loopback, and keeps every datagram.
class Tap {
 public:
  explicit Tap(const std::string& relay) : relay_(loopback(must(sync::Address::resolve(relay)).port)) {
    sockaddr_in own{};
    socklen_t size = sizeof own;
    getsockname(open_socket(), reinterpret_cast<sockaddr*>(&own), &size);
    address = fmt::format("127.0.0.1:{}", ntohs(own.sin_port));
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) carry();
      for (const pollfd& each : sockets_) close(each.fd);
    });
  }

  Bytes finish() {
    thread_ = {};
    return seen_;
  }

  std::string address;

 private:
  static sockaddr_in loopback(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  }

  int open_socket() {
    const int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const sockaddr_in any_port = loopback(0);
    MT_CHECK(bind(descriptor, reinterpret_cast<const sockaddr*>(&any_port), sizeof any_port) == 0);
    sockets_.push_back({descriptor, POLLIN});
    return descriptor;
  }

  void carry() {
    poll(sockets_.data(), sockets_.size(), 10);
    for (std::size_t i = 0; i < sockets_.size(); ++i) {
      std::array<char, 4096> datagram{};
      sockaddr_in from{};
      socklen_t size = sizeof from;
      const auto bytes = recvfrom(sockets_[i].fd, datagram.data(), datagram.size(), MSG_DONTWAIT,
                                  reinterpret_cast<sockaddr*>(&from), &size);
      if (bytes <= 0) continue;
      seen_.append(datagram.data(), bytes);
      std::size_t out = 0;
      if (i == 0) {
        out = 1 + (std::ranges::find(callers_, from.sin_port, &sockaddr_in::sin_port) - callers_.begin());
        if (out > callers_.size()) {
          callers_.push_back(from);
          open_socket();
        }
      }
      const sockaddr_in& to = i == 0 ? relay_ : callers_[i - 1];
      sendto(sockets_[out].fd, datagram.data(), bytes, 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
  }

  sockaddr_in relay_;
  std::vector<pollfd> sockets_;  // The callers dial the first, and each has one of the others to the relay.
  std::vector<sockaddr_in> callers_;
  Bytes seen_;
  std::jthread thread_;
};

Bytes all_files_in(const std::filesystem::path& folder) {
  Bytes all;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) all += contents_of(entry.path());
  return all;
}

TEST(Trust, NoNameOrTextIsInTheRelaysFilesLogOrTraffic) {
  RunningRelay relay;
  Tap tap(relay.address);
  const Cli teacher("Quillfeather");
  const Cli pupil("Zebedee");
  const std::string invite = teacher({"group", "create", "Marmot Class"}).at("invite");
  const auto quest = teacher.files.write("quest.yaml", bell_quest);
  teacher({"quest", "publish", quest, "--group", "Marmot Class"});
  teacher({"relay", "add", tap.address});
  pupil({"group", "join", invite, "--peer", tap.address});
  pupil({"chat", "say", "Marmot Class", "Meet at the larches"});
  for (const Cli* each : {&pupil, &teacher}) (*each)({"sync", tap.address});
  ASSERT_THAT(teacher.chat(), ElementsAre("Zebedee: Meet at the larches"));
  const Finished played = pupil.run({"quest", "play", "bell"}, bell_steps);

  LiveGroup live(tap.address, 2);
  sync::PrivateLines& caller = live.members[0].endpoint->lines();
  sync::PrivateLines& callee = live.members[1].endpoint->lines();
  callee.answer_calls(true);
  live.members[1].notebook.write(live.group.id, "Call me");
  ASSERT_TRUE(live.until([&] { return !live.members[0].notebook.notes(live.group.id).empty(); }));
  must(caller.open(live.members[1].notebook->player(), "Fancy a duel"));
  std::vector<sync::LineEvent> rung;
  ASSERT_TRUE(live.until([&] { return !(rung = callee.take_events()).empty(); }));
  live.members.clear();

  // The write-ahead log is there only while the relay runs.
  Bytes files = all_files_in(relay.data());
  const Bytes listed = relay.run({"list"}).out;
  const Finished log = relay.stop();
  files += all_files_in(relay.data());
  const Bytes traffic = tap.finish();
  EXPECT_THAT(files, HasSubstr(*from_hex(pupil({"status"}).at("player").get<std::string>())));
  EXPECT_THAT(log.err, HasSubstr("Started"));
  EXPECT_GT(traffic.size(), 10'000U);

  const Bytes with_the_players =
      all_files_in(pupil.home()) + played.out + pupil.group().dump() + pupil.chat().at(0) + rung[0].message;
  for (const char* secret : {"Quillfeather", "Zebedee", "Marmot", "Carillon", "juniper", "Molybdenum",
                             "larches", "Fancy a duel"}) {
    EXPECT_NE(with_the_players.find(secret), Bytes::npos) << secret;
    for (const Bytes* place : {&std::as_const(files), &listed, &log.out, &log.err, &traffic})
      EXPECT_EQ(place->find(secret), Bytes::npos) << secret;
  }
}

// Ana is level with the relay but for the teacher's last message, which its operator can tamper with.
class DishonestRelay : public ::testing::Test {
 protected:
  DishonestRelay() {
    ana({"group", "join", teacher.invite, "--peer", relay.address});
    teacher({"sync", relay.address});
    EXPECT_EQ(relay.run({"backup", relay.files / "earlier.db"}).status, 0);
    teacher({"chat", "say", "4b", "No homework"});
    teacher({"sync", relay.address});
  }

  // Stores one more change after the newest piece, or in its place, with hashes that fit and the old
  // signature.
  void forge(bool in_its_place) {
    sync::Replica replica = must(sync::Replica::open(relay.file(), {}));
    must(replica.write([&](sync::Transaction& transaction) -> Result<> {
      sync::Database& db = transaction.db();
      const auto name = db.value<sync::LogName>(
          "SELECT name FROM sync_logs l JOIN sync_pieces p ON p.log = l.id ORDER BY p.id DESC");
      const sync::Log log = *find_log(replica.store(), *name);
      sync::Piece piece =
          *piece_with(replica.store(), log.row, heads_of(replica.store(), log.row).back().point);
      const Bytes sealed(80, 'x');
      if (in_its_place) {
        db.run("DELETE FROM sync_pieces WHERE id = ?", piece.row);
        db.run("DELETE FROM sync_heads WHERE log = ?", log.row);
      } else {
        piece.parent = piece.head;
      }
      piece.head = next_point(piece.parent, piece.epochs, sealed);
      Bytes packed;
      sync::pack(packed, sealed);
      add_piece(replica.store(), log, piece, packed);
      return {};
    }));
  }

  void expect_found_out_and_harmless() {
    EXPECT_TRUE(is_told(ana, {"sync", relay.address}, "altered on the way, or made up"));
    EXPECT_THAT(relay.run({"verify"}).err, HasSubstr("damaged"));
    ana({"sync", Serving(teacher).address});
    EXPECT_THAT(ana.chat(), ElementsAre("Teacher: No homework"));
    EXPECT_EQ(ana.group().at("digest"), teacher.group().at("digest"));
    EXPECT_EQ(ana({"verify"}).at("ok"), true);
  }

  RunningRelay relay;
  const Teacher teacher{relay};
  const Cli ana{"Ana"};
};

TEST_F(DishonestRelay, ThatAltersAChangeIsFoundOut) {
  forge(true);
  expect_found_out_and_harmless();
}

TEST_F(DishonestRelay, ThatInventsAChangeIsFoundOut) {
  forge(false);
  expect_found_out_and_harmless();
}

// It is also what restoring a backup looks like.
TEST_F(DishonestRelay, ThatWithholdsAChangeOnlyDelaysIt) {
  relay.stop();
  std::filesystem::rename(relay.files / "earlier.db", relay.file());
  relay.start();
  EXPECT_EQ(ana({"sync", relay.address}).at("received"), 0);
  EXPECT_THAT(ana.chat(), ElementsAre());

  teacher({"bundle", "export", teacher.files / "stick"});
  ana({"bundle", "import", teacher.files / "stick"});
  EXPECT_THAT(ana.chat(), ElementsAre("Teacher: No homework"));
  EXPECT_EQ(ana({"sync", relay.address}).at("sent"), 1);
  EXPECT_EQ(sync::Database(relay.file()).value<std::string>("PRAGMA journal_mode"), "wal");
}

}  // namespace
}  // namespace mythtrail::test
