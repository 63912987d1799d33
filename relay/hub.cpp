#include "relay/hub.h"

#include <fstream>
#include <mutex>

#include "base/text.h"
#include "relay/desktop.h"
#include "relay/site.h"
#include "relay/spaces.h"
#include "relay/text_qr_code.h"

namespace mythtrail::relay {
namespace {

// A browser keeps its players for each address, so this must stay.
constexpr std::string_view hub_web_address = "127.0.0.1:8474";
constexpr std::string_view claim_file = "hub.lock";
constexpr std::string_view page_file = "hub.page";  // The running hub's URL.

bool is_on_a_network(const sync::WebRtcAddress& address) {
  return !address.enet().text().starts_with("127.");
}

void show_code(const sync::WebRtcAddress& address) {
  if (!is_on_a_network(address)) {
    return fmt::print(
        "\nNo phone can reach this computer yet. Join a Wi-Fi or turn on its hotspot, and the code appears "
        "here.\n");
  }
  fmt::print("\n{}The hub's code: {}\n", has_colour_terminal() ? text_qr_code(address.text()) : "",
             address.text());
}

class Hub final : public Companion {
 public:
  explicit Hub(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void note_start(const std::string& url, const sync::WebRtcAddress& address) override {
    note_address(address);
    fmt::print("Mythtrail is opening in your browser, at {}\n{}", url,
               firewall_advice(address.enet_port, address.webrtc_port));
    fmt::print("The hub keeps its data in {}\n", printable(folder_.string()));
    fmt::print("Leave this window open while the class plays. To stop the hub, close it or press Ctrl+C.\n");
    std::fflush(stdout);
    std::ofstream(folder_ / page_file) << url;
    open_in_browser(url);
  }

  void note_address(const sync::WebRtcAddress& address) override {
    if (const std::scoped_lock lock(mutex_); std::exchange(address_, address) == address) return;
    show_code(address);
    std::fflush(stdout);
  }

  std::optional<sync::HttpResponse> answer(const sync::HttpRequest& request) override {
    if (request.target != "/hub" || request.method != "GET" || !request.is_from_own_page) return std::nullopt;
    const std::scoped_lock lock(mutex_);
    if (!address_) return std::nullopt;
    // No character of an address needs escaping.
    sync::HttpResponse response =
        sync::HttpResponse::plain_text(200, fmt::format("{{\"address\":\"{}\",\"on_network\":{}}}\n",
                                                        address_->text(), is_on_a_network(*address_)));
    response.headers = {{"Cache-Control", "no-store"},
                        {"Content-Type", "application/json"},
                        {"Cross-Origin-Resource-Policy", "same-origin"},
                        {"X-Content-Type-Options", "nosniff"}};
    return response;
  }

 private:
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::optional<sync::WebRtcAddress> address_;
};

// One that is still starting has no page yet, and will open it itself.
void show_running_hub(const std::filesystem::path& folder) {
  fmt::print("The hub is running already, in another window.\n");
  std::string url;
  std::ifstream(folder / page_file) >> url;
  if (url.starts_with("http://") || url.starts_with("https://")) open_in_browser(url);
}

}  // namespace

void add_hub_defaults(WebConfig& web) {
  if (web.listen.empty()) web.listen = hub_web_address;
  if (web.proxy == sync::Proxy::unknown) web.proxy = sync::Proxy::no;
}

Result<> serve_as_hub(const Folders& folders, const ConfigReader& read_settings, Requests& requests) {
  MT_ASSIGN(const Config config, read_settings());
  if (config.web.site.empty() && !holds_site(folders.usual_site)) {
    return fail(
        ErrorCode::not_found,
        "The web app is missing from {}. If the hub came as a zip file, extract all of it and start the "
        "program there. Otherwise name the app's folder with --site.",
        folders.usual_site.string());
  }
  MT_TRY(make_data_folder(folders.data));
  if (!claim_for_life(folders.data / claim_file)) {
    show_running_hub(folders.data);
    return {};
  }
  std::error_code absent;
  std::filesystem::remove(folders.data / page_file, absent);
  keep_running();

  Hub hub(folders.data);
  Result<> served = serve(folders, read_settings, requests, &hub);
  if (served || served.error().code != ErrorCode::io) return served;
  return fail(
      ErrorCode::io,
      "{} Is a hub or a relay running already, perhaps for another user? Other ports can be named in {}, "
      "as hub.md describes.",
      served.error().message, (folders.data / "relay.yaml").string());
}

}  // namespace mythtrail::relay
