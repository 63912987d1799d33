#include "tests/window/phone/phone.h"

namespace mythtrail::test {

INSTANTIATE_TEST_SUITE_P(Each, OnPhone,
                         ::testing::Combine(::testing::Values("360x640", "390x844", "844x390"),
                                            ::testing::Values("en", "de")),
                         [](const auto& phone) {
                           return std::get<0>(phone.param) + "_" + std::get<1>(phone.param);
                         });

}  // namespace mythtrail::test
