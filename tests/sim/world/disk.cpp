#include "tests/sim/world/disk.h"

#include <sqlite3.h>

#include <cstring>
#include <deque>
#include <vector>

#include "base/result.h"
#include "tests/support/scratch.h"

namespace mythtrail::sim {

struct Disk::File {
  // With nothing `written`, it cuts the file at `offset`.
  struct Write {
    std::size_t offset = 0;
    Bytes written;
    Bytes overwritten;
    std::size_t size_before = 0;
  };

  void apply(std::size_t offset, ByteView written) {
    if (written.empty() || offset + written.size() > bytes.size()) bytes.resize(offset + written.size());
    written.copy(bytes.data() + offset, written.size());
  }

  void write(std::size_t offset, ByteView written) {
    Bytes overwritten =
        bytes.substr(std::min(offset, bytes.size()), written.empty() ? Bytes::npos : written.size());
    unsynced.push_back({offset, Bytes(written), std::move(overwritten), bytes.size()});
    apply(offset, written);
  }

  void undo(const Write& write) {
    bytes.resize(write.size_before);
    if (!write.overwritten.empty()) apply(write.offset, write.overwritten);
  }

  Bytes bytes;
  std::vector<Write> unsynced;
  int readers = 0;
  std::deque<Bytes> shared_memory;  // The index of the write-ahead log, which goes with the last reader.
};

// SQLite's interface to a file system. No two transactions on a disk overlap, so nobody waits for a lock.
struct Disk::Driver {
  struct Handle : sqlite3_file {
    Disk* disk = nullptr;
    std::shared_ptr<File> file;
    bool reading = false;
  };
  struct Place {
    Disk& disk;
    std::string suffix;
  };

  static inline std::map<std::string, Disk*> disks;

  static Handle& handle(sqlite3_file* file) { return *static_cast<Handle*>(file); }

  static Place place_of(std::string_view name) {
    const std::size_t cut = std::min(name.find('-', name.rfind('/')), name.size());
    return {*disks.at(std::string(name.substr(0, cut))), std::string(name.substr(cut))};
  }

  static int read(sqlite3_file* file, void* into, int size, sqlite3_int64 offset) {
    const Bytes& bytes = handle(file).file->bytes;
    char* const out = static_cast<char*>(into);
    const std::size_t found = bytes.copy(out, size, std::min<std::size_t>(offset, bytes.size()));
    std::memset(out + found, 0, size - found);
    return std::cmp_equal(found, size) ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
  }

  static int write(sqlite3_file* file, const void* from, int size, sqlite3_int64 offset) {
    Disk& disk = *handle(file).disk;
    File& target = *handle(file).file;
    if (!disk.operate()) return SQLITE_IOERR_WRITE;
    if (const std::size_t end = offset + size; end > target.bytes.size()) {
      if (end - target.bytes.size() > disk.room_) return SQLITE_FULL;
      disk.room_ -= end - target.bytes.size();
    }
    target.write(offset, {static_cast<const char*>(from), static_cast<std::size_t>(size)});
    return SQLITE_OK;
  }

  static int truncate(sqlite3_file* file, sqlite3_int64 size) {
    if (!handle(file).disk->operate()) return SQLITE_IOERR_TRUNCATE;
    handle(file).file->write(size, {});
    return SQLITE_OK;
  }

  static int sync(sqlite3_file* file, int /*flags*/) {
    if (!handle(file).disk->operate()) return SQLITE_IOERR_FSYNC;
    handle(file).file->unsynced.clear();
    return SQLITE_OK;
  }

  static int size(sqlite3_file* file, sqlite3_int64* bytes) {
    *bytes = static_cast<sqlite3_int64>(handle(file).file->bytes.size());
    return SQLITE_OK;
  }

  // The last connection to close folds the log into the file, and finds out by this lock that it is the last.
  static int set_lock(sqlite3_file* file, int level) {
    Handle& self = handle(file);
    const bool reading = level != SQLITE_LOCK_NONE;
    self.file->readers += static_cast<int>(reading) - static_cast<int>(std::exchange(self.reading, reading));
    if (self.file->readers == 0) self.file->shared_memory.clear();
    return level == SQLITE_LOCK_EXCLUSIVE && self.file->readers > 1 ? SQLITE_BUSY : SQLITE_OK;
  }

  static int is_reserved(sqlite3_file* /*file*/, int* reserved) {
    *reserved = 0;
    return SQLITE_OK;
  }

