#include "client/script/tapper.h"

#include "client/ui/dialog.h"
#include "tests/client/script/memory_host.h"
#include "tests/client/ui/sketch.h"
#include "tests/support/results.h"

namespace mythtrail::ui {
namespace {

// Escape does nothing here.
class Cell final : public Screen {
 public:
  explicit Cell(std::function<void(Frame&)> draw) : draw_(std::move(draw)) {}
  [[nodiscard]] std::string id() const override { return "cell"; }
  bool on_key(Key key) override { return key == Key::escape; }
  void draw(Frame& frame) override { draw_(frame); }

 private:
  std::function<void(Frame&)> draw_;
};

class TapperTest : public StageTest {
 protected:
  TapperTest() { stage.resize(160, 90); }

  void show_cell_behind_a_door(const std::function<void(Frame&)>& draw) {
    show("home", [this, draw](Frame& frame) {
      frame.target({.id = "door", .area = {0, 0, 200, 100}, .on_tap = [this, draw] {
                      stage.push(std::make_unique<Cell>(draw));
                    }});
    });
  }
  void show_corridor(int room) {
    show("room-" + std::string(1, static_cast<char>('a' + room)), [this, room](Frame& frame) {
      for (const char letter : std::string_view("abcd"))
        frame.target({.id = {letter}, .area = {100.0 * (letter - 'a'), 200, 90, 90}, .on_tap = [] {}});
      frame.target({.id = "back", .area = {0, 0, 90, 90}, .on_tap = [this] { stage.pop(); }});
      if (room < 11)
        frame.target(
            {.id = "on", .area = {100, 0, 90, 90}, .on_tap = [this, room] { show_corridor(room + 1); }});
    });
  }

  Result<> wander(int count) {
    script::DirectInput route(stage);
    script::Gestures gestures(route, stage);
    script::Tapper tapper(gestures, stage, host, 1, count);
    for (Seconds now = stage.now(); !tapper.done();) {
      stage.advance(now);
      MT_ASSIGN(const Seconds lapse, tapper.act());
      now += lapse;
    }
    return {};
  }

  script::MemoryHost host;
};

TEST_F(TapperTest, FailsAtADeadEnd) {
  show_cell_behind_a_door([](Frame& frame) {
    frame.target({.id = "back", .area = {0, 0, 90, 90}, .on_tap = [] {}});
  });
  EXPECT_TRUE(test::fails(wander(100), ErrorCode::limit, "A dead end at cell"));
}

TEST_F(TapperTest, AWayOutThatAsksFirstIsNoDeadEnd) {
  show_cell_behind_a_door([this](Frame& frame) {
    frame.target({.id = "back", .area = {0, 0, 90, 90}, .on_tap = [this] {
                    ask(stage, {"Leave?", "", "Yes"}, [this] { stage.pop(); });
                  }});
  });
  test::must(wander(300));
  EXPECT_THAT(host.said, ::testing::ContainsRegex("300 inputs: 3 screens, some memory"));
  EXPECT_TRUE(has("home"));
}

TEST_F(TapperTest, NamesWhatOnlyThePointerReaches) {
  show("home", [](Frame& frame) {
    frame.target({.id = "button", .area = {0, 0, 90, 90}, .on_tap = [] {}});
    frame.target({.id = "knob", .area = {100, 0, 90, 90}, .on_drag = [](const Drag&) {}});
    frame.target({.id = "off-screen", .area = {-200, 0, 90, 90}, .on_tap = [] {}});
    frame.target(
        {.id = "outside", .area = {200, 0, 90, 90}, .on_tap_at = [](paint::Point) {}, .by_keys = "Escape"});
  });
  const Result<> outcome = wander(10);
  ASSERT_FALSE(outcome);
  EXPECT_EQ(outcome.error().message, "Tab does not reach these:\nhome: knob\nhome: off-screen");
}

TEST_F(TapperTest, GetsTwelveScreensDeep) {
  show_corridor(0);
  test::must(wander(600));
  EXPECT_THAT(host.said, ::testing::HasSubstr("600 inputs: 12 screens"));
}

}  // namespace
}  // namespace mythtrail::ui
