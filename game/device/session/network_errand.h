#pragma once

#include "game/device/session/errand_run.h"
#include "sync/net/endpoint.h"
#include "sync/net/one_off_sync.h"

namespace mythtrail::device {

// Syncs with an address or with everyone nearby. A newcomer can write their name into a group only once they
// are in it, so there may be a second round.
class NetworkErrand final : public ErrandRun {
 public:
  NetworkErrand(const Means& lent, const Sync& errand);
  NetworkErrand(const Means& lent, const AddRelay& errand);

  [[nodiscard]] bool has_work(sync::Instant now) const override;
  [[nodiscard]] std::optional<sync::Progress> progress() const override;
  [[nodiscard]] std::optional<std::string> address() const override;

 private:
  enum class Stage : std::uint8_t { preparing, first_round, second_round, hanging_up };

  Soon<Report> step(sync::Instant now) override;
  Result<> prepare(sync::Instant now);
  std::optional<Result<sync::Progress>> work_on_round(sync::Instant now);
  Result<> follow_up_meanwhile(sync::Instant now);
  Soon<Report> end_first_round(sync::Progress progress);
  Soon<Report> stop(sync::Instant now);
  Result<Report> final_report();

  std::optional<std::string> address_;  // Or else nearby.
  std::optional<std::string> invite_;
  bool adds_relay_ = false;

  Stage stage_ = Stage::preparing;
  sync::SyncOptions options_;  // Of the next round.
  bool had_name_ = false;      // Before the first.
  bool has_written_ = false;   // During the first.
  std::optional<sync::Instant> next_follow_up_;
  std::unique_ptr<sync::OneOffSync> round_;
  sync::Progress total_;  // Of the rounds that are over.
};

}  // namespace mythtrail::device
