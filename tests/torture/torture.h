// What the torture tests share. They are small unless MYTHTRAIL_TORTURE is `full`.
#pragma once

#include <map>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {

int sized(int small, int full);

// Runs a system tool. Any status but 0 ends the test.
std::string run_tool(const Words& command, std::string_view input = "");

// The number that `sql` gives in the player's replica.
std::int64_t look_up(const Cli& player, const std::string& sql);

// Chat messages are written in numbered batches. This is how many of each batch a device has.
using Batches = std::map<int, int>;

// The command that writes a batch of 100-byte messages to the group "4b", in one transaction.
Words say_batch(const Cli& player, int batch, int messages);

// What the player's chat holds, after `verify` has found that the logs are sound and the chat follows from
// them.
Batches verified_batches(const Cli& player);

// Whether `held` has at least as much of each batch as `acknowledged`.
::testing::AssertionResult includes(const Batches& held, const Batches& acknowledged);

}  // namespace mythtrail::test
