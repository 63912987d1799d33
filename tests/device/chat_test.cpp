// The chat lists its messages log by log, and reads their text from the logs.
#include "game/device/groups/chat.h"

#include "game/device/groups/unread_messages.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

TEST_F(Devices, MessagesFromTwoDevicesOfAPlayerAreInOneOrderAndReadTogether) {
  Device ana = player("Ana");
  Device ben = player("Ben");
  const Group group = must(Groups(ana).create("4b"));
  join(ben, ana, group);
  Device bens_phone = twin_of(ben);
  for (const auto& [device, text] :
       {std::pair{&ben, "1"}, {&bens_phone, "2"}, {&ben, "3"}, {&bens_phone, "4"}}) {
    must(Chat(*device).say(group.id, text));
    meet(ben, bens_phone);
  }
  meet(ben, ana);

  std::string shown;
  for (const Message& message : must(Chat(ana).log(group.id, 3))) shown += message.text;
  EXPECT_EQ(shown, "234");
  EXPECT_EQ(must(UnreadMessages(ana).count()).at(0).messages, 4);
  must(UnreadMessages(ana).mark_read(group.id));
  EXPECT_TRUE(must(UnreadMessages(ana).count()).empty());

  must(ana.replica().delete_group(group.id));
  must(ana.replica().read([](sync::Database& db) -> Result<> {
    EXPECT_EQ(db.value<int>("SELECT (SELECT count(*) FROM chat_logs) + count(*) FROM chat_messages"), 0);
    return {};
  }));
}

TEST_F(Devices, ADamagedMessageSaysSoAndTheRestOfTheChatIsShown) {
  Device ana = player("Ana");
  const Group group = must(Groups(ana).create("4b"));
  for (const char* text : {"Sound", "Struck"}) must(Chat(ana).say(group.id, text));
  must(ana.replica().write([](sync::Transaction& transaction) -> Result<> {
    transaction.db().run(
        "UPDATE sync_pieces SET changes = zeroblob(60) WHERE id = (SELECT max(id) FROM sync_pieces)");
    return {};
  }));

  const std::vector<Message> shown = must(Chat(ana).log(group.id, 10));
  ASSERT_EQ(shown.size(), 2U);
  EXPECT_EQ(shown[0].text, "Sound");
  EXPECT_EQ(shown[1].text, "This message is damaged on this device.");
  EXPECT_TRUE(fails(ana.verify(), ErrorCode::damaged, "hash"));
}

}  // namespace
}  // namespace mythtrail::device
