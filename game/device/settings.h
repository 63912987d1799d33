// Choices that belong to this device, such as the size of text. They are never synced.
#pragma once

#include "game/device/device.h"
#include "game/device/registry.h"

namespace mythtrail::device {

// Declared once, beside its user: `inline constexpr Setting<bool> sound_on{"sound", true};`. T is bool, an
// integer, an enum or std::string. The key is stored, and never changes.
template <typename T>
struct Setting {
  std::string_view key;
  T initial{};
};

class Settings {
 public:
  explicit Settings(Device& device) : replica_(device.replica()) {}

  template <typename T>
  Result<T> get(const Setting<T>& setting) {
    return replica_.read([&](sync::Database& db) -> Result<T> {
      return db.value<T>("SELECT value FROM settings WHERE key = ?", setting.key).value_or(setting.initial);
    });
  }

  template <typename T>
  Result<> set(const Setting<T>& setting, const std::type_identity_t<T>& value) {
    return replica_.write([&](sync::Transaction& transaction) -> Result<> {
      transaction.db().run("REPLACE INTO settings VALUES (?, ?)", setting.key, value);
      return {};
    });
  }

  static LocalTable table() {
    return {"settings", "CREATE TABLE settings (key TEXT PRIMARY KEY, value) WITHOUT ROWID"};
  }

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
