// mythtrail-fetch, which makes one web request. It is a program of its own so that the game starts without
// loading libcurl and the thirty libraries behind it.
#include <curl/curl.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <span>

#include "game/posix/wire/fetch.h"

namespace {

struct Transfer {
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{curl_easy_init(), curl_easy_cleanup};
  bool header_written = false;

  void write_header_once() {
    if (header_written) return;
    header_written = true;
    long status = 0;
    curl_off_t pause = 0;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl.get(), CURLINFO_RETRY_AFTER, &pause);
    const mythtrail::posix::wire::FetchHeader header{status, pause};
    std::fwrite(&header, sizeof header, 1, stdout);
  }
};

std::size_t pass_on(const char* data, std::size_t size, std::size_t count, void* transfer) {
  static_cast<Transfer*>(transfer)->write_header_once();
  return std::fwrite(data, size, count, stdout);
}

int give_up(const char* cause) {
  std::fputs(cause, stderr);
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) return give_up("This program only works for mythtrail. Start that instead.\n");
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (const CURLUcode fault = curl_url_set(url.get(), CURLUPART_URL, argv[1], 0); fault != CURLUE_OK)
    return give_up(curl_url_strerror(fault));
  for (const char* pair : std::span(argv + 3, argv + argc))
    curl_url_set(url.get(), CURLUPART_QUERY, pair, CURLU_APPENDQUERY | CURLU_URLENCODE);

  Transfer transfer;
  CURL* curl = transfer.curl.get();
  std::array<char, CURL_ERROR_SIZE> cause{};
  curl_easy_setopt(curl, CURLOPT_CURLU, url.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "Mythtrail/" MYTHTRAIL_VERSION " (location quests for schools)");
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 3L);
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 10L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, std::atol(argv[2]));
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause.data());
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, pass_on);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  if (const CURLcode fault = curl_easy_perform(curl); fault != CURLE_OK)
    return give_up(cause[0] != '\0' ? cause.data() : curl_easy_strerror(fault));
  transfer.write_header_once();
  return 0;
}
