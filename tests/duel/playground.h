// Real devices and arenas on lines in memory, with a clock and with secrets that follow from a seed.
#pragma once

#include <deque>
#include <list>

#include "game/device/duels/arena.h"
#include "game/device/duels/ladder.h"
#include "game/rules/ai/computer.h"
#include "game/rules/cards/catalog.h"
#include "tests/device/devices.h"
#include "tests/sim/world/entropy.h"

namespace mythtrail::device {

using Event = sync::LineEvent;

// One player's end of all lines. What is sent to it waits in `under_way` until it is delivered.
class Wire final : public DuelLines {
 public:
  Wire(std::list<Wire*>& all, const PlayerId& owner) : all_(all), player_(owner) { all.push_back(this); }
  ~Wire() override { all_.remove(this); }

  Result<sync::LineId> open(const PlayerId& player, ByteView greeting) override {
    const auto callee = std::ranges::find(all_, player, &Wire::player_);
    if (callee == all_.end()) return fail(ErrorCode::unreachable, "That player is not online.");
    static std::uint64_t lines_made = 0;
    const sync::LineId line{++lines_made};
    ends_[line] = *callee;
    (*callee)->ends_[line] = this;
    post(Event::Kind::ringing, line, greeting);
    return line;
  }
  void accept(sync::LineId line) override { post(Event::Kind::opened, line); }
  void send(sync::LineId line, ByteView message) override { post(Event::Kind::message, line, message); }
  void close(sync::LineId line) override {
    post(Event::Kind::closed, line);
    ends_.erase(line);
    std::erase_if(under_way, [&](const Event& event) { return event.line == line; });
  }
  std::vector<Event> take_events() override { return std::exchange(arrived_, {}); }

  void deliver(std::size_t count = SIZE_MAX) {
    for (; count > 0 && !under_way.empty(); --count, under_way.pop_front())
      arrived_.push_back(under_way.front());
  }

  // Loses all that is under way in both directions. The other ends may not notice for as long as they live.
  void cut(bool noticed_there) {
    under_way.clear();
    for (const auto& [line, there] : std::exchange(ends_, {})) {
      const Error lost{ErrorCode::unreachable, "The line was lost."};
      under_way.push_back({Event::Kind::closed, line, there->player_, {}, lost});
      there->ends_.erase(line);
      std::erase_if(there->under_way,
                    [lost_line = line](const Event& event) { return event.line == lost_line; });
      if (noticed_there) there->under_way.push_back({Event::Kind::closed, line, player_, {}, lost});
    }
  }

  std::deque<Event> under_way;

 private:
  void post(Event::Kind kind, sync::LineId line, ByteView message = {}) {
    const auto end = ends_.find(line);
    if (end != ends_.end() && end->second->ends_.contains(line))
      end->second->under_way.push_back({kind, line, player_, Bytes(message)});
  }

  std::list<Wire*>& all_;
  PlayerId player_;
  std::map<sync::LineId, Wire*> ends_;
  std::vector<Event> arrived_;
};

class Playground : public Devices {
 protected:
  struct Player {
    Player(Playground& ground, const std::string& name)
        : file(ground.new_file()),
          device(must(Device::create(file, {name}))),
          id(device->player()),
          wire(ground.wires, id) {
      start();
    }

    void start() { arena.emplace(*device).use(&wire); }
    // As after kill -9: nothing is left but the file.
    void restart(bool noticed = true) {
      wire.cut(noticed);
      wire.under_way.clear();
      arena.reset();
      device.reset();
      device = must(Device::open(file));
      start();
    }
    // The latest.
    std::shared_ptr<const LiveDuel> duel() {
      const auto state = arena->state();
      return state->duels.empty() ? nullptr : state->duels.back();
    }
    std::vector<Invitation> invitations() { return arena->state()->invitations; }

    std::filesystem::path file;
    std::optional<Device> device;
    PlayerId id;
    Wire wire;
    std::optional<Arena> arena;
  };

  Playground() { sim::entropy() = Rng(1); }

  Player& enter(const std::string& name) { return players.emplace_back(*this, name); }

  GroupId found(Player& owner, std::initializer_list<Player*> others) {
    const Group group = must(Groups(*owner.device).create("Class"));
    for (Player* other : others) join(*other->device, *owner.device, group);
    for (Player* other : others) send(*owner.device, *other->device);
    return group.id;
  }

  // Until nothing is under way.
  void pump() {
    do {
      for (Player& player : players) {
        if (!player.arena) continue;
        player.wire.deliver();
        player.arena->work(now);
      }
    } while (std::ranges::any_of(players,
                                 [](const Player& it) { return it.arena && !it.wire.under_way.empty(); }));
  }

  void ask(Player& player, const DuelRequest& request) {
    must(player.arena->handle(request, now));
    pump();
  }

  void begin(Player& a, Player& b, const DuelOptions& options = {}) {
    ask(a, Invite{b.id, cards::starter_deck(), options});
    ask(b, Accept{a.id, cards::starter_deck()});
  }

  // Takes `choice` at each of the next picks.
  void draft(Player& player, std::size_t choice = 0, std::size_t most_picks = SIZE_MAX) {
    for (; most_picks > 0 && player.duel()->draft && !player.duel()->draft->done(); --most_picks)
      ask(player, DraftPick{player.duel()->id, player.duel()->draft->picks(), choice});
  }

  void give_up(Player& player) {
    ask(player, PlayMove{player.duel()->id, fight::Move::give_up(player.duel()->seat)});
  }

  void play_out(Player& a, Player& b, int most_moves = 10'000) {
    ai::Computer computer(ai::Level::greedy(), 1);
    for (; most_moves > 0 && !a.duel()->outcome; --most_moves) {
      Player& mover = a.duel()->may_move ? a : b;
      const auto duel = mover.duel();
      ask(mover, PlayMove{duel->id, computer.choose(duel->fight->view(duel->seat))});
    }
  }

  // "Ana 2", best first.
  static std::vector<std::string> ladder_of(Player& player, const GroupId& group) {
    std::vector<std::string> rows;
    for (const Rung& rung : must(Ladder(*player.device).standings(group)))
      rows.push_back(fmt::format("{} {}", rung.player.profile.name, rung.points));
    return rows;
  }

  sync::Instant now{std::chrono::hours(1)};
  std::list<Wire*> wires;
  std::list<Player> players;
};

// For the names of tests. It takes a DuelFormat or a duel::Format.
std::string format_name(auto format) {
  return std::array{"classic", "standard", "draft"}.at(static_cast<std::size_t>(format));
}

using Rows = std::vector<std::string>;

}  // namespace mythtrail::device
