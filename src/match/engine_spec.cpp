#include "match/engine_spec.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "core/level.h"
#include "core/value_set.h"

namespace cornerstone::match {
namespace {

constexpr std::string_view kOptionPrefix = "option.";

bool has_key(const std::vector<Field>& fields, std::string_view key) {
  return std::ranges::any_of(fields, [&](const Field& field) { return same_ignoring_case(field.key, key); });
}

std::vector<Field> fields_of(std::string_view text) {
  std::vector<Field> fields;
  for (const std::string& part : split_at_commas(text)) {
    const auto [key, value] = split_once(part, '=');
    if (key.size() == part.size())
      refuse_argument(in_quotes(part) + " is not KEY=VALUE; a program is given as cmd=PATH");
    if (trim(key) != "arg" && has_key(fields, trim(key)))
      refuse_argument(in_quotes(trim(key)) + " is given twice");
    fields.push_back({std::string(trim(key)), std::string(value)});
  }
  return fields;
}

// An engine's own way of being timed replaces the shared one, of either kind.
bool is_overridden(const Field& shared, const std::vector<Field>& own) {
  if (shared.key == "tc" || shared.key == "movetime") return has_key(own, "tc") || has_key(own, "movetime");
  return shared.key != "arg" && has_key(own, shared.key);
}

Protocol parse_protocol(std::string_view text) {
  if (text == "uci") return Protocol::uci;
  if (text == "gtp") return Protocol::gtp;
  if (text == "nboard") return Protocol::nboard;
  refuse_argument("protocol is uci, gtp or nboard, not " + in_quotes(text));
}

void apply(const Field& field, EngineSpec& spec) {
  const auto& [key, value] = field;
  if (key.starts_with(kOptionPrefix)) {
    spec.options.push_back({key.substr(kOptionPrefix.size()), value});
  } else if (key == "arg") {
    spec.command.arguments.push_back(value);
  } else if (value.empty()) {
    refuse_argument(in_quotes(key) + " has no value");
  } else if (key == "cmd") {
    spec.command.program = value;
  } else if (key == "dir") {
    spec.command.folder = value;
  } else if (key == "name") {
    spec.name = printable(value);
    spec.is_named = true;
  } else if (key == "protocol") {
    spec.protocol = parse_protocol(value);
  } else if (key == "level") {
    parse_level(value);
    spec.level = to_lower(value);
  } else if (key == "skill") {
    spec.options.push_back({"Skill", std::to_string(skill_values().parse(key, value))});
  } else if (key == "elo") {
    // The range is the engine's own, and is checked when it starts.
    spec.options.push_back({"UCI_LimitStrength", "true"});
    spec.options.push_back({"UCI_Elo", std::to_string(integer_in_range(key, value, 0, 100'000))});
  } else if (key == "restart") {
    spec.restarts = parse_switch(key, value);
  } else if (key == "depth") {
    spec.depth = integer_in_range(key, value, 1, 1000);
  } else if (key == "nodes") {
    spec.nodes = integer_in_range(key, value, 1, 1'000'000'000'000'000);
  } else if (key == "movetime") {
    spec.movetime_ms = integer_in_range(key, value, 1, 1000 * kMaxSeconds);
  } else if (key == "tc") {
    spec.clock = parse_time_control(value);
  } else if (key == "timemargin") {
    spec.time_margin_ms = integer_in_range(key, value, 0, 1000 * kMaxSeconds);
  } else {
    refuse_argument("there is no field " + in_quotes(key) +
                    "; use cmd, arg, dir, protocol, name, level, skill, elo, depth, nodes, movetime, tc, "
                    "timemargin, restart "
                    "or option.NAME");
  }
}

// A limit that the protocol cannot express would silently be no limit.
void check_against_protocol(const EngineSpec& spec) {
  if (spec.clock && spec.movetime_ms) refuse_argument("give tc or movetime, not both");
  if (spec.protocol == Protocol::uci) return;
  if (spec.level || spec.nodes || !spec.options.empty()) {
    refuse_argument(
        "level, skill, elo, nodes and options need protocol=uci; give the engine's own flags with arg=");
  }
  if (spec.protocol == Protocol::gtp) {
    if (spec.depth) refuse_argument("GTP has no depth; give the engine's own flags with arg=");
    if (spec.movetime_ms.value_or(0) % 1000 != 0)
      refuse_argument("GTP counts whole seconds: use a movetime such as 1000");
  } else if (!spec.depth || spec.movetime_ms) {
    refuse_argument("protocol=nboard needs depth=, and has no movetime");
  }
}

void check_skill(const EngineSpec& spec, const std::vector<Field>& fields) {
  if (!has_key(fields, "skill")) return;
  if (has_key(fields, "option.Skill")) refuse_argument("give skill or option.Skill, not both");
  if (spec.level && parse_level(*spec.level) != Level::expert) {
    refuse_argument("skill is a step of the expert level, so it cannot go with level=" + *spec.level);
  }
}

void check_elo(const std::vector<Field>& fields) {
  if (!has_key(fields, "elo")) return;
  for (const std::string_view other :
       {"level", "skill", "option.Level", "option.Skill", "option.UCI_Elo", "option.UCI_LimitStrength"}) {
    if (has_key(fields, other)) refuse_argument("give elo or " + std::string(other) + ", not both");
  }
}

std::string default_name(const EngineSpec& spec, const std::vector<Field>& fields) {
  std::string name = text_of(path_from_text(spec.command.program).filename());
  if (name.empty()) name = "cornerstone";
  for (const auto& [key, value] : fields) {
    if (key == "cmd" || key == "dir" || key == "protocol" || key == "timemargin" || key == "restart")
      continue;
    const std::size_t skipped = key.starts_with(kOptionPrefix) ? kOptionPrefix.size() : 0;
    name.append(" ").append(key == "arg" ? "" : key.substr(skipped) + '=').append(value);
  }
  return printable(name);
}

}  // namespace

bool EngineSpec::is_moved_copy_of(const EngineSpec& other) const {
  const auto without_paths = [](std::string_view fields_of_engine) {
    std::vector<Field> fields = fields_of(fields_of_engine);
    std::erase_if(fields, [](const Field& field) { return field.key == "cmd" || field.key == "dir"; });
    return fields_text(fields);
  };
  return (is_named || (!program_checksum.empty() && program_checksum == other.program_checksum)) &&
         without_paths(text) == without_paths(other.text);
}

double EngineSpec::seconds_for(std::int64_t moves) const {
  if (clock) return clock->seconds_for(moves);
  return static_cast<double>(movetime_ms.value_or(0) * moves) / 1000;
}

std::optional<std::string> EngineSpec::option(std::string_view option_name) const {
  for (const auto& [key, value] : options) {
    if (same_ignoring_case(key, option_name)) return value;
  }
  return std::nullopt;
}

EngineSpec parse_engine_spec(std::string_view text, std::string_view shared) {
  const std::vector<Field> own = fields_of(text);
  std::vector<Field> fields = fields_of(shared);
  std::erase_if(fields, [&](const Field& field) { return is_overridden(field, own); });
  fields.insert(fields.end(), own.begin(), own.end());

  EngineSpec spec;
  for (const Field& field : fields) apply(field, spec);
  check_against_protocol(spec);
  check_skill(spec, fields);
  check_elo(fields);
  std::ranges::stable_sort(fields, {}, &Field::key);
  if (spec.name.empty()) spec.name = default_name(spec, fields);
  spec.text = fields_text(fields);
  return spec;
}

void check_shared_fields(std::string_view shared) {
  EngineSpec unused;
  for (const Field& field : fields_of(shared)) apply(field, unused);
}

}  // namespace cornerstone::match
