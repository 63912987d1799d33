// What the tests of this folder all speak of.
#pragma once

#include <gmock/gmock.h>

#include "sync/limits.h"
#include "sync/store/store.h"
#include "tests/sync/support/wire.h"

namespace mythtrail::test {

using namespace sync;
using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::Pair;
using ::testing::UnorderedElementsAre;

}  // namespace mythtrail::test
