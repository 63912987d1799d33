// Stations in the real window, whose sound goes to a file.
#include <gmock/gmock.h>

#include <cstring>

#include "client/paint/image.h"
#include "tests/e2e/support/cli.h"
#include "tests/media/phone_files.h"
#include "tests/media/samples.h"
#include "tests/support/pictures/picture_files.h"
#include "tests/support/results.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

using testing::HasSubstr;

class Stations : public testing::Test {
 protected:
  // Publishes a quest that begins with `text`, and goes on with `rest`.
  Json publish(std::string_view text,
               std::string_view rest = "  - {id: end, type: info, after: door, at: [0, 9]}") {
    const auto file = mia.files.write("q.yaml", fmt::format(R"(id: q
title: Q
anywhere: true
stations:
  - id: door
    type: info
    at: 0, 0
    text: "{}"
{}
)",
                                                            text, rest));
    mia({"group", "create", "Class"});
    return mia({"quest", "publish", file, "--group", "Class"});
  }

  // Opens the first station and follows `script`, with xdg-open replaced by a program that notes its
  // arguments.
  std::unique_ptr<Process> play(std::string_view script, const Display& on) {
    const auto opener = mia.files.write("bin/xdg-open", "#!/bin/sh\nprintf '%s\\n' \"$@\" >> \"$0.log\"\n");
    permissions(opener, std::filesystem::perms::owner_all);
    const auto sound =
        mia.files.write("alsoft.conf", fmt::format("[general]\nchannels=mono\nsample-type=int16\n"
                                                   "[wave]\nfile={}\n",
                                                   path_of("heard.wav")));
    const auto steps = mia.files.write(
        "steps",
        fmt::format("tap quests\ntap quest-q\ntap start-quest\ntap open\nwait station\n{}\n", script));
    return std::make_unique<Process>(
        on.command({"env", "PATH=" + path_of("bin"), "ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + sound.string(),
                    on.game(), "--home", mia.home(), "--seed", "1", "--script", steps}));
  }

  void play_through(std::string_view script) {
    const Finished game = play(fmt::format("{}\nquit", script), display)->wait();
    ASSERT_EQ(game.status, 0) << game.err;
  }

  [[nodiscard]] std::string path_of(std::string_view name) const { return mia.files / name; }

  // Of the last tenth of a second that the game has played.
  [[nodiscard]] double heard() const {
    std::vector<std::int16_t> samples(4400);
    const std::size_t bytes = samples.size() * 2;
    const std::string wave = exists(mia.files / "heard.wav") ? contents_of(mia.files / "heard.wav") : "";
    if (wave.size() < 2 * bytes) return 0;
    std::memcpy(samples.data(), wave.data() + (wave.size() - bytes) / 2 * 2, bytes);
    return loudness(samples);
  }

  // Only the tone of make_clip stays at just this level.
  bool hears_tone_after(const std::string& script) {
    const Display with_sound(Display::Kind::x11);
    const auto game = play(script + "\nsay playing", with_sound);
    game->await("playing");
    int loud = 0;
    return eventually([&] {
      loud = std::abs(heard() - 0.35) < 0.025 ? loud + 1 : 0;
      return loud == 5;
    });
  }

  Display display;
  const Cli mia{"Mia"};
};

