#include "game/device/workshop/files/saving.h"

#include "game/ports/folders.h"
#include "game/ports/spreadsheets.h"

namespace mythtrail::workshop {

Result<> save_with_folders(const ports::WorkshopPorts& ports, const ports::Path& file, ByteView content) {
  MT_TRY(ports.folders.make_for(file));
  return ports.files.write(file, content);
}

Result<> save_csv(const ports::WorkshopPorts& ports, const ports::Path& file, const files::Sheet& sheet) {
  return ports.files.write(file, files::to_csv(sheet));
}

Result<> save_xlsx(const ports::WorkshopPorts& ports, const ports::Path& file,
                   std::span<const files::Sheet> sheets) {
  MT_ASSIGN(const Bytes workbook, ports.spreadsheets.workbook(sheets));
  return ports.files.write(file, workbook);
}

}  // namespace mythtrail::workshop
