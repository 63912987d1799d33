// Collections that lie within a plain value, so that a fight copies cheaply and a search allocates nothing.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>

namespace mythtrail::cards {

// A set of small numbers in one word. It iterates in ascending order.
template <typename T, typename Word>
struct SmallSet {
  Word bits = 0;

  struct Iterator {
    Word left;
    constexpr T operator*() const { return static_cast<T>(std::countr_zero(left)); }
    constexpr void operator++() { left &= left - 1; }
    bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits}; }
  [[nodiscard]] constexpr Iterator end() const { return {0}; }

  [[nodiscard]] static constexpr SmallSet of(std::initializer_list<T> items) {
    SmallSet set;
    for (const T item : items) set.insert(item);
    return set;
  }

  [[nodiscard]] constexpr bool empty() const { return bits == 0; }
  [[nodiscard]] constexpr int size() const {
    // Without an instruction for it, std::popcount is a call. The constant has the count of each nibble.
    constexpr std::uint64_t counts = 0x4332'3221'3221'2110;
    if (sizeof(Word) > 1) return std::popcount(bits);
    return static_cast<int>((counts >> (bits & 15) * 4 & 15) + (counts >> (bits >> 4 & 15) * 4 & 15));
  }
  [[nodiscard]] constexpr bool contains(T item) const { return (bits >> static_cast<int>(item) & 1) != 0; }
  constexpr void insert(T item) { bits |= Word{1} << static_cast<int>(item); }
  // With no branch.
  constexpr void insert_if(bool wanted, T item) {
    bits |= static_cast<Word>(wanted) << static_cast<int>(item);
  }
  constexpr void erase(T item) { bits &= ~(Word{1} << static_cast<int>(item)); }

  constexpr SmallSet operator&(SmallSet other) const { return {static_cast<Word>(bits & other.bits)}; }
  constexpr SmallSet operator|(SmallSet other) const { return {static_cast<Word>(bits | other.bits)}; }
  constexpr SmallSet operator-(SmallSet other) const { return {static_cast<Word>(bits & ~other.bits)}; }
  auto operator<=>(const SmallSet&) const = default;
};

// A list of at most `Capacity` things.
template <typename T, int Capacity>
class SmallList {
 public:
  static constexpr int capacity = Capacity;

  constexpr SmallList() = default;
  constexpr SmallList(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  // It must not be full.
  constexpr void push_back(const T& item) { items_.at(size_++) = item; }
  constexpr void pop_back() { items_.at(--size_) = {}; }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }
  // Past the end there is T{}.
  [[nodiscard]] constexpr const T& operator[](int index) const { return items_[index]; }
  [[nodiscard]] constexpr T& operator[](int index) { return items_[index]; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

  auto operator<=>(const SmallList&) const = default;

 private:
  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace mythtrail::cards
