// Playing quests. Publishing them and reading a group's results is in workshop.h.
#pragma once

#include <set>
#include <span>

#include "game/device/cards/fights.h"
#include "game/device/quests/quest_types.h"

namespace mythtrail::device {

// Every call that returns a RunState has stored its step by then, so a player who is interrupted goes on at
// the same place. A step that the rules do not allow is `refused` with the reason, and stores nothing. The
// step that finishes a run pays its reward in the same transaction. Positions stay on this device, in no log.
//
// A station is named by its id, in any case. Repeating a step at a station that is done, or at a question
// that is closed, changes nothing and is no error.
class Quests {
 public:
  explicit Quests(Device& device) : device_(device) {}

  // The groups' quests by title, then the built-in ones from easy to hard.
  Result<std::vector<QuestListing>> list();
  Result<QuestListing> get(const QuestRef& ref);
  // By id, title or key.
  Result<QuestListing> find(std::string_view typed);
  // What list() leaves out: quests that are broken, or need a newer version of the game.
  Result<std::vector<UnplayableQuest>> unplayable();

  // One of the files of `state.quest`, or of the listed version. not_found if it has not arrived, or if
  // `name` is no file of the quest, as with an id from the art pack.
  Result<Bytes> file(const QuestRef& ref, std::string_view name);

  // The files of the quests that are still to be played.
  Result<std::set<sync::BlobId>> files_in_play();

  struct Start {
    bool again = false;  // Starts a finished quest anew. A run under way goes on all the same.
    // Where a new run of a quest that plays anywhere is laid out. Without it, the next position decides.
    std::optional<geo::Point> origin;
    std::string code;  // For a quest that waits for a start code.
  };
  // Starts a run, or returns the one that there is.
  Result<RunState> start(const QuestRef& ref, const Start& how);
  Result<RunState> start(const QuestRef& ref) { return start(ref, Start{}); }

  // Only reads. not_found if the quest was never started.
  Result<RunState> state(const QuestRef& ref);
  // The runs under way, the one last played on this device first.
  Result<std::vector<RunState>> active();
  Result<std::size_t> active_count();

  // Where the player last was. It survives a restart.
  Result<std::optional<geo::Fix>> position();
  // Tells every run under way. It writes to the disk, so call it a few times a second, not on every frame.
  Result<> move(const geo::Fix& fix);

  // Lays a run of a quest that plays anywhere out anew, so that the station last done, or else the start, is
  // where the player is. Progress stays.
  Result<RunState> bring_here(const QuestRef& ref);

  // Follows `track`, on from where this run last left it, until the player has arrived at `station`, or at
  // its target once it is opened. Refused if the rest of the track never gets there.
  Result<RunState> walk(const QuestRef& ref, std::span<const geo::Fix> track, std::string_view station);

  struct Entered {
    std::string station;
    RunState state;
  };
  // A station's printed code counts as being there, and its release code completes it.
  Result<Entered> enter_code(const QuestRef& ref, std::string_view typed);

  // Opens a station at which the player has arrived. That completes an info. For a find, a later visit at its
  // target does.
  Result<RunState> visit(const QuestRef& ref, std::string_view station);

  // These also open the station, if that is still to do. `question` counts from 0.
  Result<Answered> answer(const QuestRef& ref, std::string_view station, std::size_t question,
                          const quest::Answer& given);
  // Goes on without the points of a question, or of a task, where `question` means nothing.
  Result<RunState> give_up(const QuestRef& ref, std::string_view station, std::size_t question);
  Result<RunState> skip(const QuestRef& ref, std::string_view station);
  // Counts one win of the station's side game.
  Result<RunState> win_game(const QuestRef& ref, std::string_view station);

  // Begins the station's fight, or goes on with the one that is stored. Make its moves through Fights.
  Result<SavedFight> start_fight(const QuestRef& ref, std::string_view station, std::uint64_t seed);

  // The quest that a station's fight belongs to. Empty for any other fight.
  static std::optional<QuestRef> quest_of(const Occasion& occasion);
  // The trick that the quest now gives the enemy of that fight. A stored fight keeps the one it began with.
  std::optional<fight::NamedPerk> trick_in(const Occasion& occasion);

  // Records a station's fight that is over. `by_computer` says that the player let the computer play.
  Result<RunState> finish_fight(const Occasion& occasion, bool by_computer = false);

  // Finishes and pays the runs that two of the player's devices completed between them, and tells a group
  // that was joined again of the runs that were deleted with it. It is due after a sync.
  Result<> catch_up();

  // For a group that is about to be deleted. Discards the fights that are stored for its stations, and notes
  // in the home that the player had runs there.
  Result<> forget(const GroupId& group);

  static sync::View view();
  static LocalTable position_table();
  static LocalTable whereabouts_table();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
