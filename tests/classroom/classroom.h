// A teacher with a published quest, and pupils who play it, all on the real command line.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/bytes.h"
#include "tests/e2e/support/cli.h"

namespace mythtrail::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

inline constexpr std::string_view church_quest = R"(id: church
title: The Old Church
difficulty: easy
stations:
  - {id: gate, type: info, at: "50, 8", text: Welcome., picture: gate.gif}
  - id: nave
    type: quiz
    after: gate
    at: 50.001, 8
    questions:
      - {ask: "Which style?", answer: Barock}
      - {ask: "Who built it?", answer: Neumann}
  - id: opinions
    type: survey
    after: nave
    at: 50.002, 8
    questions:
      - {ask: "Anything else?", reply: text}
)";

inline constexpr std::string_view to_the_nave = "goto 50,8\nvisit gate\ngoto 50.001,8\n";
inline constexpr std::string_view a_mistake = "answer nave 1 Gotik\n";
inline constexpr std::string_view to_the_end =
    "answer nave 1 Barock\nanswer nave 2 Neumann\ngoto 50.002,8\nanswer opinions 1 My feet hurt\n";

// A GIF of one pixel in that colour.
inline Bytes pixel(int colour) {
  return *from_hex(
      fmt::format("4749463839610100010080000{:07x}ffffff2c00000000010001000002024401003b", colour));
}

inline Words values_of(const Json& entries, const std::string& key = "name") {
  Words values;
  for (const Json& entry : entries) values.push_back(entry.at(key));
  return values;
}

class Classroom : public ::testing::Test {
 protected:
  Classroom() {
    teacher.files.write("gate.gif", pixel(0));
    publish(teacher);
  }

  Json publish(const Cli& by, std::string_view text = church_quest) const {
    return by({"quest", "publish", teacher.files.write("church.yaml", text), "--group", "4b"});
  }

  static std::string bundle_of(const Cli& player) {
    std::string file = player.files / "out.bundle";
    player({"bundle", "export", file});
    return file;
  }
  static Json carry(const Cli& from, const Cli& to) { return to({"bundle", "import", bundle_of(from)}); }

  // Whatever its status, since a non-member is told that they are none.
  static Finished sync(const Cli& dialer, const Cli& listener) {
    const Serving serving(listener);
    return dialer.run({"sync", serving.address});
  }

  // The teacher does not hear of it.
  void join_by_bundle(const Cli& pupil) const {
    pupil({"group", "join", invite, "--bundle", bundle_of(teacher)});
  }
  void join(const Cli& pupil) const { join_through(pupil, teacher); }
  void join_through(const Cli& pupil, const Cli& member) const {
    const Serving serving(member);
    pupil({"group", "join", invite, "--peer", serving.address});
  }

  template <typename... Parts>
  static Json play(const Cli& pupil, const Parts&... steps) {
    return pupil(
        {"quest", "play", "church", "--script", pupil.files.write("steps", (std::string() += ... += steps))});
  }
  static void finish(const Cli& pupil) {
    ASSERT_EQ(play(pupil, to_the_nave, to_the_end).at("finished"), true);
  }

  static Json results(const Cli& reader) { return reader({"results", "4b"}); }
  static Words finished(const Cli& reader) {
    Json runs = results(reader).at("runs");
    std::erase_if(runs.get_ref<Json::array_t&>(),
                  [](const Json& run) { return run.at("finished") == false; });
    return values_of(runs);
  }
  static std::string table(const Cli& reader, const std::string& name) {
    return reader.run({"results", "4b", "--table", name}).out;
  }

  Cli teacher{"Ms Holt"};
  Cli ana{"Ana"};
  Cli ben{"Ben"};
  Cli cem{"Cem"};
  std::string invite = teacher({"group", "create", "4b"}).at("invite");
};

}  // namespace mythtrail::test
