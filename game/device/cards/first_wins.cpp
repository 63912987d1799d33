#include "game/device/cards/first_wins.h"

#include "game/device/cards/collection.h"
#include "game/device/settings.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::device {
namespace {

constexpr Setting<int> untold_money{"first wins untold", 0};

}  // namespace

Result<> FirstWins::won_game(std::string_view game) {
  return pay(fmt::format("first win/game/{}", game), progress::first_game_win_money);
}

Result<> FirstWins::won_duel(const PlayerId& rival) {
  return pay("first win/duel/" + device_.replica().private_hash("rival/" + rival.copy()).copy(),
             progress::first_duel_win_money);
}

Result<int> FirstWins::take_news() {
  MT_ASSIGN(const int untold, Settings(device_).get(untold_money));
  if (untold > 0) MT_TRY(Settings(device_).set(untold_money, 0));
  return untold;
}

Result<> FirstWins::pay(const Bytes& origin, int money) {
  return device_.replica().write([&](sync::Transaction&) -> Result<> {
    MT_ASSIGN(const int paid, Collection(device_).pay_once(origin, money));
    MT_ASSIGN(const int untold, Settings(device_).get(untold_money));
    return paid > 0 ? Settings(device_).set(untold_money, untold + paid) : Result<>();
  });
}

}  // namespace mythtrail::device
