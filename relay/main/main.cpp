// mythtrail-relay: its command line.

#include <CLI/CLI.hpp>

#include "base/text.h"
#include "relay/desktop.h"
#include "relay/hub.h"
#include "relay/spaces.h"
#include "relay/tokens.h"

namespace mythtrail::relay {
namespace {

struct Arguments {
  std::string data;
  std::string config;
  std::string listen;
  std::string web;
  std::string site;
  std::string certificate;
  std::string key;
  std::string proxy;
  std::string operand;
  bool is_hub = false;
};

Result<Config> config_of(const Arguments& given) {
  const auto usual = std::filesystem::path(given.data) / "relay.yaml";
  Config config;
  if (std::error_code unknown; !given.config.empty() || std::filesystem::is_symlink(usual, unknown) ||
                               std::filesystem::exists(usual, unknown)) {
    MT_ASSIGN(config, read_config(given.config.empty() ? usual.string() : given.config));
  }
  if (!given.listen.empty()) config.listen = given.listen;
  if (!given.web.empty()) config.web.listen = given.web;
  if (!given.site.empty()) config.web.site = std::filesystem::absolute(given.site);
  if (!given.certificate.empty()) config.web.certificate = std::filesystem::absolute(given.certificate);
  if (!given.key.empty()) config.web.key = std::filesystem::absolute(given.key);
  if (!given.proxy.empty()) config.web.proxy = given.proxy == "yes" ? sync::Proxy::yes : sync::Proxy::no;
  if (given.is_hub) add_hub_defaults(config.web);
  MT_TRY(check(config.web));
  return config;
}

Result<> run(const Arguments& given) {
  const Folders folders{given.data, usual_site()};
  const ConfigReader read_settings = [&] { return config_of(given); };
  return given.is_hub ? serve_as_hub(folders, read_settings, listen_for_requests())
                      : serve(folders, read_settings, listen_for_requests());
}

Result<> choose_folder(Arguments& given) {
  if (!given.data.empty()) return {};
  MT_ASSIGN(const std::filesystem::path folder, usual_hub_folder());
  given.data = folder.string();
  return {};
}

Result<> show_config(const Arguments& given) {
  MT_ASSIGN(const Config config, config_of(given));
  fmt::print("{}", describe(config));
  return {};
}

Result<> show_key(const Arguments& given) {
  MT_ASSIGN(const sync::Replica replica, open_or_create_data(given.data));
  fmt::print("{}\n", replica.player().hex());
  return {};
}

Result<> show_token(const Arguments& given) {
  MT_ASSIGN(const Config config, config_of(given));
  MT_ASSIGN(const sync::Replica replica, open_data(given.data));
  const Tokens tokens(config, replica);
  if (tokens.spelled().empty()) {
    return fail(
        ErrorCode::not_found,
        "This relay takes no token, because `tokens` is an empty list. List one, or remove the line.");
  }
  for (const std::string& token : tokens.spelled()) fmt::print("{}\n", printable(token));
  return {};
}

Result<> list(const Arguments& given) {
  MT_ASSIGN(sync::Replica replica, open_data(given.data));
  MT_ASSIGN(const auto held, held_spaces(replica));
  MT_ASSIGN(const auto dropped, dropped_spaces(replica));
  constexpr std::string_view row = "{:64}  {:7}  {:12}  {:>7}  {:>9}  {:>12}\n";
  fmt::print(row, "SPACE", "KIND", "OWNER", "MEMBERS", "CHANGES", "BYTES");
  for (const HeldSpace& space : held) {
    fmt::print(row, space.id.hex(), space.is_home ? "home" : "group", space.owner.hex().substr(0, 12),
               space.members, space.changes, space.bytes);
  }
  for (const sync::SpaceId& id : dropped) fmt::print(row, id.hex(), "dropped", "-", 0, 0, 0);
  return {};
}

Result<> drop(const Arguments& given) {
  MT_ASSIGN(sync::Replica replica, open_data(given.data));
  MT_ASSIGN(const sync::SpaceId id, drop_space(replica, given.operand));
  fmt::print("Dropped {}. Its members keep their copies, and it is refused here until `readmit`.\n",
             id.hex());
  return {};
}

Result<> readmit(const Arguments& given) {
  MT_ASSIGN(sync::Replica replica, open_data(given.data));
  MT_ASSIGN(const sync::SpaceId id, readmit_space(replica, given.operand));
  fmt::print("{} may be brought again.\n", id.hex());
  return {};
}

Result<> backup(const Arguments& given) {
  MT_ASSIGN(sync::Replica replica, open_data(given.data));
  MT_TRY(back_up(replica, given.operand));
  fmt::print("Backed up to {}. It holds the relay's secret key and token too.\n", printable(given.operand));
  return {};
}

Result<> verify(const Arguments& given) {
  MT_ASSIGN(sync::Replica replica, open_data(given.data));
  MT_ASSIGN(const std::uint64_t changes, replica.verify());
  fmt::print("Every hash and signature holds. Changes checked: {}\n", changes);
  return {};
}

struct Command {
  const char* name;
  const char* operand;
  const char* help;
  Result<> (*run)(const Arguments&);
};

constexpr std::array commands = {
    Command{"config", nullptr, "Check the config file, and show every setting", show_config},
    Command{"key", nullptr, "Show the relay's public key, for players and peers", show_key},
    Command{"token", nullptr, "Show the secret that lets a player bring new groups", show_token},
    Command{"list", nullptr, "List the spaces, the largest first", list},
    Command{"drop", "SPACE", "Erase a space, and refuse it from now on", drop},
    Command{"readmit", "SPACE", "Let a dropped space be brought again", readmit},
    Command{"backup", "FILE", "Copy all spaces and the relay's key to a new file", backup},
    Command{"verify", nullptr, "Check every hash and signature", verify},
};

int run_command_line(int argc, char** argv) {
  prepare_process();
  Arguments given{.is_hub = argc == 1 && starts_by_double_click()};
  CLI::App program(
      "Stores and forwards what Mythtrail's players write, and cannot read it. With no command "
      "it runs the relay; commands work while it runs.",
      "mythtrail-relay");
  program.allow_windows_style_options(false);  // They would take /backups/relay.db for one.
  program.fallthrough()->require_subcommand(0, 1);
  program.set_version_flag("--version", "mythtrail-relay " MYTHTRAIL_VERSION);
  program.add_flag("--hub", given.is_hub, "Be a class's hub, and open the web app on this computer");
  program.add_option("--data", given.data, "The relay's folder; only a hub has a usual one")
      ->type_name("DIR");
  program.add_option("--listen", given.listen, "Where to listen; port 0 picks one")->type_name("ADDR");
  program.add_option("--config", given.config, "The settings; else DIR/relay.yaml, if any")
      ->type_name("FILE");
  program.add_option("--web", given.web, "Where to serve the web app and its WebSocket")->type_name("ADDR");
  program.add_option("--site", given.site, "The web app; else the one that came with this program")
      ->type_name("DIR");
  program.add_option("--certificate", given.certificate, "For HTTPS, in PEM form; SIGHUP reads it again")
      ->type_name("FILE");
  program.add_option("--key", given.key, "The certificate's private key")->type_name("FILE");
  program
      .add_option("--proxy", given.proxy,
                  "Whether browsers come through one; only no lets them count as local")
      ->check(CLI::IsMember({"yes", "no"}));
  // An unset variable in a script must not stand for the defaults, which may be more open.
  for (const char* name : {"--data", "--listen", "--config", "--web", "--site", "--certificate", "--key"}) {
    program.get_option(name)->check(
        [](const std::string& value) { return value.empty() ? "It is empty." : ""; });
  }

  auto* chosen = run;
  for (const Command& command : commands) {
    CLI::App* word = program.add_subcommand(command.name, command.help);
    word->callback([&] { chosen = command.run; });
    if (command.operand != nullptr) word->add_option(command.operand, given.operand)->required();
  }
  try {
    program.parse(argc, argv);
    if (given.data.empty() && !given.is_hub) throw CLI::RequiredError("--data or --hub");
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  }

  const Result<> outcome = choose_folder(given).and_then([&] { return chosen(given); });
  if (outcome) return 0;
  fmt::print(stderr, "{}\n", printable(outcome.error().message));
  if (given.is_hub) let_user_read();
  return 1;
}

}  // namespace
}  // namespace mythtrail::relay

int main(int argc, char** argv) {
  return mythtrail::relay::run_command_line(argc, argv);
}
