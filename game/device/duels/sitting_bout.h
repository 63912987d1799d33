// What a sitting adds to a bout: its moves, its chat and the two pointers.
#pragma once

#include "game/device/duels/bout.h"
#include "game/device/duels/sittings.h"

namespace mythtrail::device {

class SittingBout final : public Bout {
 public:
  SittingBout(Device& device, DuelLines* const& lines, ShelvedDuel shelved)
      : Bout(device, lines, std::move(shelved)), device_(device) {}

  Result<> handle(const TakeTurn& request);
  Result<> handle(const StandUp& request);
  Result<> handle(const SayText& request);
  Result<> handle(const PointAt& request);
  void show_in(DuelState& state) override;

 private:
  void changed() override { picture_.reset(); }
  Result<> keep_time(sync::Instant now) override;
  void show_emote(turns::Party by, Emote emote) override;
  void overhear(const pb::DuelMessage& message) override;

  Result<> follow_groups();
  void remark(bool mine, std::string text);
  [[nodiscard]] std::string why_cut_short() const;

  Device& device_;
  std::optional<std::uint64_t> groups_read_at_;  // A revision.
  bool acquainted_ = false;
  bool may_chat_ = false;
  std::vector<Remark> remarks_;
  std::optional<BoardPoint> own_pointer_;
  std::optional<BoardPoint> told_pointer_;
  sync::Instant point_at_;
  std::optional<BoardPoint> their_pointer_;
  std::shared_ptr<const LiveSitting> picture_;  // Null when it is out of date.
};

}  // namespace mythtrail::device
