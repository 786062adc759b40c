// Search constants, each declared once with its range. They are plain constants unless the build has
// -DCORNERSTONE_TUNE=ON, which makes each a variable and an engine option.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cornerstone {

struct Tunable {
  std::string name;  // the option's, such as "ReversiAspirationWindow"
  int* value;        // shared by every engine in the process
  int default_value;
  int min;
  int max;
};

// Sorted by name. Empty in a normal build.
const std::vector<Tunable>& tunables();

// For the macro below. `constant` begins with a k, which the option's name leaves out.
bool list_tunable(std::string_view prefix, std::string_view constant, int& value, int min, int max);

}  // namespace cornerstone

// Use it in a namespace that has a `kTunablePrefix`, and outside the marks of hot code.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
#if CORNERSTONE_TUNE
#define CORNERSTONE_TUNABLE(name, value, min, max) \
  inline int name = (value);                       \
  inline const bool name##IsListed = list_tunable(kTunablePrefix, #name, name, min, max)
#else
#define CORNERSTONE_TUNABLE(name, value, min, max) \
  constexpr int name = (value);                    \
  static_assert((min) <= (name) && (name) <= (max), #name " is outside its range")
#endif
// NOLINTEND(bugprone-macro-parentheses)
