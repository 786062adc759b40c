// The engine's settings by name, as GUIs list and set them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.h"
#include "engine/option_type.h"

namespace cornerstone {

struct Option {
  std::string name;
  OptionType type;
  std::string default_value;
  // Given a value that fits the type, in its plain form.
  std::function<void(Engine&, std::string_view)> apply;
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::vector<std::string> choices;
  std::string (*choice_for)(const std::string&) = nullptr;  // see RuleOption
  std::optional<GameKind> game;                             // set if the option is one of that game's rules
  std::function<std::string(const Engine&)> read;  // set if the setting can also change in other ways
  bool names_file = false;
  bool is_in_dialogs = true;  // false if a GUI that carries one game settles it

  // The value in force, in its plain form.
  std::string value(const Engine& engine) const;
};

constexpr int kMaxLines = 256;

// The engine's own, then each game's rules, then the search constants of a build for tuning.
const std::vector<Option>& engine_options();
// Each one's value, by its name.
std::map<std::string, std::string> options_in_force(const Engine& engine);

// Whoever starts the program may name files, even where its host may not.
enum class SetBy { host, flag };

// Letter case and spaces in the name do not matter. Throws an Error.
void set_option(Engine& engine, std::string_view name, std::string_view value, SetBy setter = SetBy::host);

// Throws a bad-file Error if the host may not name files. Call it before even looking for one.
void require_files_allowed(const Engine& engine);

}  // namespace cornerstone
