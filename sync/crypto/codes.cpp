#include "sync/crypto/codes.h"

#include <vector>

#include "base/text.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::sync {
namespace {

constexpr std::string_view symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ*~$=U";
constexpr std::size_t base = 32;
constexpr std::size_t symbol_bits = 5;

constexpr std::size_t digits_for(std::size_t bytes) {
  return (bytes * 8 + symbol_bits - 1) / symbol_bits;
}

// The code, as one big-endian number, modulo 37.
std::size_t check_value(ByteView code) {
  std::size_t rest = 0;
  for (const char byte : code) rest = (rest * 256 + static_cast<std::uint8_t>(byte)) % symbols.size();
  return rest;
}

// Divides a big-endian number by 32, and returns the remainder.
std::size_t take_digit(Bytes& number) {
  std::size_t carry = 0;
  for (char& byte : number) {
    const std::size_t value = carry * 256 + static_cast<std::uint8_t>(byte);
    byte = static_cast<char>(value / base);
    carry = value % base;
  }
  return carry;
}

// The reverse. False if the number overflows.
bool add_digit(Bytes& number, std::size_t digit) {
  std::size_t carry = digit;
  for (auto byte = number.rbegin(); byte != number.rend(); ++byte) {
    carry += static_cast<std::uint8_t>(*byte) * base;
    *byte = static_cast<char>(carry % 256);
    carry /= 256;
  }
  return carry == 0;
}

std::string spell_bytes(Bytes code) {
  std::string text(1, symbols[check_value(code)]);
  for (std::size_t left = digits_for(code.size()); left > 0; --left)
    text.insert(0, 1, symbols[take_digit(code)]);
  // Groups of four, with no symbol left alone at the end.
  for (std::size_t dash = 4; dash + 1 < text.size(); dash += 5) text.insert(dash, 1, '-');
  return text;
}

// The values of the symbols typed.
Result<std::vector<std::size_t>> read_symbols(std::string_view typed, std::string_view what) {
  std::string text = folded(typed);
  // Word processors turn a dash into any of these.
  for (const std::string_view dash : {" ", "-", "\u2010", "\u2013", "\u2014", "\u2212"}) {
    for (auto at = text.find(dash); at != std::string::npos; at = text.find(dash, at))
      text.erase(at, dash.size());
  }
  std::vector<std::size_t> values;
  for (char symbol : text) {
    if (symbol == 'o') symbol = '0';
    if (symbol == 'i' || symbol == 'l') symbol = '1';
    if (symbol >= 'a' && symbol <= 'z') symbol += 'A' - 'a';
    values.push_back(symbols.find(symbol));
    if (values.back() == std::string_view::npos) {
      return fail(ErrorCode::invalid,
                  "That {} has a sign in it that no code has. Type only its letters and digits.", what);
    }
  }
  return values;
}

template <typename Code>
Result<Code> parse_code(std::string_view typed, std::string_view what) {
  constexpr std::size_t length = digits_for(Code::size) + 1;
  if (typed.size() > 1000) return fail(ErrorCode::invalid, "That is far too long for the {}.", what);
  MT_ASSIGN(const auto values, read_symbols(typed, what));
  if (values.size() != length) {
    return fail(ErrorCode::invalid,
                "The {} should have {} letters and digits, but this one has {}. Check it again.", what,
                length, values.size());
  }
  Bytes code(Code::size, '\0');
  const bool fits = std::all_of(values.begin(), values.end() - 1,
                                [&](std::size_t digit) { return digit < base && add_digit(code, digit); });
  if (!fits || check_value(code) != values.back()) {
    return fail(ErrorCode::invalid, "There is a typing mistake in that {}. Check it letter by letter.", what);
  }
  return *Code::from(code);
}

}  // namespace

bool is_easy_to_type(ByteView code) {
  return check_value(code) < base;
}

RecoveryCode new_recovery_code() {
  while (true) {
    if (const auto code = random<RecoveryCode>(); is_easy_to_type(code.view())) return code;
  }
}

std::string spell(const RecoveryCode& code) {
  return spell_bytes(code.copy());
}

std::string spell(const InviteCode& code) {
  return spell_bytes(code.copy());
}

Result<RecoveryCode> parse_recovery_code(std::string_view typed) {
  return parse_code<RecoveryCode>(typed, tr("recovery code"));
}

Result<InviteCode> parse_invite_code(std::string_view typed) {
  return parse_code<InviteCode>(typed, tr("invite code"));
}

}  // namespace mythtrail::sync
