// Real sockets on loopback, a pseudo-terminal and a real gpsd.
#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "game/device/quests/quests.h"
#include "tests/posix/running_session.h"
#include "tests/support/process.h"
#include "tests/support/results.h"
#include "tests/support/sentences.h"

namespace mythtrail::test {
namespace {

using Source = device::PositionSource::Kind;
using PositionPhase = device::PositionState::Phase;

// A socket that is bound to a free port of loopback.
struct LoopbackSocket {
  explicit LoopbackSocket(int type) : descriptor(socket(AF_INET, type | SOCK_CLOEXEC, 0)) {
    socklen_t size = sizeof name;
    MT_CHECK(bind(descriptor, any_name(), size) == 0 && getsockname(descriptor, any_name(), &size) == 0);
  }
  ~LoopbackSocket() { close(descriptor); }
  LoopbackSocket(const LoopbackSocket&) = delete;
  LoopbackSocket& operator=(const LoopbackSocket&) = delete;

  sockaddr* any_name() { return reinterpret_cast<sockaddr*>(&name); }
  [[nodiscard]] std::string port() const { return std::to_string(ntohs(name.sin_port)); }
  [[nodiscard]] std::string address() const { return "127.0.0.1:" + port(); }

  int descriptor;
  sockaddr_in name{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

class Receivers : public testing::Test {
 protected:
  bool is_at(geo::Point place) {
    const std::optional<geo::Fix> fix = must(device::Quests(device).position());
    return fix && fix->source == geo::Source::gps && geo::metres_between(fix->at, place) < 0.1;
  }
  void follow(const ports::PositionSource& source) { game(&device::Session::follow, source); }

  bool comes_to(PositionPhase phase) {
    return eventually([&] { return game.position().phase == phase; });
  }
  static void say(int descriptor, std::string_view bytes) {
    ASSERT_EQ(write(descriptor, bytes.data(), bytes.size()), std::ssize(bytes));
  }
  static int pick_up(const LoopbackSocket& phone) {
    pollfd call{.fd = phone.descriptor, .events = POLLIN};
    MT_CHECK(poll(&call, 1, 60'000) == 1);
    return accept(phone.descriptor, nullptr, nullptr);
  }

  Scratch files;
  posix::Home home{files / "home"};
  device::Device device = must(home.create({"Mia"}));
  RunningSession game{home.folder()};
};

TEST_F(Receivers, APhoneIsFoundWhenItAppearsAndAgainAfterItHangsUp) {
  LoopbackSocket phone(SOCK_STREAM);
  const std::uint64_t changes = must(device.verify());
  follow({Source::tcp, phone.address()});
  ASSERT_TRUE(comes_to(PositionPhase::lost));
  EXPECT_THAT(game.position().fault, testing::HasSubstr(phone.address() + ": Connection refused"));
  EXPECT_FALSE(game.position().leads());

  listen(phone.descriptor, 1);
  int line = pick_up(phone);
  say(line, sentence("GPRMC,,V,,,,,,,,,,N"));
  ASSERT_TRUE(comes_to(PositionPhase::searching));
  say(line, sentence("GPGST,100000,1,1,1,0,3,4,9") + rmc(0, 50, 8));
  ASSERT_TRUE(eventually([&] { return game.position().leads(); }));
  EXPECT_EQ(game.position().error_metres, 5);
  EXPECT_EQ(game.position().heading, 90);
  say(line, rmc(1, 50.0135, 8));
  ASSERT_TRUE(comes_to(PositionPhase::doubting));
  EXPECT_TRUE(is_at({50, 8}));
  EXPECT_TRUE(eventually([&] { return game.position().age_seconds > 0; }));

  close(line);
  line = pick_up(phone);
  say(line, rmc(9, 50.0001, 8));
  EXPECT_TRUE(eventually([&] { return is_at({50.0001, 8}); }));
  EXPECT_EQ(must(device.verify()), changes) << "positions enter no log";

  follow({});
  char byte = 0;
  EXPECT_EQ(read(line, &byte, 1), 0) << "it hangs up, and has sent nothing";
  close(line);
}

TEST_F(Receivers, DatagramsAreHeardOnceThePortIsFree) {
  auto taken = std::make_unique<LoopbackSocket>(SOCK_DGRAM);
  sockaddr_in port = taken->name;
  LoopbackSocket phone(SOCK_DGRAM);
  follow({Source::udp, taken->address()});
  ASSERT_TRUE(comes_to(PositionPhase::lost));
  taken.reset();
  const std::string fix = rmc(0, 50, 8);
  EXPECT_TRUE(eventually([&] {
    for (const std::size_t size : {std::size_t{0}, fix.size() - 2})
      sendto(phone.descriptor, fix.data(), size, 0, reinterpret_cast<sockaddr*>(&port), sizeof port);
    return is_at({50, 8});
  }));
}

TEST_F(Receivers, ASerialReceiverCanBeUnpluggedAndPluggedInAgain) {
  follow({Source::serial, files / "port"});
  for (const double lat : {50.0, 50.0001}) {
    ASSERT_TRUE(comes_to(PositionPhase::lost));
    const int receiver = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    ASSERT_EQ(unlockpt(receiver), 0);
    std::filesystem::create_symlink(ptsname(receiver), files / "port");
    const std::string bytes = "\xB5\x62\x03\x04" + rmc(0, lat, 8);
    EXPECT_TRUE(eventually([&] {
      return write(receiver, bytes.data(), bytes.size()) != 0 && is_at({lat, 8});
    }));
    std::filesystem::remove(files / "port");
    close(receiver);
  }
}

TEST_F(Receivers, ARealGpsdIsFollowed) {
  std::string log;
  for (int second = 0; second < 600; ++second) log += rmc(second, 50, 8);
  const std::string port = LoopbackSocket(SOCK_STREAM).port();
  Process gpsd({"env", "GPSD_HOME=/usr/sbin", "TMPDIR=" + files.path().string(), "gpsfake", "-q", "-c", "0.1",
                "-P", port, files.write("walk.nmea", log)});
  follow({Source::gpsd, "127.0.0.1:" + port});
  EXPECT_TRUE(eventually([&] {
    return is_at({50, 8}) && game.position().heading == 90;
  })) << game.position().fault;
  gpsd.stop(SIGINT);
  EXPECT_TRUE(comes_to(PositionPhase::lost));
}

TEST_F(Receivers, AReplayRunsToItsEndAndHandsBack) {
  follow({Source::replay, files.write("walk.nmea", rmc(0, 50, 8) + rmc(5, 50.0001, 8)), 100});
  ASSERT_TRUE(comes_to(PositionPhase::ended));
  EXPECT_TRUE(is_at({50.0001, 8}));
  EXPECT_FALSE(game.position().leads());
}

TEST_F(Receivers, WhatCannotWorkSaysWhy) {
  const std::string indoors = files.write("indoors.nmea", sentence("GPRMC,,V,,,,,,,,,,N"));
  for (const auto& [source, cause] : std::vector<std::pair<device::PositionSource, std::string>>{
           {{Source::serial, indoors}, "no serial port"},
           {{Source::replay, indoors}, "never had a fix"},
           {{Source::replay, files / "gone.gpx"}, "gone.gpx"},
           {{Source::tcp, "127.0.0.1:many"}, "not an address"}}) {
    follow(source);
    ASSERT_TRUE(comes_to(PositionPhase::lost));
    EXPECT_THAT(game.position().fault, testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace mythtrail::test
