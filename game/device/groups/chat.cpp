#include "game/device/groups/chat.h"

#include <algorithm>
#include <istream>
#include <map>

#include "base/text.h"
#include "base/typeset.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/chat.pb.h"

namespace mythtrail::device {
namespace {

// Why `text` cannot be a message. `subject` starts the sentence.
Result<> check_message(std::string_view text, std::string_view subject) {
  if (text.size() > longest_message) {
    return fail(ErrorCode::limit, "{} is longer than {} bytes. Split it up.", subject, longest_message);
  }
  if (text.find('\0') != std::string_view::npos) {
    return fail(ErrorCode::invalid, "{} holds a NUL byte, as UTF-16 and binary files do. Save it as UTF-8.",
                subject);
  }
  if (!is_utf8(text)) {
    return fail(ErrorCode::invalid, "{} is not UTF-8 text. Save it as UTF-8.", subject);
  }
  return {};
}

bool chat_is_on(sync::Database& db, const GroupId& group) {
  return db.value<bool>("SELECT is_on FROM chat_switches WHERE space = ? ORDER BY ord DESC LIMIT 1", group)
      .value_or(true);
}

Result<> check_chat_is_on(sync::Database& db, const GroupId& group) {
  if (chat_is_on(db, group)) return {};
  return fail(ErrorCode::refused, "A leader has turned the group's chat off.");
}

Result<sync::Order> append_message(sync::Transaction& transaction, const GroupId& group,
                                   std::string_view text) {
  pb::ChatMessage message;
  message.set_text(text.data(), text.size());
  return transaction.append(group, kind::chat, message.SerializeAsString());
}

// Reads up to LF, CR LF or CR, or until the line is too long to be a message. False at the end of the input.
bool next_line(std::streambuf& in, std::string& line) {
  line.clear();
  while (line.size() <= longest_message) {
    const int next = in.sbumpc();
    if (next == std::streambuf::traits_type::eof()) return !line.empty();
    if (next == '\r' && in.sgetc() == '\n') in.sbumpc();
    if (next == '\r' || next == '\n') break;
    line += static_cast<char>(next);
  }
  return true;
}

void fold_switch(sync::Database& db, const sync::Change& change) {
  const auto flip = parsed<pb::ChatSwitch>(change.payload);
  if (!flip || !change.by_leader) return;
  db.run("INSERT INTO chat_switches VALUES (?, ?, ?)", change.space, change.order, flip->on());
}

void fold_hiding(sync::Database& db, const sync::Change& change) {
  const auto hiding = parsed<pb::ChatHiding>(change.payload);
  const auto message = hiding ? sync::Order::from(hiding->message()) : std::nullopt;
  if (message && change.by_leader)
    db.run("INSERT OR IGNORE INTO chat_hidden VALUES (?, ?)", change.space, *message);
}

std::int64_t number_of_log(sync::Database& db, const sync::Change& change) {
  if (const auto known =
          db.value<std::int64_t>("SELECT id FROM chat_logs WHERE (space, author, writer) = (?, ?, ?)",
                                 change.space, change.author, change.writer))
    return *known;
  db.run("INSERT INTO chat_logs (space, author, writer) VALUES (?, ?, ?)", change.space, change.author,
         change.writer);
  return db.last_row();
}

void fold_chat(sync::Database& db, std::span<const sync::Change> changes) {
  std::vector<std::tuple<std::int64_t, sync::Order, std::uint64_t, bool>> rows;
  rows.reserve(changes.size());
  std::optional<std::int64_t> log;
  pb::ChatMessage message;
  for (const sync::Change& change : changes) {
    if (change.kind == kind::chat_hiding) {
      fold_hiding(db, change);
    } else if (change.kind == kind::chat_switch) {
      fold_switch(db, change);
    } else if ((change.kind == kind::chat || change.by_leader) &&
               message.ParseFromArray(change.payload.data(), static_cast<int>(change.payload.size())) &&
               !message.text().empty()) {
      if (!log) log = number_of_log(db, change);
      rows.emplace_back(*log, change.order, change.position, change.by_leader);
    }
  }
  db.insert_all("chat_messages", rows);
}

// A row of `chat`.
struct ListedMessage {
  sync::ChangeAddress address;
  bool by_leader = false;
};

// The query selects author, writer, position, ord and by_leader.
ListedMessage listed_in(const sync::Rows& row, const GroupId& group) {
  return {{group, row.get<PlayerId>(0), row.get<sync::WriterId>(1), row.get<std::uint64_t>(2),
           row.get<sync::Order>(3)},
          row.get<bool>(4)};
}

// Adds a message's text from the log, and its author's profile.
class MessageReader {
 public:
  explicit MessageReader(Device& device) : device_(device) {}

  Result<Message> read(const ListedMessage& listed) {
    const sync::ChangeAddress& address = listed.address;
    if (!profiles_.contains(address.author)) {
      MT_ASSIGN(profiles_[address.author], Profiles(device_).of(address.space, address.author));
    }
    return Message{address.order, address.author, profiles_[address.author], text_at(address),
                   listed.by_leader};
  }

 private:
  // One damaged message must not take the rest of the chat with it. `verify` reports the damage.
  std::string text_at(const sync::ChangeAddress& address) {
    const Result<Bytes> payload = device_.replica().read_payload(address);
    const auto message = payload ? parsed<pb::ChatMessage>(*payload) : std::nullopt;
    return message ? typeset::bare(message->text()) : tr("This message is damaged on this device.");
  }

