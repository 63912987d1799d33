// What the members of a group say to each other.
#pragma once

#include <iosfwd>

#include "game/device/device.h"

namespace mythtrail::device {

inline constexpr std::size_t longest_message = 65'000;  // Bytes: about what one change can hold.

struct Message {
  sync::Order order;  // Unique, and the same on every device.
  PlayerId author;
  Profile from;
  std::string text;
  bool by_leader = false;

  // For people to point at it.
  [[nodiscard]] std::string id() const { return to_hex(order.view().substr(sync::Order::size - 8)); }
};

class Chat {
 public:
  explicit Chat(Device& device) : device_(device) {}

  // The spaces around `text` are dropped. Refused if nothing is left, or if it is too long or not UTF-8.
  Result<> say(const GroupId& group, std::string_view text);

  // Says each line that is not blank, all of them or none, and returns how many. It holds one line at a time.
  Result<std::uint64_t> say_lines(const GroupId& group, std::istream& lines);

  // Only a leader switches. While the chat is off, nobody can say anything and no message is shown. What a
  // device wrote before it heard of the switch appears once the chat is on again.
  Result<> switch_to(const GroupId& group, bool on);
  Result<bool> is_on(const GroupId& group);

  // For a leader. No device shows the message once it has heard of this.
  Result<> hide(const GroupId& group, const sync::Order& message);

  // The latest `count` messages, oldest first. The cost follows `count`, not the length of the chat.
  Result<std::vector<Message>> log(const GroupId& group, int count);
  // Every message, oldest first. Memory does not grow with the length of the chat.
  Result<> read_all(const GroupId& group, const std::function<void(const Message&)>& visit);

  static sync::View view();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
