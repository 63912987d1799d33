// The real mythtrail-relay on loopback, with all its threads pinned to one core. Its settings are the
// defaults, but that all devices may come from one address.
#pragma once

#include <filesystem>

#include "sync/replica.h"

namespace mythtrail::bench {

class RelayProcess {
 public:
  // The calling thread, and those that it starts, keep off the relay's core if there is another.
  explicit RelayProcess(std::filesystem::path data);
  RelayProcess(const RelayProcess&) = delete;
  RelayProcess& operator=(const RelayProcess&) = delete;
  ~RelayProcess() { kill(); }

  // Returns when it listens: after a kill(), where it did before.
  Result<> start();
  void kill();

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] const std::string& web_address() const { return web_address_; }
  [[nodiscard]] Result<sync::Replica> open_file() const {
    return sync::Replica::open(data_ / "relay.db", {});
  }
  [[nodiscard]] double cpu_seconds() const;
  [[nodiscard]] double peak_mebibytes() const;

 private:
  std::filesystem::path data_;
  std::string address_ = "127.0.0.1:0";
  std::string web_address_ = address_;
  int core_;
  int pid_ = 0;
};

}  // namespace mythtrail::bench
