#include "game/rules/duel/turns/verdict.h"

namespace mythtrail::turns {
namespace {

std::optional<Party> spared(bool a_loses, bool b_loses) {
  if (a_loses == b_loses) return std::nullopt;
  return a_loses ? Party::b : Party::a;
}

}  // namespace

void Findings::add(const Findings& more) {
  for (const Party party : both_parties) {
    if (foul[party].empty()) foul[party] = more.foul[party];
    resigned[party] |= more.resigned[party];
    disclosed[party] |= more.disclosed[party];
  }
  if (!played_out) winner = more.winner;
  played_out |= more.played_out;
}

std::optional<Verdict> Findings::verdict() const {
  Verdict verdict;
  if (!foul[Party::a].empty() || !foul[Party::b].empty()) {
    verdict = {spared(!foul[Party::a].empty(), !foul[Party::b].empty()), Ending::foul};
    if (verdict.winner) verdict.foul = foul[other(*verdict.winner)];
  } else if (resigned[Party::a] || resigned[Party::b]) {
    verdict = {spared(resigned[Party::a], resigned[Party::b]), Ending::resigned};
  } else if (played_out) {
    verdict = {winner, Ending::played_out};
  } else {
    return std::nullopt;
  }
  verdict.proven = verdict.ending == Ending::foul || !verdict.winner || disclosed[*verdict.winner];
  return verdict;
}

}  // namespace mythtrail::turns
