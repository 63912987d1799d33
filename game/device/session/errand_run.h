#pragma once

#include "game/device/session/errands.h"
#include "game/device/session/file_check.h"
#include "game/ports/jobs.h"
#include "sync/bundle.h"
#include "sync/net/endpoint.h"

namespace mythtrail::sync {
class OneOffSync;
}

namespace mythtrail::device {

// One errand from its start to its report, a step at a time.
class ErrandRun {
 public:
  // A bundle that is taken in at once holds up the caller, but is one transaction and may come through a
  // pipe.
  enum class Bundles : std::uint8_t { in_steps, at_once };

  ErrandRun(Device& device, sync::Network& network, ports::Files& files, ports::Jobs& jobs, Errand errand,
            Bundles bundles = Bundles::in_steps);
  ~ErrandRun();

  // Empty until it is over.
  std::optional<Result<Report>> work(sync::Instant now);
  // Whether work() has something to do without waiting for the network.
  [[nodiscard]] bool has_work(sync::Instant now) const;
  // What was stored stays.
  void give_up();

  // Of the connection, while there is one.
  [[nodiscard]] std::optional<sync::Progress> progress() const;
  // As it was typed, or empty if the errand goes to no address.
  [[nodiscard]] std::optional<std::string> address() const;

 private:
  template <typename T>
  using Soon = Result<std::optional<T>>;  // Empty while it goes on.

  Soon<Report> step(const Sync& errand, sync::Instant now);
  Soon<Report> step(const AddRelay& errand, sync::Instant now);
  Soon<Report> step(const ExportBundle& errand, sync::Instant now);
  void commit(const ports::Path& file, Result<std::uint64_t> changes);
  Soon<sync::Progress> both_rounds(const Route& route, sync::Instant now);
  Soon<sync::Progress> round(const Route& route, sync::Instant now);
  [[nodiscard]] Result<> refuse_pipe(const ports::Path& file) const;
  Soon<sync::Imported> take_in(const ports::Path& bundle);

  Device& device_;
  sync::Network& network_;
  ports::Files& files_;
  ports::Jobs& jobs_;
  Errand errand_;
  Bundles bundles_;
  bool given_up_ = false;

  FileCheck file_check_{device_};
  std::optional<sync::SyncOptions> options_;
  std::optional<bool> had_name_;  // Before the first round.
  std::optional<sync::Progress> first_round_;
  std::unique_ptr<sync::OneOffSync> sync_;
  std::unique_ptr<std::istream> in_;
  std::optional<sync::BundleImport> import_;
  std::unique_ptr<ports::NewFile> out_;
  std::optional<sync::BundleExport> export_;
  std::optional<Result<Report>> exported_;
  ports::Task committing_;
};

}  // namespace mythtrail::device
