// The animation and sound of a fight's events.
#pragma once

#include <vector>

#include "client/screens/common/cards/card_view.h"
#include "client/screens/play/fight/fight_model.h"
#include "client/screens/play/fight/table_layout.h"

namespace mythtrail::screens {

// How an event is presented.
struct Cue {
  std::string_view sound;  // Of the art pack, or empty.
  ui::Seconds holds = 0;   // Until the next event starts.
  ui::Seconds lasts = 0;   // It may fade while the next ones play.
  // An event with an icon makes it rise from the fighter in a burst of its colour.
  std::optional<paint::Icon> icon;
};

// The rival's moves take longer, since the player has yet to learn what they are.
Cue cue_for(const fight::Event& event, fight::Seat viewer);

// How far a fighter is from its place and its usual look just now.
struct Motion {
  paint::Point offset;
  ui::Pose pose;

  [[nodiscard]] bool at_rest() const { return offset == paint::Point{} && pose == ui::Pose{}; }
};

class FightAnimation {
 public:
  // Starts the events that are due. Call it first in a frame.
  void advance(ui::Frame& frame, ui::Stage& stage, FightModel& model, const TableLayout& layout);
  // Whether the last event started has had its time.
  [[nodiscard]] bool resting() const { return resting_; }

  [[nodiscard]] Motion motion(fight::Place place, const TableLayout& layout) const;
  // From 0 to 1 and back while it acts.
  [[nodiscard]] double glow(const ShownPerk& perk) const;
  // What flies, rises or fades above the table.
  void draw(ui::Frame& frame, const FightModel& model, const TableLayout& layout, const CardView& view) const;

 private:
  struct Act {
    fight::Event event;
    Cue cue;
    ui::Seconds start = 0;
    paint::Point hand;  // Where a card that is played comes from.
    double progress = 0;
  };

  struct ActingPerk {
    const ShownPerk* perk = nullptr;  // The model's.
    ui::Seconds start = 0;
    double progress = 0;
  };

  static void draw_spell(ui::Frame& frame, const Act& act, const cards::Card& card, const TableLayout& layout,
                         const CardView& view);

  std::vector<Act> acts_;
  std::vector<ActingPerk> acting_perks_;
  bool resting_ = true;
};

}  // namespace mythtrail::screens
