// The options that a UCI engine has published. Many engines ignore a bad setting, so it is checked here.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::match {

struct UciOption {
  std::string name;
  std::string type;
  std::string default_value;
  std::int64_t min = 0;
  std::int64_t max = std::numeric_limits<std::int32_t>::max();
  std::vector<std::string> choices;
};

class UciOptions {
 public:
  // Ignores a line that does not publish an option.
  void note(std::string_view line);

  // Null if there is none of that name, in any letter case.
  const UciOption* find(std::string_view name) const;

  // For a message: "Hash, Threads", or "none".
  std::string names() const;

  // The `setoption` command. Throws a Refusal if the engine has published no such option or value.
  std::string command_to_set(std::string_view name, std::string_view value) const;

 private:
  std::vector<UciOption> options_;
};

}  // namespace cornerstone::match