TEST_F(Stations, AClipPlaysToItsEnd) {
  display.use_real_ports();
  mia.files.write("Owl.MP4", make_clip());
  EXPECT_EQ(publish("![An owl](Owl.MP4)")["warnings"], Json::array());
  play_through("tap clip-1\nwait clip-done\nshot end.png\ntap clip-done\nwait station");
  const paint::Image shot = load_picture(mia.files / "end.png");
  EXPECT_GT(std::ranges::count_if(shot.pixels(),
                                  [](std::uint32_t pixel) { return (pixel & 0xE0E0E0) == 0xE000E0; }),
            100'000);
}

TEST_F(Stations, TheLastOfManyPicturesShowsAndCanBeEnlarged) {
  std::string text;
  for (int number = 1; number <= 6; ++number) {
    const std::vector<std::uint32_t> pixels(12, number == 6 ? 0xFFFF00FF : 0xFF000000);
    save_picture(paint::Image(4, 3, pixels), mia.files / fmt::format("{}.png", number));
    text += fmt::format("![]({}.png)", number);
  }
  publish(text);
  play_through("tap picture-3\ntap ok\ntap picture-6\nwait large-picture\nshot large.png");
  EXPECT_GT(std::ranges::count(load_picture(mia.files / "large.png").pixels(), 0xFFFF00FF), 500'000);
}

TEST_F(Stations, AClipIsHeard) {
  mia.files.write("owl.mp4", make_clip({.frames = 100}));
  publish("![An owl](owl.mp4)");
  EXPECT_TRUE(hears_tone_after("tap clip-1\nwait clip"));
}

TEST_F(Stations, ASoundIsHeardOnATap) {
  mia.files.write("Owl.OPUS", through_ffmpeg(make_clip({.frames = 200}), "-vn", "opus"));
  EXPECT_EQ(publish("![An owl](Owl.OPUS)")["warnings"], Json::array());
  EXPECT_TRUE(hears_tone_after("tap sound-1"));
}

TEST_F(Stations, OneSoundPlaysAtATime) {
  display.use_real_ports();
  mia.files.write("short.mp3", sample_file("voice.mp3"));
  mia.files.write("long.wav", through_ffmpeg(make_clip(), "-vn -af apad -t 7", "wav"));
  publish("![](long.wav) ![](short.mp3)");
  play_through("tap sound-1\nexpect / 0:07\ntap sound-2\nexpect / 0:01\nexpect Listen");
}

TEST_F(Stations, AnIphonesPhotoIsShown) {
  mia.files.write("IMG.HEIC", make_heic({.colours = {0xFFFF00FF, 0xFFFF00FF, 0xFFFF00FF, 0xFFFF00FF}}));
  publish("![](IMG.HEIC)");
  play_through("tap picture-1\nwait large-picture\nshot large.png");
  const paint::Image shot = load_picture(mia.files / "large.png");
  EXPECT_GT(std::ranges::count_if(shot.pixels(),
                                  [](std::uint32_t pixel) { return (pixel & 0xE0E0E0) == 0xE000E0; }),
            100'000);
}

TEST_F(Stations, AnIphonesPhotoCanBeChosenForATask) {
  const auto photo = mia.files.write("IMG.HEIC", make_heic({}));
  publish("Hello", "  - {id: oak, type: task, after: door, at: [0, 0], text: An oak., hand_in: photo}");
  play_through(
      fmt::format("tap onward\ntap open\ntap start-task\ntap choose-photo\ntype {}\ntap yes\nwait photo",
                  photo.string()));
}

TEST_F(Stations, ACardAndAStoryAreReadAloudEvenWithTheGamesSoundsOff) {
  publish("The owl sleeps in the old oak, and wakes when the moon is up.");
  ASSERT_TRUE(display.plays(mia.home(), R"(
    tap camp
    tap to-help
    tap sound
    tap back
    tap to-collection
    tap card-1
    tap read-aloud
    expect Stop
    tap read-aloud
    expect Read to me)"));
  const Display with_sound(Display::Kind::x11);
  const auto game = play("tap read-aloud\nexpect Stop\nsay reading", with_sound);
  game->await("reading");
  EXPECT_TRUE(eventually([&] { return heard() > 0.03; }));
}

TEST_F(Stations, ALinkOpensOnlyOnceThePlayerAgrees) {
  display.use_real_ports();
  publish("[No](https://example.org/no), [never](file:///tmp/a) and [yes](https://example.org/a;b?c=$d&e).");
  play_through(R"(
    tap link-1
    tap no
    tap link-2
    expect opens example.org in your browser
    tap yes
    wait station)");
  const auto log = mia.files / "bin/xdg-open.log";
  ASSERT_TRUE(eventually([&] { return exists(log) && file_size(log) > 0; }));
  EXPECT_EQ(contents_of(log), "https://example.org/a;b?c=$d&e\n");
}

TEST_F(Stations, AHugePictureAndADamagedClipAreNamedAndTheQuestGoesOn) {
  display.use_real_ports();
  mia.files.write("huge.gif", huge_picture(30'000, 20'000));
  Bytes clip = make_clip({.sound = false});
  clip.replace(clip.find(ByteView("\0\0\1\xB6", 4)), 4, "lost");  // The start of its first frame.
  mia.files.write("cut.mp4", clip);
  const Json warnings = publish("![](huge.gif) ![](cut.mp4)")["warnings"];
  ASSERT_EQ(warnings.size(), 2);
  EXPECT_THAT(warnings.dump(), AllOf(HasSubstr("line 8"), HasSubstr("30000 by 20000"), HasSubstr("cut.mp4")));
  play_through(R"(
    expect The picture is too large
    expect The clip is not a whole
    tap onward
    tap open
    tap onward
    wait reward)");
}

const std::string survey = R"(
  - id: ask
    type: survey
    after: door
    at: 0, 9
    questions:
      - {ask: Was it fun}
      - {ask: Best part, choices: [Owl, Oak]}
      - {ask: A wish, reply: text}
      - {ask: Anything else, reply: TEXT})";

std::vector<std::string> opinions_of(const Json& run) {
  std::vector<std::string> answers;
  for (const Json& entry : run["survey"]) answers.push_back(entry["answer"]);
  return answers;
}

TEST_F(Stations, ASurveyReachesTheResults) {
  publish("Hello", survey);
  play_through(R"(
    tap onward
    tap open
    tap onward
    tap choice-1
    tap choice-4
    tap check
    tap choice-2
    tap check
    type More owls | fewer oaks
    key enter
    expect Anything else
    tap check
    expect Thank you!
    tap onward
    wait reward)");
  EXPECT_THAT(opinions_of(mia({"results", "Class"})["runs"][0]),
              testing::ElementsAre("4", "Oak", "More owls | fewer oaks", ""));
}

TEST_F(Stations, ASurveyInTheTerminalTakesOnlyWhatIsOnOffer) {
  publish("Hello", survey);
  const Finished played =
      mia.run({"quest", "play", "q"},
              "goto 50,8\nvisit door\nanswer ask 1 6\nanswer ask 1 5\nanswer ask 1 1\nanswer ask 2  oWL\n");
  EXPECT_THAT(played.err, HasSubstr("none of the answers on offer"));
  const Json run = mia({"results", "Class"})["runs"][0];
  EXPECT_THAT(opinions_of(run), testing::ElementsAre("5", "Owl"));
  EXPECT_EQ(run["wrong_answers"], 0);
  EXPECT_EQ(run["finished"], false);
}

}  // namespace
}  // namespace mythtrail::test
