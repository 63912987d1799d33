#include "tools/cli/frame/call.h"

#include <fmt/format.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace mythtrail::cli {
namespace {

// On a terminal, where a Chinese character takes two and an accent of its own none.
std::ptrdiff_t columns_of(std::string_view cell) {
  const std::string text = printable(cell);
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  std::ptrdiff_t columns = 0;
  for (std::ptrdiff_t at = 0; at < std::ssize(text);) {
    utf8proc_int32_t code = 0;
    at += utf8proc_iterate(bytes + at, std::ssize(text) - at, &code);
    columns += code < ' ' ? 1 : utf8proc_charwidth(code);
  }
  return columns;
}

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

bool Call::has(std::string_view name) const {
  return invocation_.values.contains(name);
}

const std::string& Call::text(std::string_view name) const {
  MT_CHECK(has(name));
  return invocation_.values.find(name)->second.front();
}

std::string Call::text_or(std::string_view name, std::string_view otherwise) const {
  return has(name) ? text(name) : std::string(otherwise);
}

std::vector<std::string> Call::texts(std::string_view name) const {
  return has(name) ? invocation_.values.find(name)->second : std::vector<std::string>();
}

Result<std::uint64_t> Call::number(std::string_view name, std::uint64_t otherwise, std::uint64_t low,
                                   std::uint64_t high) {
  if (!has(name)) return otherwise;
  const std::string_view typed = trimmed(text(name));
  std::uint64_t value = 0;
  const auto read = std::from_chars(typed.data(), typed.data() + typed.size(), value);
  if (read.ec == std::errc() && read.ptr == typed.data() + typed.size() && low <= value && value <= high) {
    return value;
  }
  return misuse(fmt::format("{} takes a whole number from {} to {}, not \"{}\".", name, low, high, typed));
}

Result<std::size_t> Call::choice(std::string_view name, const std::vector<std::string_view>& words) {
  const auto found = std::ranges::find(words, folded(text_or(name, words.front())));
  if (found != words.end()) return found - words.begin();
  return misuse(fmt::format("{} takes {}, not \"{}\".", name, fmt::join(words, " or "), text(name)));
}

Result<> Call::needs_one_of(const std::vector<std::string_view>& names) {
  if (std::ranges::count_if(names, [&](std::string_view name) { return has(name); }) == 1) return {};
  return misuse(fmt::format("Give exactly one of {}.", fmt::join(names, " or ")));
}

tl::unexpected<Error> Call::misuse(std::string message) {
  misused_ = true;
  return fail(Error{ErrorCode::invalid, std::move(message)});
}

Result<posix::Home> Call::home() const {
  return posix::Home::locate(invocation_.home);
}

Result<device::Device> Call::device() const {
  MT_ASSIGN(const posix::Home found, home());
  auto opened = found.open();
  if (opened || opened.error().code != ErrorCode::not_found) return opened;
  return fail(ErrorCode::not_found,
              "There is no player in {} yet. Run `mythtrail-cli init --name NICK`, or name another home "
              "with --home.",
              found.folder().string());
}

bool Call::shows_progress() {
  return isatty(STDERR_FILENO) != 0;
}

void Call::progress(std::string_view line) {
  if (!shows_progress() || (line.empty() && !showing_progress_)) return;
  std::fputs(("\r\x1b[K" + printable(line)).c_str(), stderr);
  showing_progress_ = !line.empty();
}

void Call::table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::ptrdiff_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] - columns_of(row[i]) + 2, ' ');
    for (const char gap : {'\n', '\t'}) std::ranges::replace(line, gap, ' ');
    say("{}", line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

void Call::print(std::FILE* stream, std::string_view line) {
  progress("");
  std::fputs((printable(line) + '\n').c_str(), stream);
}

}  // namespace mythtrail::cli
