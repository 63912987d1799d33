#pragma once

#include <span>

#include "base/bytes.h"
#include "base/result.h"
#include "game/rules/files/sheet.h"

namespace mythtrail::ports {

class Spreadsheets {
 public:
  virtual ~Spreadsheets() = default;

  // An XLSX file with one tab for each sheet, whose header stays in view and filters. Names are cut and
  // numbered as the format demands, and a text ends in an ellipsis after 32,000 bytes. Refused as `limit` if
  // a sheet is larger than a tab can be.
  virtual Result<Bytes> workbook(std::span<const files::Sheet> sheets) = 0;
};

}  // namespace mythtrail::ports
