// The config file, and the operator's commands on a running relay.

#include "relay/config.h"
#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

TEST(RelayConfig, ReadsEverySettingAsPeopleTypeIt) {
  const std::string key(64, 'A');
  const relay::Config config = must(relay::parse_config(
      "\xEF\xBB\xBF# Ours\r\nListen: 127.0.0.1:9\r\ntokens: 0123\r\nWithout token: Local\r\n\r\nspace-quota: "
      "1.5gb\r\nTotal Quota: 2 "
      "TiB\r\n"
      "connections: '12'\r\nconnections_per_address: 3\r\nbytes_per_second: 64 KiB # slow\r\n"
      "frames_per_second: 7\r\nmetrics_file: /x/y.prom\r\nmetrics_seconds: 60\r\npeers:\r\n- key: " +
      key + "\r\n  address: town:1\r\n"));
  EXPECT_EQ(config.tokens, Words{"0123"});
  EXPECT_EQ(config.space_quota, 1'500'000'000U);
  EXPECT_EQ(describe(config),
            "listen: 127.0.0.1:9\ntokens: 1 listed\nwithout_token: local\nspace_quota: 1.4 GiB\n"
            "total_quota: 2 TiB\nconnections: 12\nconnections_per_address: 3\nbytes_per_second: 64 KiB\n"
            "frames_per_second: 7\nmetrics_file: /x/y.prom\nmetrics_seconds: 60\npeers:\n  - key: " +
                std::string(64, 'a') + "\n    address: town:1\n");
  EXPECT_EQ(must(relay::parse_config("# Ours\rtokens:\u00A0a\r")).tokens, Words{"a"});
  EXPECT_EQ(describe(must(relay::parse_config("# Nothing\n"))), describe(relay::Config()));
}

TEST(RelayConfig, NamesTheLineAndTheCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"\ntoken: a", "Line 2: There is no setting \"token\""},
      {"tokens:\nconnections: 5", "Line 1: `tokens` has no value"},
      {"tokens: ['']", "One value belongs here"},
      {"tokens: a\ntokens: b", "Line 2: `tokens` is set twice"},
      {"connections: 5\n---\ntokens: a", "splits the settings"},
      {",", "stray comma"},
      {"{tokens: a},", "stray comma"},
      {"without_token: yes", "nobody, local or anyone"},
      {"tokens = a", "`name: value`"},
      {"tokens: [a", "not YAML"},
      {"connections: 1,000", "from 1 to 4000"},
      {"connections: 0", "from 1 to 4000"},
      {"space_quota: 500", "with its unit"},
      {"space_quota: 1.000 MB", "no thousands separator"},
      {"space_quota: 1,5 GB", "is not a size"},
      {"space_quota: -1 GB", "is not a size"},
      {"space_quota: nan GB", "is not a size"},
      {"peers: [{address: town}]", "has no `key`"},
      {"peers: [{key: abc}]", "64 hexadecimal digits"},
      {std::string(60'000, '['), "not YAML"}};
  for (const auto& [yaml, cause] : faults)
    EXPECT_TRUE(fails(relay::parse_config(yaml), ErrorCode::invalid, cause)) << yaml.substr(0, 40);
  EXPECT_TRUE(fails(relay::read_config(Scratch().write("long.yaml", std::string(100'000, '#'))),
                    ErrorCode::limit, "64 KiB at most"));
}

TEST(Operator, ABadConfigOrFolderStopsTheRelayBeforeItMakesAnything) {
  const Scratch files;
  const auto refuses = [&](Words words, std::string_view reason, int status = 1) {
    words.insert(words.begin(),
                 {program("mythtrail-relay"), "--data", files.path(), "--listen", "127.0.0.1:0"});
    const Finished finished = run(words);
    EXPECT_EQ(finished.status, status);
    EXPECT_THAT(finished.err, HasSubstr(reason));
    EXPECT_FALSE(std::filesystem::exists(files / "relay.db"));
  };
  refuses({"list"}, "No relay has run in");
  refuses({"token"}, "No relay has run in");
  refuses({"lsit"}, "lsit", 2);
  refuses({"--config", ""}, "It is empty", 2);
  refuses({"--config", files / "missing.yaml"}, "cannot be read");
  refuses({"--config", files.path()}, "cannot be read");
  files.write("relay.yaml", "tokns: a");
  refuses({}, "relay.yaml: Line 1");
}

TEST(Operator, ListsDropsReadmitsAndBacksUpWhileItRuns) {
  RunningRelay relay;
  const Teacher teacher(relay);
  const Teacher colleague(relay);
  const Serving connected(teacher);
  ASSERT_TRUE(relay.reports("connections{peer=\"device\"} 1"));
  EXPECT_THAT(relay.run({"list"}).out, HasSubstr(teacher.id + "  group"));
  const std::filesystem::path backup = relay.files / "backup.db";
  ASSERT_EQ(relay.run({"backup", backup}).status, 0);
  EXPECT_THAT(relay.run({"backup", relay.file()}).err, HasSubstr("exists, and was left"));
  using std::filesystem::perms;
  for (const auto& secret : {backup, relay.file()})
    EXPECT_EQ(status(secret).permissions(), perms::owner_read | perms::owner_write);

  EXPECT_THAT(relay.run({"drop", ""}).err, HasSubstr("first 8 digits"));
  EXPECT_THAT(relay.run({"drop", "0000000000"}).err, HasSubstr("No stored space"));
  ASSERT_EQ(relay.run({"drop", teacher.id.substr(0, 8)}).status, 0);
  teacher({"chat", "say", "4b", "Anyone?"});
  EXPECT_TRUE(is_told(teacher, {"sync", relay.address}, "The operator has dropped"));
  const std::string listed = relay.run({"list"}).out;
  EXPECT_THAT(listed, HasSubstr(teacher.id + "  dropped"));
  EXPECT_THAT(listed, HasSubstr(colleague.id + "  group"));

  const std::string home = listed.substr(listed.find("  home") - 64, 64);
  ASSERT_EQ(relay.run({"drop", home}).status, 0);
  for (const Teacher* each : {&teacher, &colleague}) static_cast<void>(each->run({"sync", relay.address}));
  EXPECT_THAT(relay.run({"list"}).out, HasSubstr(home + "  dropped"));

  for (const std::string& space : {home, teacher.id}) ASSERT_EQ(relay.run({"readmit", space}).status, 0);
  for (const Teacher* each : {&teacher, &colleague}) (*each)({"sync", relay.address});
  EXPECT_THAT(relay.run({"list"}).out, Not(HasSubstr("dropped")));

  const Finished stopped = relay.stop();
  EXPECT_EQ(stopped.status, 0);
  EXPECT_THAT(stopped.err, HasSubstr("info: Stopping"));
  std::filesystem::rename(backup, relay.file());
  relay.start();
  EXPECT_EQ(colleague({"sync", relay.address}).at("sent"), 0);
}

}  // namespace
}  // namespace mythtrail::test
