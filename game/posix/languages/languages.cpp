#include "game/posix/languages/languages.h"

#include <boost/locale/gnu_gettext.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <list>
#include <locale>
#include <set>

#include "base/text.h"
#include "game/posix/installation/installation.h"

namespace mythtrail::posix {
namespace {

namespace fs = std::filesystem;

constexpr const char* domain = "mythtrail";
constexpr const char* english = "en";

// The C library's gettext() would not do: it speaks only if the system has a locale installed, and changes
// its language through the environment, which no program with threads may write to.
class MoFile final : public Catalogue {
 public:
  MoFile(const fs::path& folder, std::string language_code) : code(std::move(language_code)) {
    boost::locale::gnu_gettext::messages_info info;
    info.language = code;
    info.encoding = "UTF-8";
    info.paths = {folder};
    info.domains = {{domain}};
    messages_ = boost::locale::gnu_gettext::create_messages_facet<char>(info);
    owner_ = std::locale(std::locale::classic(), messages_);
  }

  [[nodiscard]] const char* find(const char* context, const char* text) const override {
    return messages_->get(0, context, text);
  }

  [[nodiscard]] const char* find_plural(const char* one, std::int64_t count) const override {
    // No language looks at more than the last digits.
    constexpr std::int64_t large = 1'000'000;
    const std::int64_t digits = std::abs(count % large) + (count / large == 0 ? 0 : large);
    return messages_->get(0, nullptr, one, static_cast<int>(digits));
  }

  const std::string code;

 private:
  boost::locale::message_format<char>* messages_;
  std::locale owner_;
};

std::list<MoFile> read_catalogues() {
  const fs::path folder = share_folder() / "locale";
  std::set<std::string> codes;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    if (exists(entry.path() / "LC_MESSAGES" / fmt::format("{}.mo", domain), unreadable))
      codes.insert(entry.path().filename());
  }
  std::list<MoFile> found;
  for (const std::string& code : codes) {
    try {
      found.emplace_back(folder, code);
    } catch (const std::runtime_error& damage) {
      fmt::print(stderr, "The catalogue of \"{}\" in {} is left out: {}\n", printable(code),
                 printable(folder.string()), damage.what());
    }
  }
  return found;
}

// Never destroyed, as use_catalogue() asks.
const std::list<MoFile>& catalogues() {
  static const auto* const all = new std::list(read_catalogues());
  return *all;
}

std::atomic<const MoFile*> spoken = nullptr;

const MoFile* catalogue_of(std::string_view folded_code) {
  const auto found = std::ranges::find(catalogues(), folded_code,
                                       [](const MoFile& catalogue) { return folded(catalogue.code); });
  return found == catalogues().end() ? nullptr : &*found;
}

}  // namespace

std::vector<Language> languages() {
  std::vector<Language> all{{english, "English"}};
  for (const MoFile& catalogue : catalogues()) {
    // TRANSLATORS: The name of your own language, as its speakers write it.
    const char* name = catalogue.find(nullptr, to_tr("English"));
    all.push_back({catalogue.code, name != nullptr ? name : catalogue.code});
  }
  return all;
}

Result<> set_language(std::string_view code) {
  std::string with_region = folded(code.substr(0, code.find_first_of(".@")));
  std::ranges::replace(with_region, '-', '_');
  const std::string plain = with_region.substr(0, with_region.find('_'));

  const MoFile* catalogue = catalogue_of(with_region);
  if (catalogue == nullptr) catalogue = catalogue_of(plain);
  if (catalogue == nullptr && plain != english) {
    std::vector<std::string> codes;
    for (Language& known : languages()) codes.push_back(std::move(known.code));
    return fail(ErrorCode::not_found, "Mythtrail does not speak \"{}\". The languages are: {}.",
                printable(code), fmt::join(codes, ", "));
  }
  spoken = catalogue;
  use_catalogue(catalogue);
  return {};
}

std::string language() {
  const MoFile* catalogue = spoken;
  return catalogue != nullptr ? catalogue->code : english;
}

}  // namespace mythtrail::posix
