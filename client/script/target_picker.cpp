#include "client/script/target_picker.h"

#include "client/script/gestures.h"

namespace mythtrail::script {
namespace {

bool can_be_tried(const ui::Target& target) {
  return target.enabled && !target.id.empty() && target.takes_pointer();
}

}  // namespace

const ui::Target* TargetPicker::pick(const ui::Scene& scene, Rng& rng) {
  const std::string screen = name_of(scene);
  std::map<std::string, std::vector<const ui::Target*>> kinds;
  for (const ui::Target& target : scene.targets) {
    if (can_be_tried(target)) kinds[kind_of(screen, target)].push_back(&target);
  }
  const ui::Target* picked = nullptr;
  double total = 0;
  for (const auto& [kind, targets] : kinds) {
    constexpr std::uint32_t lots = 1 << 30;
    const double weight = std::pow(worth(screen, *targets.front()), 3);
    total += weight;
    if (rng.below(lots) * total >= weight * lots) continue;
    picked = targets[rng.below(targets.size())];
    picked_ = &records_[kind];
  }
  if (picked != nullptr) ++picked_->tries;
  return picked;
}

void TargetPicker::learn(const ui::Scene& scene) {
  const std::string screen = name_of(scene);
  if (picked_ != nullptr) std::exchange(picked_, nullptr)->leads_to = screen;
  double best = 0;
  for (const ui::Target& target : scene.targets) {
    if (can_be_tried(target)) best = std::max(best, worth(screen, target));
  }
  promise_[screen] = best;
}

double TargetPicker::worth(const std::string& screen, const ui::Target& target) {
  constexpr double loss_by_step = 0.8;
  const Record& record = records_[kind_of(screen, target)];
  const double beyond = record.leads_to == screen ? 0 : loss_by_step * promise_[record.leads_to];
  // What a screen once offered may be gone, so a way that is taken again and again loses its pull too.
  return std::max(1 / (1.0 + record.tries), beyond / (1 + record.tries / 200.0));
}

std::string kind_of(const std::string& screen, const ui::Target& target) {
  std::string kind = screen + ": " + target.id;
  std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
  return kind;
}

}  // namespace mythtrail::script
