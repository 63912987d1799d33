// What `cmake --install` lays down works wherever it is put.
#include <gmock/gmock.h>

#include "tests/support/process.h"

namespace mythtrail::test {
namespace {

using ::testing::HasSubstr;

void run_cmake(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), MYTHTRAIL_CMAKE);
  const Finished finished = run(arguments);
  ASSERT_EQ(finished.status, 0) << finished.out << finished.err;
}

void install_to(const std::filesystem::path& prefix, const std::string& component) {
  run_cmake({"--install", MYTHTRAIL_BINARY_DIR, "--prefix", prefix, "--component", component});
}

TEST(Install, TheGameBringsEveryProgramThatItRuns) {
  const Scratch scratch;
  const auto prefix = scratch / "any place";
  install_to(prefix, "game");
  EXPECT_EQ(run({prefix / "bin/mythtrail-cli", "demo"}).status, 0);
  EXPECT_THAT(contents_of(prefix / "share/man/man1/mythtrail-cli.1"), HasSubstr("recovery"));

  for (const auto& built : std::filesystem::directory_iterator(MYTHTRAIL_BINARY_DIR "/bin")) {
    const std::string name = built.path().filename();
    const bool is_for_players =
        !testing::Value(name, testing::ContainsRegex("art|bench|offscreen|relay|sheets|sim|shopping|_tests"));
    EXPECT_EQ(exists(prefix / "bin" / name), is_for_players) << name;
  }
}

TEST(Install, TheRelayNeedsNoGraphicsAndItsUnitNamesIt) {
  const Scratch prefix;
  install_to(prefix.path(), "relay");
  const std::string relay = prefix / "bin/mythtrail-relay";
  EXPECT_THAT(contents_of(prefix / "lib/systemd/system/mythtrail-relay.service"),
              HasSubstr("=" + relay + " "));
  const std::string libraries = run({"ldd", relay}).out;
  EXPECT_THAT(libraries, HasSubstr("libenet"));
  EXPECT_THAT(libraries, testing::Not(testing::ContainsRegex("libX|libGL|cairo|sfml|libav")));
}

TEST(Install, TheRelayAloneBringsTheWebAppOrSaysThatThereIsNone) {
  const Scratch prefix;
  install_to(prefix.path(), "game");
  EXPECT_FALSE(exists(symlink_status(prefix / "share/mythtrail/web")));
  const Finished installed = run({MYTHTRAIL_CMAKE, "--install", MYTHTRAIL_BINARY_DIR, "--prefix",
                                  prefix.path(), "--component", "relay"});
  const bool is_built = std::filesystem::exists(MYTHTRAIL_BINARY_DIR "/web/index.html");
  EXPECT_EQ(exists(prefix / "share/mythtrail/web/index.html"), is_built);
  EXPECT_EQ(testing::Value(installed.err, HasSubstr("without the web app")), !is_built);
  EXPECT_EQ(
      run({prefix / "bin/mythtrail-relay", "--data", prefix / "share/doc/mythtrail-relay", "config"}).status,
      0);
}

TEST(Install, AnOutsideProjectFindsTheSyncEngine) {
  const Scratch scratch;
  install_to(scratch / "prefix", "sync");
  run_cmake({"-S", std::filesystem::path(MYTHTRAIL_SOURCE_DIR) / "examples/outside", "-B", scratch / "build",
             "-G", "Ninja", "-DCMAKE_PREFIX_PATH=" + (scratch / "prefix").string(),
             std::string("-DCMAKE_CXX_COMPILER=") + MYTHTRAIL_COMPILER,
             std::string("-DCMAKE_EXE_LINKER_FLAGS=") + MYTHTRAIL_LINK_FLAGS});
  run_cmake({"--build", scratch / "build"});
  EXPECT_THAT(run({scratch / "build/shopping-list"}).out, HasSubstr("Ben still needs: apples bread"));
}

}  // namespace
}  // namespace mythtrail::test
