// The engine's settings by name. From each declaration come the option in every dialect and, if it has a
// flag, that flag in the program and the library, with its help.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/value_set.h"
#include "engine/engine.h"
#include "search/tunable.h"

namespace cornerstone {

// The kinds of option that UCI has.
enum class OptionType { check, spin, combo, button, string };

// UCI's spelling of a string that is empty.
constexpr std::string_view kNoFile = "<empty>";

struct Option {
  std::string name;
  ValueSet values;
  std::function<int(const Engine&)> get;  // null for a button or a file
  std::function<void(Engine&, int)> set;  // null for a file
  std::filesystem::path EngineSettings::*file = nullptr;

  std::string_view flag;  // without its dashes, as `play` names it too; may be empty
  const coach::Phrase* help = nullptr;
  bool EngineSettings::*gate = nullptr;  // the option has no effect until this is on, so its flag turns it on
  GameKind game = nullptr;               // set if the option is one of that game's rules
  bool is_in_dialogs = true;             // false if a GUI that carries one game settles it

  OptionType type() const;
  // A spin has no words, so it gives "off" as the number below its range.
  int min() const { return values.words.empty() ? values.min : values.words.front().value; }
  int max() const { return values.max; }
  // The value in force, as UCI spells it. A host that may not use files is not told their names.
  std::string value(const Engine& engine) const;
};

constexpr int kMaxLines = 256;

// The engine's own, then each game's rules, then the search constants of a build for tuning.
const std::vector<Option>& engine_options();
// The constant is shared, so no other engine may be searching when it is set.
Option tuning_option(const Tunable& tunable);

// Letter case and spaces in the name do not matter. Throws a bad-argument Error.
const Option& option_named(std::string_view name);

// Whoever starts the program may name files, even where its host may not.
enum class SetBy { host, flag };

// Throws an Error.
void set_option(Engine& engine, const Option& option, std::string_view value, SetBy setter = SetBy::host);

// Throws a bad-file Error if the host may not name files. Call it before even looking for one.
void require_files_allowed(const Engine& engine);

}  // namespace cornerstone
