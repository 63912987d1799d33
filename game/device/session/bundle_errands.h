#pragma once

#include <istream>

#include "game/device/session/errand_run.h"
#include "sync/bundle.h"

namespace mythtrail::device {

class ImportErrand final : public ErrandRun {
 public:
  ImportErrand(const Means& lent, ports::Path file, std::optional<std::string> invite)
      : ErrandRun(lent), file_(std::move(file)), invite_(std::move(invite)) {}

 private:
  Soon<Report> step(sync::Instant now) override;
  Soon<sync::Imported> begin(sync::Instant now);

  ports::Path file_;
  std::optional<std::string> invite_;
  std::unique_ptr<std::istream> in_;
  std::optional<sync::BundleImport> import_;
};

// Once all is written, it can no longer be given up.
class ExportErrand final : public ErrandRun {
 public:
  ExportErrand(const Means& lent, ExportBundle errand)
      : ErrandRun(lent), file_(std::move(errand.file)), choice_(errand.choice) {}

  [[nodiscard]] bool has_work(sync::Instant /*now*/) const override { return !committing_.running(); }

 private:
  Soon<Report> step(sync::Instant now) override;
  Soon<std::uint64_t> write();
  [[nodiscard]] Result<Report> final_report(std::uint64_t changes) const;

  ports::Path file_;
  BundleChoice choice_;
  sync::BundleContents contents_;
  std::unique_ptr<ports::NewFile> out_;
  std::optional<sync::BundleExport> export_;
  std::optional<Result<std::uint64_t>> committed_;  // How many changes.
  ports::Task committing_;
};

}  // namespace mythtrail::device
