#pragma once

#include <set>

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// Brings the news of duels and sittings to whatever screen is open: it asks about an invitation, opens a duel
// that begins or goes on, and tells of one that has ended out of sight. A player who is fighting only gets a
// line of text, and one who is handing out a quest hears of an invitation only afterwards. An invitation to a
// game that the program lacks is declined.
class DuelNotifier {
 public:
  explicit DuelNotifier(App& app) : app_(app) {}

  // Cheap enough for every frame.
  void tick();

 private:
  void attend_to(const std::shared_ptr<const device::LiveDuel>& duel);
  void open(const std::shared_ptr<const device::LiveDuel>& duel);
  [[nodiscard]] std::set<device::DuelId>& opened_like(const device::LiveDuel& duel);
  void attend_to_sittings(const device::DuelState& state);
  // With all that lies over it.
  void close(std::string_view screen);
  void announce_invitations(const device::DuelState& state);
  // Or playing any other game that must not be interrupted.
  [[nodiscard]] bool fighting() const;
  // On a screen that a whole class may be watching, where no unchecked nickname must turn up.
  [[nodiscard]] bool presenting() const;
  // With either, with another invitation, or with the phone in a pocket.
  [[nodiscard]] bool busy() const;

  App& app_;
  std::uint64_t revision_ = 0;
  bool was_fighting_ = false;
  bool was_busy_ = false;
  std::optional<device::DuelId> seated_at_;  // The sitting whose screen is open.
  std::string trouble_;
  std::set<device::DuelId> opened_;
  std::set<device::DuelId> opened_drafts_;
  std::set<device::DuelId> told_;  // The player knows how these ended.
  std::set<device::DuelId> dismissed_;
  std::set<device::PlayerId> mentioned_;  // Of those whose invitation stands.
  std::set<device::PlayerId> asked_;
};

}  // namespace mythtrail::screens
