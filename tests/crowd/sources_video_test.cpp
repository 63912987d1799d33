// Cameras, streams and files that work, and that do not.
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <fstream>

#include "game/posix/video.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/results.h"
#include "tools/bench/film.h"

namespace mythtrail::test {
namespace {

using posix::VideoSource;

// A port of loopback that refuses connections until listen().
class StreamServer {
 public:
  StreamServer() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    MT_CHECK(bind(door_, any, size) == 0 && getsockname(door_, any, &size) == 0);
    host = fmt::format("127.0.0.1:{}", ntohs(address.sin_port));
  }
  StreamServer(const StreamServer&) = delete;
  StreamServer& operator=(const StreamServer&) = delete;
  ~StreamServer() {
    hang_up();
    close(door_);
  }

  void listen() const { ::listen(door_, 1); }
  // To the first who comes. It stays connected afterwards.
  void send(std::string_view bytes) {
    guest_ = accept4(door_, nullptr, nullptr, SOCK_CLOEXEC);
    MT_CHECK(::send(guest_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes));
  }
  void hang_up() { close(std::exchange(guest_, -1)); }

  std::string host;

 private:
  int door_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  int guest_ = -1;
};

std::string tiny_film(int frames) {
  bench::Film film(40, 30, 10);
  for (int frame = 0; frame < frames; ++frame) film.shoot({});
  return film.bytes();
}

// Reads to the end, and counts the frames.
Result<> watch_to_the_end(posix::VideoFeed& feed, int& frames) {
  for (posix::VideoFrame frame;; ++frames) {
    MT_ASSIGN(const bool more, feed.next(frame));
    if (!more) return {};
  }
}

TEST(VideoSources, AreToldApartByTheirNames) {
  const auto name = [](std::string_view text) { return must(VideoSource::parse(text, "/hall")).name(); };
  EXPECT_EQ(name(" Camera "), "the camera /dev/video0");
  EXPECT_EQ(name("camera: 2"), "the camera /dev/video2");
  EXPECT_EQ(name("pipe:0"), "the file /hall/pipe:0");
  EXPECT_EQ(name("RTSP://mia:secret@cam.example/live?key=secret"), "the stream rtsp://cam.example/…");
  EXPECT_TRUE(fails(VideoSource::parse("ftp://cam.example"), ErrorCode::invalid, "cannot play ftp://"));
}

TEST(VideoSources, AFileRepeatsWithATimeThatGoesOnAndNoMovementAtTheSeam) {
  const Scratch folder;
  bench::Film film(400, 300, 10);
  for (const double x : {0.4, 0.43, 0.46}) film.shoot({{.x = x, .y = 0.5}});
  posix::VideoFeed feed;
  must(feed.open(
      {must(VideoSource::parse("100% a:b.y4m", folder.write("100% a:b.y4m", film.bytes()).parent_path())),
       200, true, true}));
  double last = -1;
  posix::VideoFrame frame;
  for (int count = 0; count < 7; ++count) {
    ASSERT_TRUE(must(feed.next(frame)));
    EXPECT_GT(frame.at, std::exchange(last, frame.at));
    EXPECT_EQ(frame.movement.strokes.empty(), count % 3 == 0) << count;
  }
  EXPECT_EQ(std::pair(frame.width, frame.height), std::pair(200, 150));
}

TEST(VideoSources, AStreamThatStallsOrEndsSaysSo) {
  for (const bool stalls : {true, false}) {
    StreamServer server;
    server.listen();
    posix::VideoFeed feed;
    must(feed.open({.source = must(VideoSource::parse("tcp://" + server.host)), .movement = true}));
    server.send(tiny_film(30));
    if (!stalls) server.hang_up();
    int frames = 0;
    EXPECT_TRUE(
        fails(watch_to_the_end(feed, frames), ErrorCode::unreachable,
              server.host + (stalls ? ". It has sent no picture for several seconds." : ". It has ended.")));
    EXPECT_GE(frames, 25);
  }
}

TEST(VideoSources, StoppingEndsTheWaitForASilentStream) {
  const StreamServer server;
  server.listen();
  posix::VideoFeed feed;
  must(feed.open({.source = must(VideoSource::parse("tcp://" + server.host)), .movement = true}));
  std::stop_source stop;
  stop.request_stop();
  posix::VideoFrame frame;
  const auto ended = feed.next(frame, stop.get_token());
  ASSERT_FALSE(ended);
  EXPECT_THAT(ended.error().message, testing::Not(testing::HasSubstr("no picture for")));
}

TEST(VideoSources, WhatCannotBeWatchedIsNamedWithTheCause) {
  const Cli mia("Mia");
  const StreamServer closed;
  const std::string notes = mia.files.write("notes.mp4", "Bring the projector.");
  for (const auto& [source, words] :
       {std::pair<std::string, std::string>{"camera:" + (mia.files / "video0").string(),
                                            "It is not there. Plug it in"},
        {"camera:" + notes, "It gives no pictures"},
        {notes, "It holds no video that the game can play"},
        {mia.files.write("empty.y4m", tiny_film(0)), "It holds no video"},
        {mia.files / "lost.mp4", "There is no such file"},
        {"http://mia:secret@" + closed.host, "http://" + closed.host + ". Connection refused"}}) {
    EXPECT_TRUE(mia.refuses({"crowd", "play", source}, words)) << source;
  }
}

TEST(VideoSources, NoPasswordShowsInANameOrARefusal) {
  for (const char* sign : {"", "?", "@", "/", "#", ":", " ", "://", "=", "@a/", "?a@", "/a@b?"}) {
    for (const char* form :
         {"rtsp://mia:{}@cam/live", "http://cam/video?user=mia&pwd={}", "rtsp://cam:554/user=mia&password={}",
          "http://mia:{0}@cam?pwd={0}", "mia:{}@cam/live", "rtsp:/mia:{}@cam", "rtsp//mia:{}@cam",
          "cam/video?pwd={}", "camera:rtsp://mia:{}@cam", "rtps://mia:{}@cam", "mia:{}@rtsp://cam"}) {
      const std::string typed = fmt::format(fmt::runtime(form), fmt::format("plum{}otter", sign));
      const Result<VideoSource> source = VideoSource::parse(typed, "/hall");
      EXPECT_THAT(source ? source->name() : source.error().message,
                  testing::Not(testing::ContainsRegex("plum|otter")))
          << typed;
    }
  }
}

TEST(VideoSources, NoPasswordShowsInWhatACommandPrints) {
  const Cli mia;
  const StreamServer closed;
  const std::string address = fmt::format("http://mia:plum@{}/video?pwd=otter", closed.host);
  int rooms = 0;
  const auto room = [&](std::string_view start) -> std::string {
    return mia.files.write(fmt::format("{}.yaml", ++rooms), fmt::format("{}{}", start, address));
  };
  for (Words words : std::vector<Words>{{"crowd", "play", address},
                                        {"crowd", "play", "camera", address},
                                        {"crowd", address},
                                        {"crowd", "room", address},
                                        {"crowd", "room", room("picture: ")},
                                        {"crowd", "room", room("picture ")},
                                        {"crowd", "room", room("mirror: ")}}) {
    words.insert(words.begin(), "--json");
    const Finished ended = mia.run(words);
    EXPECT_THAT(ended.out + ended.err, testing::AllOf(testing::HasSubstr("http://" + closed.host),
                                                      testing::Not(testing::ContainsRegex("plum|otter"))));
  }
}

TEST(VideoSources, TheHelpersCommandLineHoldsNoAddress) {
  const StreamServer server;
  server.listen();
  posix::VideoFeed feed;
  must(feed.open({.source = must(VideoSource::parse("http://mia:plum@" + server.host))}));
  std::string words;
  ASSERT_TRUE(eventually([&] {
    std::getline(std::ifstream(fmt::format("/proc/{}/cmdline", feed.processes().at(0))), words);
    return words.find("mythtrail-media") != std::string::npos;
  }));
  EXPECT_THAT(words, testing::Not(testing::HasSubstr("plum")));
}

TEST(VideoSources, ACameraShowsMovementUntilItIsUnplugged) {
  const Cli mia;
  std::string buffers;
  for (int frame = 0; frame < 8; ++frame) {
    std::string yuyv(640 * 480 * 2, static_cast<char>(128));
    for (int y = 200; y < 280; ++y) {
      for (int x = 0; x < 80; ++x) yuyv[2 * (640 * y + 200 + 12 * frame + x)] = static_cast<char>(220);
    }
    buffers += yuyv;
  }
  Words command =
      mia.command({"--json", "crowd", "play", "camera:" + mia.files.write("video0", buffers).string()});
  command.insert(command.begin(), {"env", "LD_PRELOAD=" FAKE_CAMERA});
  const Finished played = run(command);
  EXPECT_EQ(played.status, 1);
  EXPECT_THAT(played.err, testing::HasSubstr("It was unplugged."));
  EXPECT_EQ(Json::parse(played.out).at("frames"), 40);
  EXPECT_GE(Json::parse(played.out).at("moving_frames"), 30);
}

}  // namespace
}  // namespace mythtrail::test