  Device& device_;
  std::map<PlayerId, Profile> profiles_;
};

// Logs arrive one at a time. Keyed by log, a sync appends to the table, where a key of the order alone would
// have it rewrite every page once for each log. A message's text stays in its log.
constexpr const char* chat_schema = R"(
  CREATE TABLE chat_logs (id INTEGER PRIMARY KEY, space BLOB NOT NULL, author BLOB NOT NULL, writer BLOB NOT NULL,
    UNIQUE (space, author, writer));
  CREATE TABLE chat_messages (log INTEGER, ord BLOB, position INTEGER, by_leader INTEGER,
    PRIMARY KEY (log, ord)) WITHOUT ROWID;
  CREATE TRIGGER chat_log_deleted AFTER DELETE ON chat_logs BEGIN DELETE FROM chat_messages WHERE log = old.id; END;
  CREATE VIEW chat AS SELECT space, author, writer, position, ord, by_leader
    FROM chat_logs JOIN chat_messages ON log = id;
  CREATE TABLE chat_switches (space BLOB, ord BLOB, is_on INTEGER, PRIMARY KEY (space, ord)) WITHOUT ROWID;
  CREATE TABLE chat_hidden (space BLOB, ord BLOB, PRIMARY KEY (space, ord)) WITHOUT ROWID)";

}  // namespace

sync::View Chat::view() {
  return {.name = "chat",
          .version = 6,
          .tables = {"chat", "chat_switches", "chat_hidden"},
          .schema = chat_schema,
          .kinds = {kind::chat, kind::chat_switch, kind::chat_hiding, kind::announcement},
          .fold_many = fold_chat,
          .inner_tables = {"chat_logs", "chat_messages"}};
}

Result<> Chat::say(const GroupId& group, std::string_view text) {
  text = trimmed(text);
  if (text.empty()) return fail(ErrorCode::invalid, "The message is empty. Type something to say.");
  MT_TRY(check_message(text, tr("The message")));
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(check_chat_is_on(transaction.db(), group));
    MT_TRY(append_message(transaction, group, text));
    return {};
  });
}

Result<> Chat::switch_to(const GroupId& group, bool on) {
  pb::ChatSwitch flip;
  flip.set_on(on);
  return append_as_leader(device_.replica(), group, kind::chat_switch, flip.SerializeAsString(),
                          tr("turn its chat on or off"));
}

Result<> Chat::hide(const GroupId& group, const sync::Order& message) {
  pb::ChatHiding hiding;
  hiding.set_message(message.copy());
  return append_as_leader(device_.replica(), group, kind::chat_hiding, hiding.SerializeAsString(),
                          tr("hide a message"));
}

Result<bool> Chat::is_on(const GroupId& group) {
  return device_.replica().read([&](sync::Database& db) -> Result<bool> { return chat_is_on(db, group); });
}

Result<std::uint64_t> Chat::say_lines(const GroupId& group, std::istream& lines) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<std::uint64_t> {
    MT_TRY(check_chat_is_on(transaction.db(), group));
    constexpr std::string_view byte_order_mark = "\uFEFF";
    std::uint64_t written = 0;
    std::string line;
    for (std::uint64_t number = 1; next_line(*lines.rdbuf(), line); ++number) {
      if (const auto fit = check_message(line, tr_as("a chat message", "it")); !fit) {
        return fail(fit.error().code, "Nothing was written, because of line {}: {}", number,
                    fit.error().message);
      }
      if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
      if (trimmed(line).empty()) continue;
      MT_TRY(append_message(transaction, group, trimmed(line)));
      ++written;
    }
    return written;
  });
}

Result<std::vector<Message>> Chat::log(const GroupId& group, int count) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<Message>> {
    std::vector<Message> messages;
    if (!chat_is_on(db, group)) return messages;
    std::vector<ListedMessage> latest;
    for (const auto log : db.column<std::int64_t>("SELECT id FROM chat_logs WHERE space = ?", group)) {
      auto rows = db.query(
          R"(SELECT author, writer, position, ord, by_leader FROM chat_logs JOIN chat_messages ON log = id
                              WHERE id = ?2 AND ord NOT IN (SELECT ord FROM chat_hidden WHERE space = ?1)
                              ORDER BY ord DESC LIMIT ?3)",
          group, log, count);
      while (rows.next()) latest.push_back(listed_in(rows, group));
    }
    std::ranges::sort(
        latest, {}, [](const ListedMessage& it) -> auto& { return it.address.order; });
    if (std::ssize(latest) > count) latest.erase(latest.begin(), latest.end() - count);
    MessageReader reader(device_);
    for (const ListedMessage& listed : latest) {
      MT_ASSIGN(messages.emplace_back(), reader.read(listed));
    }
    return messages;
  });
}

Result<> Chat::read_all(const GroupId& group, const std::function<void(const Message&)>& visit) {
  return device_.replica().read([&](sync::Database& db) -> Result<> {
    if (!chat_is_on(db, group)) return {};
    MessageReader reader(device_);
    for (auto rows = db.query(R"(SELECT author, writer, position, ord, by_leader FROM chat WHERE space = ?1
                                 AND ord NOT IN (SELECT ord FROM chat_hidden WHERE space = ?1) ORDER BY ord)",
                              group);
         rows.next();) {
      MT_ASSIGN(const Message message, reader.read(listed_in(rows, group)));
      visit(message);
    }
    return {};
  });
}

}  // namespace mythtrail::device