  static int map_memory(sqlite3_file* file, int region, int size, int /*extend*/, void volatile** memory) {
    auto& regions = handle(file).file->shared_memory;
    while (std::cmp_less_equal(regions.size(), region)) regions.emplace_back(size, '\0');
    *memory = regions[region].data();
    return SQLITE_OK;
  }

  static int close(sqlite3_file* file) {
    set_lock(file, SQLITE_LOCK_NONE);
    handle(file).~Handle();
    return SQLITE_OK;
  }

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* granted) {
    static const sqlite3_io_methods methods{
        .iVersion = 2,
        .xClose = close,
        .xRead = read,
        .xWrite = write,
        .xTruncate = truncate,
        .xSync = sync,
        .xFileSize = size,
        .xLock = set_lock,
        .xUnlock = set_lock,
        .xCheckReservedLock = is_reserved,
        .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
        .xSectorSize = [](sqlite3_file*) { return 512; },
        .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
        .xShmMap = map_memory,
        .xShmLock = [](sqlite3_file*, int, int, int) { return SQLITE_OK; },
        .xShmBarrier = [](sqlite3_file*) {},
        .xShmUnmap = [](sqlite3_file*, int) { return SQLITE_OK; }};
    static Disk for_temporary_files;

    const Place place = name != nullptr ? place_of(name) : Place{for_temporary_files, ""};
    std::shared_ptr<File>& found = place.disk.files_[place.suffix];
    if (!found || name == nullptr) found = std::make_shared<File>();
    new (file) Handle{{&methods}, &place.disk, found};
    if (granted != nullptr) *granted = flags;
    return SQLITE_OK;
  }

  static int remove(sqlite3_vfs* /*vfs*/, const char* name, int /*sync_folder*/) {
    const Place place = place_of(name);
    if (!place.disk.operate()) return SQLITE_IOERR_DELETE;
    place.disk.files_.erase(place.suffix);
    return SQLITE_OK;
  }

  static int exists(sqlite3_vfs* /*vfs*/, const char* name, int /*flags*/, int* found) {
    const Place place = place_of(name);
    *found = static_cast<int>(place.disk.files_.contains(place.suffix));
    return SQLITE_OK;
  }

  static int full_name(sqlite3_vfs* /*vfs*/, const char* name, int size, char* full) {
    sqlite3_snprintf(size, full, "%s", name);
    return SQLITE_OK;
  }

  static void install() {
    static sqlite3_vfs vfs = *sqlite3_vfs_find(nullptr);
    vfs.zName = "simulated";
    vfs.szOsFile = sizeof(Handle);
    vfs.xOpen = open;
    vfs.xDelete = remove;
    vfs.xAccess = exists;
    vfs.xFullPathname = full_name;
    MT_CHECK(sqlite3_vfs_register(&vfs, 1) == SQLITE_OK);
  }
};

Disk::Disk(const Image& image) {
  // Replica::open asks the real file system whether there is a file, so an empty one stands in.
  static const test::Scratch stand_ins;
  Driver::install();
  for (int number = 0; replica_.empty() || Driver::disks.contains(replica_.string()); ++number) {
    replica_ = stand_ins / std::to_string(number);
  }
  if (!std::filesystem::exists(replica_)) stand_ins.write(replica_.filename().string(), "");
  Driver::disks[replica_.string()] = this;
  for (const auto& [suffix, bytes] : image) files_[suffix] = std::make_shared<File>(File{bytes});
}

Disk::~Disk() {
  Driver::disks.erase(replica_.string());
}

Disk::Image Disk::image() const {
  Image image;
  for (const auto& [suffix, file] : files_) image[suffix] = file->bytes;
  return image;
}

void Disk::stop_after(int operations) {
  operations_left_ = operations;
}

bool Disk::operate() {
  stopped_ = stopped_ || (operations_left_ && (*operations_left_)-- == 0);
  return !stopped_;
}

std::size_t Disk::lose_unsynced(Rng& rng) {
  const bool loses_all = rng.one_in(3);
  std::size_t lost = 0;
  for (const auto& [suffix, file] : files_) {
    const std::vector<File::Write> writes = std::exchange(file->unsynced, {});
    for (auto write = writes.rbegin(); write != writes.rend(); ++write) file->undo(*write);
    for (const File::Write& write : writes) {
      if (loses_all || rng.one_in(2)) {
        ++lost;
      } else {
        file->apply(write.offset, write.written);
      }
    }
  }
  return lost;
}

void Disk::repair() {
  for (const auto& [suffix, file] : files_) file->unsynced.clear();
  operations_left_.reset();
  stopped_ = false;
  room_ = SIZE_MAX;
}

}  // namespace mythtrail::sim
