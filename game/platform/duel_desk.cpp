#include "game/platform/duel_desk.h"

namespace mythtrail::platform {

void DuelDesk::request(device::DuelRequest request) {
  const std::scoped_lock lock(mutex_);
  requests_.push_back(std::move(request));
  ++unanswered_;
  bell_.ring();
}

std::shared_ptr<const device::DuelState> DuelDesk::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

std::shared_ptr<const device::DuelState> DuelDesk::await(std::uint64_t seen,
                                                         std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  shown_.wait(lock, [&] { return unanswered_ == 0; });
  shown_.wait_for(lock, patience, [&] { return state_->revision > seen; });
  return state_;
}

DuelClerk::DuelClerk(device::Device& device, DuelDesk& desk) : desk_(desk), arena_(device) {
  show(0);
}

void DuelClerk::use(Connections* connections) {
  connections_ = connections;
  arena_.use(connections != nullptr ? this : nullptr);
  if (connections != nullptr) connections->lines().answer_calls(true);
}

Result<> DuelClerk::work(std::chrono::milliseconds patience) {
  if (connections_ == nullptr || !connections_->has_work())
    desk_.bell_.wait(connections_ != nullptr ? connections_->socket() : -1, patience);
  std::vector<device::DuelRequest> requests;
  {
    const std::scoped_lock lock(desk_.mutex_);
    requests.swap(desk_.requests_);
  }
  // Its errors show in the state.
  for (const device::DuelRequest& request : requests)
    arena_.handle(request, std::chrono::steady_clock::now());
  Result<> polled = poll();
  arena_.work(std::chrono::steady_clock::now());
  show(requests.size());
  return polled;
}

Result<> DuelClerk::poll() {
  if (connections_ != nullptr) MT_TRY(connections_->poll(std::chrono::milliseconds(0)));
  return {};
}

void DuelClerk::show(std::size_t answered) {
  auto state = arena_.state();
  const std::scoped_lock lock(desk_.mutex_);
  desk_.state_ = std::move(state);
  desk_.unanswered_ -= answered;
  desk_.shown_.notify_all();
}

Result<sync::LineId> DuelClerk::open(const device::PlayerId& player, ByteView greeting) {
  return connections_->lines().open(player, greeting);
}

// These two fail only on a line that has ended, and the event that says so is on its way.
void DuelClerk::accept(sync::LineId line) {
  connections_->lines().accept(line);
}

void DuelClerk::send(sync::LineId line, ByteView message) {
  connections_->lines().send(line, message);
}

void DuelClerk::close(sync::LineId line) {
  connections_->lines().close(line);
}

std::vector<sync::LineEvent> DuelClerk::take_events() {
  return connections_->lines().take_events();
}

}  // namespace mythtrail::platform
