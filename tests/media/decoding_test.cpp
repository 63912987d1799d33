#include <gmock/gmock.h>

#include "client/paint/image.h"
#include "game/ports/browser.h"
#include "game/posix/media.h"
#include "game/posix/video.h"
#include "tests/media/samples.h"
#include "tests/support/pictures/picture_files.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::test {
namespace {

using posix::ClipFrame;

// As a palette of eight colours has it, since a clip's colours are never exact.
std::uint32_t hue_at(const ClipFrame& frame, int x, int y) {
  return ((frame.pixels.at(y * frame.width + x) & 0x808080) >> 7) * 0xFF;
}

TEST(Clip, GivesEveryFrameWithItsTime) {
  posix::ClipFrames clip;
  must(clip.open(make_clip()));
  for (int index = 0; index < 10; ++index) {
    const ClipFrame frame = must(clip.next()).value();
    EXPECT_NEAR(frame.at, index / 10.0, 0.03);
    EXPECT_NEAR(frame.clip_length, 1, 0.06);
    EXPECT_EQ(hue_at(frame, 8, 24), 0xFFFFFF);
    EXPECT_EQ(hue_at(frame, 56, 24), index < 5 ? 0 : 0xFF00FF);
  }
  EXPECT_FALSE(must(clip.next()));
}

TEST(Clip, SoundsAsItWasRecorded) {
  const posix::Sound sound = must(posix::sound_of_clip(make_clip({.ending = "mkv"})));
  ASSERT_NEAR(sound.samples.size(), sound.rate, sound.rate * 0.08);
  const std::span half_second = std::span(sound.samples).subspan(sound.rate / 4, sound.rate / 2);
  EXPECT_NEAR(loudness(half_second), 0.354, 0.03);
  int waves = 0;
  for (std::size_t i = 1; i < half_second.size(); ++i) waves += half_second[i - 1] < 0 && half_second[i] >= 0;
  EXPECT_NEAR(waves, 220, 2);
  EXPECT_TRUE(must(posix::sound_of_clip(make_clip({.sound = false}))).samples.empty());
}

TEST(Clip, FromAnUprightPhoneStandsUpright) {
  const ClipFrame frame = must(posix::first_frame(make_clip({.sound = false, .turned = 90})));
  ASSERT_EQ(std::pair(frame.width, frame.height), std::pair(48, 64));
  EXPECT_EQ(hue_at(frame, 24, 8), 0xFFFFFF);
  EXPECT_EQ(hue_at(frame, 24, 56), 0);
}

TEST(Clip, IsWatchedLikeACamera) {
  const Scratch folder;
  posix::VideoFeed feed;
  must(feed.open(
      {.source = {posix::VideoSource::Kind::file, folder.write("phone.mp4", make_clip({.turned = 90}))}}));
  posix::VideoFrame frame;
  for (int index = 0; index < 10; ++index) {
    ASSERT_TRUE(must(feed.next(frame)));
    EXPECT_NEAR(frame.at, index / 10.0, 0.03);
  }
  EXPECT_EQ(std::pair(frame.width, frame.height), std::pair(48, 64));
  EXPECT_FALSE(must(feed.next(frame)));
}

TEST(Clip, ThatIsCutOffOrPastALimitIsRefusedBeforeItsFirstFrame) {
  for (const char* ending : {"mp4", "mkv"}) {
    const Bytes whole = make_clip({.ending = ending, .frames = 40});
    EXPECT_TRUE(
        fails(posix::first_frame(whole.substr(0, whole.size() / 2)), ErrorCode::invalid, "not a whole"))
        << ending;
  }
  EXPECT_TRUE(fails(posix::first_frame(make_clip({.frames = 310, .frames_a_second = 1, .sound = false})),
                    ErrorCode::invalid, "longer than 5 minutes"));
  EXPECT_TRUE(fails(posix::first_frame(Bytes((64 << 20) + 1, 'x')), ErrorCode::limit, "larger than 64 MiB"));
}

TEST(Clip, OfAKindThatIsNotListedIsRefused) {
  EXPECT_TRUE(fails(posix::first_frame(make_clip({.ending = "avi", .sound = false})), ErrorCode::invalid,
                    "MP4, WebM or Ogg"));
  const Scratch files;
  const std::string playlist =
      fmt::format("ffconcat version 1.0\nfile '{}'\n", files.write("other.mp4", make_clip()).string());
  EXPECT_TRUE(fails(posix::first_frame(playlist), ErrorCode::invalid, "MP4, WebM or Ogg"));
}

TEST(Speech, IsAudibleAndFollowsTextAndLanguage) {
  const posix::Sound word = must(posix::speech("Seven", "en"));
  const posix::Sound sentence =
      must(posix::speech("<!-- Seven geese walk over the old bridge. -->", "en_GB"));
  EXPECT_GT(loudness(word.samples), 0.02);
  EXPECT_GT(sentence.samples.size(), 2 * word.samples.size());
  EXPECT_NE(must(posix::speech("Seven", "de-AT")).samples.size(), word.samples.size());
  EXPECT_TRUE(fails(posix::speech("Seven", "../xx"), ErrorCode::invalid, "no voice for the language"));
}

TEST(Picture, IsScaledDownOrRefusedByItsSize) {
  const Scratch files;
  save_picture(paint::Image(2400, 60), files / "wide.png");
  const paint::Image small = must(paint::Image::decode(contents_of(files / "wide.png")));
  EXPECT_EQ(std::pair(small.width(), small.height()), std::pair(1200, 30));
  EXPECT_TRUE(fails(paint::Image::decode(huge_picture(30'000, 20'000)), ErrorCode::limit, "30000 by 20000"));
  save_picture(paint::Image(3100, 3000), files / "large.jpg");
  EXPECT_EQ(must(paint::Image::decode(contents_of(files / "large.jpg"))).width(), 1200);
  EXPECT_TRUE(fails(paint::Image::decode(huge_picture(3100, 3000)), ErrorCode::limit, "3100 by 3000"));
}

TEST(WebLink, IsOnlyForTheWebAndShowsWhereItLeads) {
  using ports::WebLink;
  for (const char* other : {"file:///tmp/a", "mailto:a@example.org", "--help", "https", "https:///x", ""})
    EXPECT_FALSE(WebLink::parse(other)) << other;
  EXPECT_EQ(must(WebLink::parse("HTTPS://example.org/a b\n\"ü")).address(),
            "https://example.org/a%20b%0A%22%C3%BC");
  EXPECT_EQ(must(WebLink::parse("http://school.example@other.example/a@b")).host(), "other.example");
}

}  // namespace
}  // namespace mythtrail::test
