#include "sync/store/scrubbing.h"

#include <sqlite3.h>

#include <memory>

#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// It goes through SQLite, because closing a descriptor of our own would drop this process's locks on the
// file.
class PageFile {
 public:
  PageFile(std::string path, int page_size) : path_(std::move(path)), page_size_(page_size) {
    sqlite3* connection = nullptr;
    const int opened = sqlite3_open_v2(path_.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(connection);
    require(opened);
    require(sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file_)));
  }

  Bytes read(std::int64_t number) {
    Bytes page(page_size_, '\0');
    require(file_->pMethods->xRead(file_, page.data(), page_size_, (number - 1) * page_size_));
    return page;
  }
  void write(std::int64_t number, ByteView page) {
    require(file_->pMethods->xWrite(file_, page.data(), page_size_, (number - 1) * page_size_));
  }
  void flush() { require(file_->pMethods->xSync(file_, SQLITE_SYNC_FULL)); }

 private:
  void require(int status) const {
    if (status == SQLITE_OK) return;
    throw StorageFailure(
        {ErrorCode::io, tr("{} could not be read or written: {}.", path_, sqlite3_errstr(status))});
  }

  std::string path_;
  int page_size_;
  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  sqlite3_file* file_ = nullptr;
};

std::size_t two_bytes_at(const Bytes& page, std::size_t at) {
  return static_cast<std::uint8_t>(page.at(at)) * 256U + static_cast<std::uint8_t>(page.at(at + 1));
}

void blank_between(Bytes& page, std::size_t start, std::size_t end) {
  for (std::size_t at = start; at < end; ++at) page.at(at) = '\0';
}

// The layout is that of "B-tree Pages" in https://www.sqlite.org/fileformat2.html.
void blank_tree_page(Bytes& page, bool is_first, bool is_leaf) {
  const std::size_t header = is_first ? 100 : 0;
  const std::size_t cells = two_bytes_at(page, header + 3);
  const std::size_t end_of_pointers = header + (is_leaf ? 8 : 12) + 2 * cells;
  blank_between(page, end_of_pointers, two_bytes_at(page, header + 5));
  // Each free block starts with the place of the next, and its own size.
  for (std::size_t block = two_bytes_at(page, header + 1); block != 0; block = two_bytes_at(page, block))
    blank_between(page, block + 4, block + two_bytes_at(page, block + 2));
}

}  // namespace

void scrub_unused_bytes(Database& db) {
  const auto path = db.value<std::string>("SELECT file FROM pragma_database_list").value_or("");
  if (path.empty()) return;
  // What a damaged page calls unused may be all that is left of a row.
  if (const auto verdict = db.value<std::string>("PRAGMA quick_check(1)"); verdict != "ok")
    throw_damaged(verdict.value_or(""));

  PageFile file(path, db.value<int>("PRAGMA page_size").value_or(0));
  for (Rows pages = db.query("SELECT pageno, pagetype, unused FROM dbstat WHERE unused > 0"); pages.next();) {
    const auto number = pages.get<std::int64_t>(0);
    const auto type = pages.get<std::string_view>(1);
    const Bytes before = file.read(number);
    Bytes page = before;
    if (type == "overflow") {
      blank_between(page, page.size() - pages.get<std::size_t>(2), page.size());
    } else {
      blank_tree_page(page, number == 1, type == "leaf");
    }
    if (page != before) file.write(number, page);
  }
  file.flush();
}

}  // namespace mythtrail::sync
