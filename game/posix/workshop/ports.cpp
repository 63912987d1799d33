#include "game/posix/workshop/ports.h"

#include "game/ports/clip_files.h"
#include "game/posix/machine.h"
#include "game/posix/media.h"
#include "game/posix/workshop/disk_folders.h"
#include "game/posix/workshop/helper_web.h"
#include "game/posix/workshop/osmium_importer.h"
#include "game/posix/workshop/xlsx_writer.h"

namespace mythtrail::posix {
namespace {

// Runs mythtrail-media.
class HelperClipFiles final : public ports::ClipFiles {
 public:
  Result<> check(ByteView file, const std::stop_token& stop) override {
    MT_TRY(first_frame(file, stop));
    return {};
  }
  Result<Bytes> strip(ByteView file, const std::stop_token& stop) override { return strip_clip(file, stop); }
  Result<Bytes> convert_picture(ByteView file, const std::stop_token& stop) override {
    return posix::convert_picture(file, stop);
  }
  Result<Bytes> convert_sound(ByteView file, const std::stop_token& stop) override {
    return posix::convert_sound(file, stop);
  }
};

}  // namespace

const ports::WorkshopPorts& workshop_ports() {
  static HelperClipFiles clip_files;
  static ports::SystemClock clock;
  static DiskFiles files;
  static DiskFolders folders;
  static OsmiumImporter map_importer;
  static XlsxWriter spreadsheets;
  static HelperWeb web;
  static const ports::WorkshopPorts all{clip_files, clock, files, folders, map_importer, spreadsheets, web};
  return all;
}

}  // namespace mythtrail::posix
