// Each of these replaces its file whole, or leaves what was there.
#pragma once

#include <span>

#include "game/ports/files.h"
#include "game/ports/workshop_ports.h"
#include "game/rules/files/sheet.h"

namespace mythtrail::workshop {

// Also makes the folders that it is to lie in.
Result<> save_with_folders(const ports::WorkshopPorts& ports, const ports::Path& file, ByteView content);

Result<> save_csv(const ports::WorkshopPorts& ports, const ports::Path& file, const files::Sheet& sheet);
// See ports::Spreadsheets.
Result<> save_xlsx(const ports::WorkshopPorts& ports, const ports::Path& file,
                   std::span<const files::Sheet> sheets);

}  // namespace mythtrail::workshop
