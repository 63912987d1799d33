// What scripts keep of the screens that go by, for whoever proofreads a translation.
#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "client/script/host.h"
#include "client/script/surface.h"
#include "client/ui/scene.h"

namespace mythtrail::script {

// A folder with a picture of each screen, every text that was on each in texts.txt, and those that did not
// fit in misfits.txt.
class Album {
 public:
  // It makes the folder, or adds to what is there.
  static Result<Album> open(Host& host, const std::filesystem::path& folder);

  // Returns whether the screen should stay a little longer, since all of it may not have come yet.
  Result<bool> look(const ui::Scene& scene, Surface& surface, ui::Seconds real);

 private:
  Album(Host& host, std::filesystem::path folder) : host_(&host), folder_(std::move(folder)) {}

  Result<> note(const char* file, const std::string& line);

  Host* host_;
  std::filesystem::path folder_;
  std::set<std::string> lines_;
  std::set<std::string> pictured_;
  std::string posing_;
  ui::Seconds posing_since_ = 0;
};

}  // namespace mythtrail::script
