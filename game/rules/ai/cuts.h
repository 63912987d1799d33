#pragma once

namespace mythtrail::ai {

// Which legal moves a search leaves out. `mythtrail-bench strength --cuts` measures what each is worth.
struct Cuts {
  bool senseless = true;  // Helping the rival, hurting oneself, and ending the turn with an attack unused.
  bool idle_sacrifices = true;  // Life is spent only as part of playing a card that needs it.

  bool operator==(const Cuts&) const = default;
};

}  // namespace mythtrail::ai
