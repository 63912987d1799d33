#include "game/posix/maps/web.h"

#include <algorithm>
#include <array>
#include <thread>

#include "base/rng.h"
#include "base/text.h"
#include "game/posix/child_process.h"
#include "game/posix/files.h"
#include "game/posix/wire/fetch.h"

namespace mythtrail::posix {
namespace {

using Seconds = std::chrono::seconds;
using NoteClock = std::filesystem::file_time_type::clock;

constexpr Seconds between_requests{1};
constexpr Seconds shortest_rest{30};
constexpr Seconds longest_rest{3600};

struct WebAnswer {
  wire::FetchHeader header;
  Bytes body;
};

Result<WebAnswer> fetch(const WebRequest& request, const std::stop_token& stop) {
  std::vector<std::string> words{helper_program("mythtrail-fetch"), request.url,
                                 std::to_string(request.patience.count())};
  words.insert(words.end(), request.query.begin(), request.query.end());
  ChildProcess helper;
  MT_TRY(helper.start(std::move(words), ""));
  const std::stop_callback interrupt(stop, [&] { helper.kill(); });

  WebAnswer answer;
  std::array<char, 16 << 10> chunk{};
  std::size_t count = helper.read(std::as_writable_bytes(std::span(&answer.header, 1)));
  while (count > 0) {
    count = helper.read(std::as_writable_bytes(std::span(chunk)));
    answer.body.append(chunk.data(), count);
    if (answer.body.size() <= request.most_bytes) continue;
    return fail(ErrorCode::limit, "{} sent more than {} MiB, which is too much. Ask for less.",
                request.server, request.most_bytes >> 20);
  }
  if (const Result<> whole = helper.verdict("stopped"); !whole) {
    return fail(ErrorCode::unreachable, "{} gave no whole answer ({}).", request.server,
                printable(trimmed(whole.error().message)));
  }
  return answer;
}

tl::unexpected<Error> busy(const WebRequest& request, Seconds rest) {
  return fail(ErrorCode::refused, "{} is busy. Try again in {} seconds.", request.server, rest.count());
}

}  // namespace

std::filesystem::path note_on(const std::filesystem::path& notes, std::string_view key) {
  return notes / fmt::format("{:016x}", Rng::from(key).next());
}

Result<Bytes> ask_server(const WebRequest& request, const std::filesystem::path& notes,
                         const std::stop_token& stop) {
  // The time of this empty file is when the server may next be asked.
  const std::filesystem::path turn = note_on(notes, "turn " + request.url);
  std::error_code absent;
  if (const auto next = last_write_time(turn, absent); !absent) {
    const auto rest = next - NoteClock::now();
    // A longer one only means that the clock was set back.
    if (rest > between_requests && rest <= longest_rest)
      return busy(request, std::chrono::ceil<Seconds>(rest));
    if (rest <= between_requests) std::this_thread::sleep_for(rest);
  }
  create_directories(notes, absent);
  MT_TRY(write_file(turn, ""));
  const auto rest_for = [&](Seconds rest) { last_write_time(turn, NoteClock::now() + rest, absent); };

  rest_for(between_requests);
  Result<WebAnswer> answer = fetch(request, stop);
  rest_for(between_requests);
  if (!answer) return fail(answer.error());
  switch (const std::int64_t status = answer->header.status) {
    case 200:
      return std::move(answer->body);
    case 429:
    case 503:
    case 504: {
      const Seconds rest =
          std::clamp(Seconds(answer->header.retry_after_seconds), shortest_rest, longest_rest);
      rest_for(rest);
      return busy(request, rest);
    }
    case 403:
    case 406:
      rest_for(shortest_rest);
      return fail(
          ErrorCode::refused,
          "{} does not serve this network or this program (HTTP {}). Choose another server, or open a "
          "map file.",
          request.server, status);
    default:
      return fail(ErrorCode::invalid, "{} answered with HTTP {}. Check its address, {}, or try again later.",
                  request.server, status, request.url);
  }
}

}  // namespace mythtrail::posix
