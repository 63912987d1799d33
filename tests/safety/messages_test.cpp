#include "game/device/groups/announcements.h"
#include "game/device/groups/unread_messages.h"
#include "game/device/kinds.h"
#include "tests/safety/walk.h"

namespace mythtrail::device {
namespace {

TEST_F(Walk, AnAnnouncementIsPendingUntilAcknowledgedOrHiddenEvenWithTheChatOff) {
  Device foxes = team("Foxes");
  Announcements announcements(teacher);
  EXPECT_TRUE(fails(announcements.make(group.id, " "), ErrorCode::invalid, "empty"));
  EXPECT_TRUE(fails(announcements.make(group.id, std::string(501, 'a')), ErrorCode::limit, "500"));
  EXPECT_TRUE(fails(announcements.make(group.id, "\xFF"), ErrorCode::invalid, "plain text"));
  for (const char* text : {"Rain is \u206Dcoming", "A mistake", "Go to the church"})
    must(announcements.make(group.id, text));
  must(Chat(teacher).hide(group.id, must(Chat(teacher).log(group.id, 10)).at(1).order));
  must(Chat(teacher).switch_to(group.id, false));
  EXPECT_THAT(must(announcements.pending()), testing::IsEmpty());
  meet(teacher, foxes);

  const std::vector<Announcement> pending = must(Announcements(foxes).pending());
  ASSERT_EQ(pending.size(), 2);
  EXPECT_EQ(pending[0].message.text, "Rain is coming");
  EXPECT_EQ(pending[0].message.from.name, "Ms Holt");
  must(Announcements(foxes).acknowledge(std::span(pending).last(1)));
  EXPECT_EQ(must(Announcements(foxes).pending()).at(0).message.text, "Rain is coming");
  must(Announcements(foxes).acknowledge(pending));
  EXPECT_THAT(must(Announcements(foxes).pending()), testing::IsEmpty());
}

TEST_F(Walk, APupilAnnouncesNothing) {
  Device foxes = team("Foxes");
  EXPECT_TRUE(fails(Announcements(foxes).make(group.id, "Go home"), ErrorCode::refused, "leaders"));
  must(foxes.replica().append(group.id, kind::announcement, "\x0A\x07Go home"));
  meet(foxes, teacher);
  EXPECT_THAT(must(Announcements(teacher).pending()), testing::IsEmpty());
  EXPECT_THAT(must(Chat(teacher).log(group.id, 10)), testing::IsEmpty());
}

TEST_F(Walk, AMessageThatArrivesLateIsUnreadThoughItStandsBeforeReadOnes) {
  Device foxes = team("Foxes");
  Device owls = team("Owls");
  UnreadMessages unread(foxes);
  must(Chat(owls).say(group.id, "Written offline"));
  for (const char* text : {"One", "Two", "Three"}) must(Chat(teacher).say(group.id, text));
  send(teacher, foxes);
  must(Chat(foxes).say(group.id, "My own"));
  EXPECT_EQ(must(unread.count()).at(0).messages, 3);
  must(unread.mark_read(group.id));
  EXPECT_THAT(must(unread.count()), testing::IsEmpty());
  send(owls, foxes);
  EXPECT_EQ(must(unread.count()).at(0).messages, 1);
}

}  // namespace
}  // namespace mythtrail::device
