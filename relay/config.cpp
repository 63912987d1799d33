#include "relay/config.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <charconv>
#include <cmath>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "base/text.h"
#include "sync/limits.h"

namespace mythtrail::relay {
namespace {

constexpr std::size_t longest_config = 64 * sync::limits::kib;
constexpr std::uint64_t most_connections = 4000;
constexpr std::array<std::string_view, 3> without_token_names = {"nobody", "local", "anyone"};

tl::unexpected<Error> fault_at(const YAML::Node& node, std::string_view what) {
  return fail(ErrorCode::invalid, "Line {}: {}", node.Mark().line + 1, printable(what));
}

Result<std::string> text_in(const YAML::Node& node) {
  if (!node.IsScalar() || trimmed(node.Scalar()).empty()) return fault_at(node, "One value belongs here.");
  return std::string(trimmed(node.Scalar()));
}

// A single value stands for a list of one.
std::vector<YAML::Node> items_in(const YAML::Node& node) {
  if (!node.IsSequence()) return {node};
  return {node.begin(), node.end()};
}

Result<> read_count(const YAML::Node& node, std::uint64_t most, std::uint64_t& count) {
  MT_ASSIGN(const std::string text, text_in(node));
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error == std::errc() && end == text.data() + text.size() && count >= 1 && count <= most) return {};
  return fault_at(node, fmt::format("\"{}\" is not a number from 1 to {}, in digits alone.", text, most));
}

Result<> read_size(const YAML::Node& node, std::uint64_t& bytes) {
  static const std::map<std::string_view, double> units = {{"b", 1},        {"kb", 1e3},     {"mb", 1e6},
                                                           {"gb", 1e9},     {"tb", 1e12},    {"kib", 0x1p10},
                                                           {"mib", 0x1p20}, {"gib", 0x1p30}, {"tib", 0x1p40}};
  MT_ASSIGN(const std::string text, text_in(node));
  const std::string plain = folded(text);
  double number = 0;
  const auto [end, error] =
      std::from_chars(plain.data(), plain.data() + plain.size(), number, std::chars_format::fixed);
  const std::string_view digits(plain.data(), end);
  const auto unit = units.find(trimmed(std::string_view(plain).substr(digits.size())));
  // 1.000 is a thousand in much of the world.
  const bool is_ambiguous = digits.size() > 4 && digits[digits.size() - 4] == '.';
  const double size = error != std::errc() || unit == units.end() ? 0 : number * unit->second;
  const bool is_in_range = size >= 1 && size < 0x1p60;
  if (is_ambiguous || !is_in_range) {
    return fault_at(node, fmt::format("\"{}\" is not a size. Write it like 500 MiB or 1.5 GB, with its unit "
                                      "and no thousands separator.",
                                      text));
  }
  bytes = static_cast<std::uint64_t>(size);
  return {};
}

template <typename Target>
using Fields = std::map<std::string_view, Result<> (*)(const YAML::Node&, Target&)>;

template <typename Target>
Result<> read_fields(const YAML::Node& node, const Fields<Target>& fields, Target& target) {
  if (!node.IsMap())
    return fault_at(node, "Write each setting as `name: value`, with a space after the colon.");
  std::set<std::string> seen;
  for (const auto& entry : node) {
    std::string name = folded(entry.first.Scalar());
    std::ranges::replace_if(
        name, [](char c) { return c == '-' || c == ' '; }, '_');
    const auto field = fields.find(name);
    if (field == fields.end()) {
      std::string known;
      for (const auto& [each, read] : fields) known += fmt::format("{}{}", known.empty() ? "" : ", ", each);
      return fault_at(entry.first, fmt::format("There is no setting \"{}\". These exist: {}.",
                                               entry.first.Scalar(), known));
    }
    if (!seen.insert(name).second) return fault_at(entry.first, fmt::format("`{}` is set twice.", name));
    if (entry.second.IsNull()) {
      return fault_at(entry.first, fmt::format("`{}` has no value. Give one, or remove the line.", name));
    }
    MT_TRY(field->second(entry.second, target));
  }
  return {};
}

template <typename Text>
Result<> read_text(const YAML::Node& node, Text& text) {
  MT_ASSIGN(text, text_in(node));
  return {};
}

Result<> read_key(const YAML::Node& node, PeerRelay& peer) {
  MT_ASSIGN(const std::string text, text_in(node));
  const auto key = sync::PlayerId::from(from_hex(text).value_or(""));
  if (!key) return fault_at(node, "A key has 64 hexadecimal digits. `mythtrail-relay key` prints a relay's.");
  peer.key = *key;
  return {};
}

Result<> read_peers(const YAML::Node& node, Config& config) {
  static const Fields<PeerRelay> fields = {
      {"key", read_key},
      {"address", [](const YAML::Node& value, PeerRelay& peer) { return read_text(value, peer.address); }}};
  for (const YAML::Node& item : items_in(node)) {
    PeerRelay& peer = config.peers.emplace_back();
    MT_TRY(read_fields(item, fields, peer));
    if (peer.key == sync::PlayerId()) {
      return fault_at(item, "This peer has no `key`. Run `mythtrail-relay key` there to see it.");
    }
  }
  return {};
}

Result<> read_tokens(const YAML::Node& node, Config& config) {
  config.tokens.emplace();
  for (const YAML::Node& item : items_in(node)) {
    MT_ASSIGN(config.tokens->emplace_back(), text_in(item));
    if (config.tokens->back().size() > sync::limits::token_bytes) {
      return fault_at(item, fmt::format("A token has {} bytes at most.", sync::limits::token_bytes));
    }
  }
  return {};
}

Result<> read_without_token(const YAML::Node& node, Config& config) {
  MT_ASSIGN(const std::string text, text_in(node));
  const auto* const name = std::ranges::find(without_token_names, folded(text));
  if (name == without_token_names.end()) {
    return fault_at(node, "Write who may bring new spaces without a token: nobody, local or anyone.");
  }
  config.without_token = static_cast<WithoutToken>(name - without_token_names.begin());
  return {};
}

Result<> read_proxy(const YAML::Node& node, Config& config) {
  bool has_proxy = false;
  if (!YAML::convert<bool>::decode(node, has_proxy))
    return fault_at(node, "Write whether browsers reach this relay through a proxy: yes or no.");
  config.web.proxy = has_proxy ? sync::Proxy::yes : sync::Proxy::no;
  return {};
}

const Fields<Config>& settings() {
  using Node = const YAML::Node&;
  static const Fields<Config> fields = {
      {"listen", [](Node n, Config& c) { return read_text(n, c.listen); }},
      {"tokens", read_tokens},
      {"without_token", read_without_token},
      {"space_quota", [](Node n, Config& c) { return read_size(n, c.space_quota); }},
      {"total_quota", [](Node n, Config& c) { return read_size(n, c.total_quota); }},
      {"connections", [](Node n, Config& c) { return read_count(n, most_connections, c.connections); }},
      {"connections_per_address",
       [](Node n, Config& c) { return read_count(n, most_connections, c.connections_per_address); }},
      {"bytes_per_second", [](Node n, Config& c) { return read_size(n, c.pace.bytes_per_second); }},
      {"frames_per_second",
       [](Node n, Config& c) { return read_count(n, 1'000'000, c.pace.frames_per_second); }},
      {"metrics_file", [](Node n, Config& c) { return read_text(n, c.metrics_file); }},
      {"metrics_seconds", [](Node n, Config& c) { return read_count(n, 86'400, c.metrics_seconds); }},
      {"web", [](Node n, Config& c) { return read_text(n, c.web.listen); }},
      {"site", [](Node n, Config& c) { return read_text(n, c.web.site); }},
      {"certificate", [](Node n, Config& c) { return read_text(n, c.web.certificate); }},
      {"key", [](Node n, Config& c) { return read_text(n, c.web.key); }},
      {"proxy", read_proxy},
      {"peers", read_peers}};
  return fields;
}

// To yaml-cpp a lone CR ends no line, so a comment would swallow the settings after it. A no-break space
// comes with text copied from a web page.
std::string with_plain_spacing(std::string yaml) {
  if (!is_utf8(yaml)) return yaml;
  for (std::size_t at = 0; at < yaml.size(); ++at) {
    if (yaml[at] == '\r' && yaml[at + 1] != '\n') yaml[at] = '\n';
    if (yaml.compare(at, 2, "\u00A0") == 0) yaml.replace(at, 2, " ");
  }
  return yaml;
}

// On a stray comma the parser finds empty documents for ever, and YAML::LoadAll would fill the memory.
bool comes_to_an_end(const std::string& yaml) {
  struct Deaf final : YAML::EventHandler {
    using Mark = const YAML::Mark&;
    using Text = const std::string&;
    void OnDocumentStart(Mark) override {}
    void OnDocumentEnd() override {}
    void OnNull(Mark, YAML::anchor_t) override {}
    void OnAlias(Mark, YAML::anchor_t) override {}
    void OnScalar(Mark, Text, YAML::anchor_t, Text) override {}
    void OnSequenceStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnMapEnd() override {}
  } deaf;
  std::istringstream stream(yaml);
  YAML::Parser parser(stream);
  for (std::size_t documents = 0; parser.HandleNextDocument(deaf); ++documents) {
    if (documents > yaml.size()) return false;
  }
  return true;
}

// Only what is set.
std::string describe(const WebConfig& web) {
  const char* proxy = web.proxy == sync::Proxy::unknown ? "" : web.proxy == sync::Proxy::yes ? "yes" : "no";
  std::string text;
  for (const auto& [name, value] : {std::pair<const char*, std::string>("web", web.listen),
                                    {"site", web.site.string()},
                                    {"certificate", web.certificate.string()},
                                    {"key", web.key.string()},
                                    {"proxy", proxy}}) {
    if (!value.empty()) text += fmt::format("{}: {}\n", name, value);
  }
  return text;
}

}  // namespace

Result<Config> parse_config(const std::string& yaml) {
  if (yaml.size() > longest_config) {
    return fail(ErrorCode::limit, "A config file has {} at most.", size_text(longest_config));
  }
  Config config;
  try {
    const std::string plain = with_plain_spacing(yaml);
    if (!comes_to_an_end(plain))
      return fail(ErrorCode::invalid, "The file holds a stray comma or --- between its keys. Remove it.");
    std::vector<YAML::Node> documents = YAML::LoadAll(plain);
    if (std::ranges::count_if(documents, [](const YAML::Node& each) { return !each.IsNull(); }) > 1) {
      return fail(ErrorCode::invalid, "A line of `---` splits the settings in two. Remove it.");
    }
    for (const YAML::Node& document : documents) {
      if (!document.IsNull()) MT_TRY(read_fields(document, settings(), config));
    }
  } catch (const YAML::Exception& error) {
    return fail(ErrorCode::invalid,
                "Line {}: This is not YAML ({}). Indent with spaces, and write `name: value` on each line.",
                error.mark.line + 1, printable(error.msg));
  } catch (const std::filesystem::filesystem_error&) {
    return fail(ErrorCode::invalid, "A path has a letter that cannot be read. Save the file as UTF-8.");
  }
  return config;
}

Result<Config> read_config(const std::filesystem::path& file) {
  std::string yaml(longest_config + 1, '\0');
  std::ifstream in(file, std::ios::binary);
  in.read(yaml.data(), static_cast<std::streamsize>(yaml.size()));
  if (!in.is_open() || in.bad()) {
    return fail(ErrorCode::io, "{} cannot be read. Check its name and who may read it.", file.string());
  }
  yaml.resize(static_cast<std::size_t>(in.gcount()));
  return parse_config(yaml).map_error([&](const Error& error) {
    return Error{error.code, fmt::format("{}: {}", file.string(), error.message)};
  });
}

Result<> check(const WebConfig& web) {
  if (web.certificate.empty() != web.key.empty())
    return fail(ErrorCode::invalid, "`certificate` and `key` belong together. Give both, or neither.");
  if (web.listen.empty() && !describe(web).empty()) {
    return fail(
        ErrorCode::invalid,
        "`site`, `certificate`, `key` and `proxy` are for the web side. Say where that listens, with `web`.");
  }
  return {};
}

std::string describe(const Config& config) {
  std::string text = fmt::format(
      "listen: {}\ntokens: {}\nwithout_token: {}\nspace_quota: {}\ntotal_quota: {}\nconnections: {}\n"
      "connections_per_address: {}\nbytes_per_second: {}\nframes_per_second: {}\nmetrics_file: {}\n"
      "metrics_seconds: {}\npeers:{}\n",
      config.listen, config.tokens ? fmt::format("{} listed", config.tokens->size()) : "the relay's own",
      without_token_names[static_cast<std::size_t>(config.who_needs_no_token())],
      size_text(config.space_quota), size_text(config.total_quota), config.connections,
      config.connections_per_address, size_text(config.pace.bytes_per_second), config.pace.frames_per_second,
      config.metrics_file.string(), config.metrics_seconds, config.peers.empty() ? " none" : "");
  for (const PeerRelay& peer : config.peers) {
    text += fmt::format("  - key: {}\n", peer.key.hex());
    if (!peer.address.empty()) text += fmt::format("    address: {}\n", peer.address);
  }
  return printable(text + describe(config.web));
}

std::string size_text(std::uint64_t bytes) {
  constexpr std::array units = {"B", "KiB", "MiB", "GiB", "TiB"};
  auto size = static_cast<double>(bytes);
  std::size_t unit = 0;
  for (; size >= 1024 && unit + 1 < units.size(); ++unit) size /= 1024;
  return fmt::format("{:g} {}", std::round(size * 10) / 10, units[unit]);
}

}  // namespace mythtrail::relay
