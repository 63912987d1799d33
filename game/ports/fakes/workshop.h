// The ports of the workshop, with no library, process or socket behind them.
#pragma once

#include <deque>

#include "game/ports/clip_files.h"
#include "game/ports/fakes/clock.h"
#include "game/ports/fakes/folders.h"
#include "game/ports/map_importer.h"
#include "game/ports/spreadsheets.h"
#include "game/ports/web.h"
#include "game/ports/workshop_ports.h"

namespace mythtrail::fakes {

// Every file is whole, and its metadata is all that follows its first line.
class ClipFiles final : public ports::ClipFiles {
 public:
  Result<> check(ByteView /*file*/, const std::stop_token& /*stop*/) override { return {}; }
  Result<Bytes> strip(ByteView file, const std::stop_token& /*stop*/) override {
    return Bytes(file.substr(0, file.find('\n')));
  }
  Result<Bytes> convert_picture(ByteView file, const std::stop_token& stop) override {
    return strip(file, stop);
  }
  Result<Bytes> convert_sound(ByteView file, const std::stop_token& stop) override {
    return strip(file, stop);
  }
};

// Every extract gives `outcome`.
class MapImporter final : public ports::MapImporter {
 public:
  Result<Bytes> from_file(const ports::Path& /*extract*/, const std::optional<map::Box>& /*within*/,
                          const std::stop_token& /*stop*/) override {
    return outcome;
  }
  Result<Bytes> from_bytes(Bytes /*extract*/, const map::Box& /*within*/,
                           const std::stop_token& /*stop*/) override {
    return outcome;
  }

  Result<Bytes> outcome = fail(Error{ErrorCode::not_found, "There is nothing to draw."});
};

// A workbook is the names of its sheets, a line each.
class Spreadsheets final : public ports::Spreadsheets {
 public:
  Result<Bytes> workbook(std::span<const files::Sheet> sheets) override {
    Bytes names;
    for (const files::Sheet& sheet : sheets) names += sheet.name + "\n";
    return names;
  }
};

// Gives `answers` in turn, and is unreachable after them. A delay puts the clock forward.
class Web final : public ports::Web {
 public:
  explicit Web(Clock& clock) : clock_(clock) {}

  Result<ports::WebAnswer> fetch(const ports::WebRequest& request, std::chrono::nanoseconds delay,
                                 const std::stop_token& stop) override {
    clock_.pass(delay);
    asked.push_back(request);
    if (answers.empty() || stop.stop_requested()) return fail(Error{ErrorCode::unreachable, "no answer"});
    ports::WebAnswer answer = std::move(answers.front());
    answers.pop_front();
    if (answer.body.size() > request.most_bytes) return fail(Error{ErrorCode::limit});
    return answer;
  }

  std::deque<ports::WebAnswer> answers;
  std::vector<ports::WebRequest> asked;

 private:
  Clock& clock_;
};

// All of them, over the clock and the files of a Machine.
struct Workshop {
  Workshop(Clock& clock, Files& files)
      : folders(files), web(clock), ports{clip_files,   clock,        files, folders,
                                          map_importer, spreadsheets, web} {}
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  ClipFiles clip_files;
  Folders folders;
  MapImporter map_importer;
  Spreadsheets spreadsheets;
  Web web;
  const ports::WorkshopPorts ports;
};

}  // namespace mythtrail::fakes
