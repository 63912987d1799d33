#include "game/ports/fakes/files.h"

#include <limits>
#include <sstream>

namespace mythtrail::fakes {

using ports::FileKind;
using ports::Path;

class Files::Draft final : public ports::NewFile {
 public:
  Draft(Files& files, Path file) : files_(files), file_(std::move(file)) {}

  [[nodiscard]] std::ostream& stream() override { return content_; }

  Result<> commit() override {
    files_.files_[file_] = {content_.str(), files_.last_write_ += std::chrono::seconds(1)};
    return {};
  }

 private:
  Files& files_;
  Path file_;
  std::ostringstream content_;
};

FileKind Files::kind_of(const Path& path) const {
  if (files_.contains(path)) return FileKind::file;
  return list(path, 1)->empty() ? FileKind::absent : FileKind::folder;
}

Result<std::vector<ports::FolderEntry>> Files::list(const Path& folder, std::size_t most) const {
  std::vector<ports::FolderEntry> entries;
  for (const auto& [path, file] : files_) {
    const Path inside = path.lexically_relative(folder);
    const std::string name = inside.empty() ? "." : inside.begin()->string();
    if (name.starts_with('.') || entries.size() == most || (!entries.empty() && entries.back().name == name))
      continue;
    entries.push_back({name, inside.has_parent_path() ? FileKind::folder : FileKind::file, file.written});
  }
  return entries;
}

Result<std::unique_ptr<std::istream>> Files::open(const Path& file) const {
  MT_ASSIGN(Bytes content, read(file, std::numeric_limits<std::size_t>::max()));
  return std::make_unique<std::istringstream>(std::move(content));
}

Result<Bytes> Files::read(const Path& file, std::size_t most_bytes) const {
  const auto found = files_.find(file);
  if (found == files_.end()) return fail(Error{ErrorCode::not_found, file.string() + " is not there."});
  if (found->second.content.size() > most_bytes)
    return fail(Error{ErrorCode::limit, file.string() + " is too large."});
  return found->second.content;
}

Result<std::unique_ptr<ports::NewFile>> Files::create(const Path& file) {
  return std::make_unique<Draft>(*this, file);
}

}  // namespace mythtrail::fakes
