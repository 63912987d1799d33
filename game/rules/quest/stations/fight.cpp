#include "game/rules/quest/fields/codec.h"
#include "game/rules/quest/stations/types.h"

namespace mythtrail::quest {

StationType describe(const Fight& blank) {
  return {
      .name = "fight",
      .title = to_tr("Fight"),
      .blurb = to_tr("An enemy to beat at cards"),
      .advice = to_tr("Beat the enemy with your cards."),
      .blank = blank,
      .fields = {EnemyField{Member<Fight>::whole()}},
      .is_done = [](const Task&,
                    const StationProgress& progress) { return progress.won || progress.skipped; },
      .message_field = pb::Quest::Station::kFight,
      .encode = [](const Task& task,
                   pb::Quest::Station& message) { encode(std::get<Fight>(task), *message.mutable_fight()); },
      .decode = [](const pb::Quest::Station& message, const Quest&) -> Result<Task> {
        MT_ASSIGN(Fight fight, decode(message.fight()));
        return fight;
      },
  };
}

}  // namespace mythtrail::quest
