// The KEY=VALUE lists that flags take, with commas between. In one, "\," is a comma and "\\" a backslash.
// A failure is a bad-argument Error.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::match {

struct Field {
  std::string key;
  std::string value;
};

// Leaves out the blank parts.
std::vector<std::string> split_at_commas(std::string_view text);
std::string fields_text(const std::vector<Field>& fields);
// For lists that may also have spaces between their fields.
std::string with_commas_for_spaces(std::string_view text);

// A list whose keys are known. The first values may be given bare, in the order of the keys.
class NamedValues {
 public:
  NamedValues(std::string_view text, const std::vector<std::string_view>& keys);

  // These are empty if the key was not given.
  std::optional<std::string> text(std::string_view key) const;
  std::optional<std::int64_t> integer(std::string_view key, std::int64_t min, std::int64_t max) const;
  std::optional<double> decimal(std::string_view key) const;

 private:
  std::map<std::string, std::string, std::less<>> values_;
};

[[noreturn]] void refuse_argument(const std::string& problem);

// True for "on" or "true", and false for "off" or "false".
bool parse_switch(std::string_view key, std::string_view text);

}  // namespace cornerstone::match
