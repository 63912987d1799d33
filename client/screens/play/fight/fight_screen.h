#pragma once

#include "client/screens/common/pointer.h"
#include "client/screens/play/fight/table_view.h"
#include "client/ui/layout.h"
#include "client/ui/widgets.h"

namespace mythtrail::screens {

// Shows any Match. A fight between people adds to it what it needs.
class FightScreen : public ui::Screen {
 public:
  // What follows is up to whoever opened the screen, and so is closing it.
  struct Exits {
    std::function<void()> back;                 // Before the fight is over.
    std::function<void(bool won)> done;         // After its result.
    std::function<void(bool with_hint)> again;  // Offered unless the player won.
  };

  FightScreen(App& app, std::unique_ptr<Match> match, Exits exits, CardView::Files files = {});

  [[nodiscard]] std::string id() const override { return "fight"; }
  void draw(ui::Frame& frame) override;
  bool on_key(ui::Key key) override;

  // As soon as it is the player's turn.
  void ask_for_hint() { hint_wanted_ = true; }

 protected:
  // How a fight ended, for the player.
  struct Verdict {
    std::optional<fight::Seat> winner;
    std::string headline;
    std::string reason;  // Only where the table does not show it.
  };

  // What the panel beside the board says.
  struct Coaching {
    std::string title;
    std::string text;
  };

  // Empty until the end has been shown.
  [[nodiscard]] virtual std::optional<Verdict> verdict() const;
  [[nodiscard]] virtual Coaching coaching() const;
  // The buttons that make or suggest moves.
  virtual void draw_controls(ui::Frame& frame, const TableLayout& layout);
  // Above the table, and below the result.
  virtual void draw_extras(ui::Frame& /*frame*/, const TableLayout& /*layout*/) {}
  // What the result offers beside leaving.
  virtual void draw_offers(ui::Frame& frame, paint::Rect area, bool won);
  virtual void leave();
  // Said before the player gives up.
  [[nodiscard]] virtual std::string cost_of_giving_up() const;

  // Whether all that has happened has also been shown.
  [[nodiscard]] bool at_rest() const { return model_.caught_up() && animation_.resting(); }
  [[nodiscard]] App& app() const { return app_; }
  [[nodiscard]] FightModel& model() { return model_; }
  [[nodiscard]] const FightModel& model() const { return model_; }

 private:
  // The dialog that lists one hero's perks.
  struct PerkDialog {
    fight::Seat seat{};
    bool before_deal = false;  // The fight waits for it.
    ui::Scroll scroll;
  };

  void draw_tools(ui::Frame& frame, const TableLayout& layout);
  void draw_coach(ui::Frame& frame, const TableLayout& layout) const;
  void draw_result(ui::Frame& frame, const Verdict& verdict);
  void draw_perks(ui::Frame& frame, PerkDialog& dialog);

  void tap(const Spot& spot);
  void drop(const std::optional<Spot>& spot);
  void ask_to_cast(const Spot& target);
  void explain(const Spot& spot);
  void enlarge(const Spot& spot) const;
  void ask_to_give_up();
  void keep(const Result<>& stored);
  void start_thinking();
  ui::Task think(Thought thought, std::function<void(fight::Move)> then);

  App& app_;
  Exits exits_;
  FightModel model_;
  CardView cards_;
  FightAnimation animation_;
  TableView table_;
  Pointer pointer_;
  std::optional<PerkDialog> perk_dialog_;
  bool hint_wanted_ = false;
  bool stuck_ = false;  // A move could not be stored, so the rival waits for a tap before it tries again.
  std::optional<ui::Seconds> ended_at_;
  ui::Task thinking_;  // For the rival or for a hint.
};

}  // namespace mythtrail::screens
