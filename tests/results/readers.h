// Saved files as other people's programs read them: Python's csv module, and openpyxl.
#pragma once

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {

inline Json read_with_python(const std::string& code, const std::filesystem::path& file) {
  const Finished python = run({"/usr/bin/python3", "-c", "import json, sys\n" + code, file});
  if (python.status != 0) throw std::runtime_error(python.err);
  return Json::parse(python.out);
}

// Rows of texts.
inline Json read_csv(const std::filesystem::path& file, const std::string& separator = ",") {
  return read_with_python(
      "import csv\nfile = open(sys.argv[1], encoding='utf-8-sig', newline='')\n"
      "print(json.dumps(list(csv.reader(file, delimiter='" +
          separator + "'))))",
      file);
}

// By the name of each tab, rows of texts and numbers. An empty cell is "", and a formula is an error.
inline Json read_xlsx(const std::filesystem::path& file) {
  return read_with_python(R"(import openpyxl
def value(cell):
    assert cell.data_type != 'f', cell.value
    return '' if cell.value is None else cell.value
book = openpyxl.load_workbook(sys.argv[1])
print(json.dumps({tab.title: [[value(cell) for cell in row] for row in tab.rows] for tab in book})))",
                          file);
}

}  // namespace mythtrail::test
