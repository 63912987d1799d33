#include "tests/fuzz/peers/image.h"

#include "sync/store/store.h"
#include "tests/sim/world/entropy.h"

namespace mythtrail::fuzz {

Image::Image(sync::Replica& replica) {
  replica.store().db().run("VACUUM INTO ?", (folder_ / "image").string());
  content_ = test::contents_of(folder_ / "image");
}

std::filesystem::path Image::fresh_copy() const {
  std::filesystem::remove_all(folder_ / "copy");
  return folder_.write("copy/replica.db", content_);
}

void fix_entropy(std::uint64_t seed) {
  sim::entropy() = Rng(seed);
}

}  // namespace mythtrail::fuzz
