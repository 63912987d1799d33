// The table of a game of Memory, wherever the other player is.
#pragma once

#include "client/screens/side/memory/board_view.h"
#include "client/screens/side/memory/wording.h"
#include "client/ui/layout.h"

namespace mythtrail::screens {

class MemoryScreen : public ui::Screen {
 public:
  struct Table {
    MemoryModel model;
    memory::Seat own = memory::Seat::a;  // That of this device's player.
    memory::BySeat<device::Profile> players;
    memory::Pictures pictures;
  };

  MemoryScreen(App& app, Table table);

  void draw(ui::Frame& frame) override;
  bool on_key(ui::Key key) override;

 protected:
  struct Places {
    Rect bar;
    memory::BySeat<Rect> plates;
    Rect status;
    Rect loupe;    // Shows the turned cards large.
    Rect remarks;  // What the other player says stands at its foot.
    Rect board;
    Rect results;  // They lie over the board, and grow upwards in this.
  };

  virtual void choose(memory::Spot spot) = 0;
  // Once, when the last card is turned. Afterwards the player's records hold the game.
  virtual void conclude() {}
  virtual void play_again() = 0;
  // Before the end.
  virtual void give_up() = 0;

  [[nodiscard]] virtual bool may_choose() const { return table_.model.awaits_choice(); }
  [[nodiscard]] virtual bool offers_another() const { return true; }
  [[nodiscard]] virtual MemoryStatus status() const { return status_of(table_.model, names()); }
  // A last line under the result.
  [[nodiscard]] virtual std::string outlook() const { return ""; }
  // Why the game will not be played out, or nothing.
  [[nodiscard]] virtual std::string cut_short() const { return ""; }
  // It may take room from the right of the bar.
  virtual void draw_extras(ui::Frame& /*frame*/, Places& /*places*/) {}

  App& app_;
  Table table_;
  MemoryBoard board_;

 private:
  [[nodiscard]] Places places_in(const ui::Frame& frame) const;
  [[nodiscard]] double plate_height(const ui::Frame& frame, memory::Seat seat) const;
  [[nodiscard]] MemoryNames names() const;
  [[nodiscard]] bool has_ended() const;

  void follow_model();
  void pause();
  void draw_bar(ui::Frame& frame, Rect area);
  void draw_plate(ui::Frame& frame, Rect area, memory::Seat seat) const;
  void draw_status(ui::Frame& frame, Rect area) const;
  void draw_loupe(ui::Frame& frame, Rect area) const;
  void draw_show_me(ui::Frame& frame, const Places& places);
  void draw_round_result(ui::Frame& frame, const Places& places);
  void draw_result(ui::Frame& frame, const Places& places);
  [[nodiscard]] ui::Buttons result_actions();
  void draw_scores(ui::Frame& frame, Rect& column) const;
  void draw_score(ui::Frame& frame, Rect well, memory::Seat seat) const;

  int speed_percent_;
  bool concluded_ = false;
  std::vector<memory::Gain> gains_;
  std::optional<ui::Seconds> ended_at_;
  ui::Scroll result_scroll_;
};

}  // namespace mythtrail::screens
