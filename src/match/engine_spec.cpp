#include "match/engine_spec.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

constexpr std::string_view kOptionPrefix = "option.";
constexpr std::int64_t kMaxSeconds = 1'000'000;

struct Field {
  std::string key;
  std::string value;
};

[[noreturn]] void refuse(const std::string& problem) { throw Error(ErrorCode::bad_argument, problem); }

std::vector<std::string> split_at_bare_commas(std::string_view text) {
  std::vector<std::string> parts(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',') {
      parts.emplace_back();
    } else {
      const bool is_escape = text.substr(i).starts_with("\\,") || text.substr(i).starts_with("\\\\");
      parts.back() += text[is_escape ? ++i : i];
    }
  }
  return parts;
}

std::string escaped(std::string_view text) {
  return join(split(join(split(text, '\\'), "\\\\"), ','), "\\,");
}

std::vector<Field> fields_of(std::string_view text) {
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; })) {
    refuse("an engine's fields cannot hold a line break or other control character");
  }
  std::vector<Field> fields;
  for (const std::string& part : split_at_bare_commas(text)) {
    if (trim(part).empty()) continue;
    const std::size_t equals = part.find('=');
    if (equals == std::string::npos)
      refuse(in_quotes(part) + " is not KEY=VALUE; a program is given as cmd=PATH");
    Field field{std::string(trim(std::string_view(part).substr(0, equals))), part.substr(equals + 1)};
    const auto has_same_key = [&](const Field& other) { return same_ignoring_case(other.key, field.key); };
    if (field.key != "arg" && std::ranges::any_of(fields, has_same_key)) {
      refuse(in_quotes(field.key) + " is given twice");
    }
    fields.push_back(std::move(field));
  }
  return fields;
}

Protocol parse_protocol(std::string_view text) {
  if (text == "uci") return Protocol::uci;
  if (text == "gtp") return Protocol::gtp;
  if (text == "nboard") return Protocol::nboard;
  refuse("protocol is uci, gtp or nboard, not " + in_quotes(text));
}

std::string parse_level(std::string_view text) {
  constexpr std::array<std::string_view, 8> kLevels = {"easy", "medium", "hard", "expert",
                                                       "1",    "2",      "3",    "4"};
  std::string level = to_lower(text);
  if (std::ranges::count(kLevels, level) != 0) return level;
  refuse("level is easy, medium, hard, expert or 1 to 4, not " + in_quotes(text));
}

TimeControl parse_time_control(std::string_view text) {
  const std::size_t plus = text.find('+');
  const double seconds = parse_decimal(text.substr(0, plus)).value_or(-1);
  const double increment =
      plus == std::string_view::npos ? 0 : parse_decimal(text.substr(plus + 1)).value_or(-1);
  if (seconds > 0 && seconds <= kMaxSeconds && increment >= 0 && increment <= kMaxSeconds)
    return {seconds, increment};
  refuse("tc is SECONDS or SECONDS+INCREMENT, such as 10+0.1, not " + in_quotes(text));
}

void apply(const Field& field, EngineSpec& spec) {
  const auto& [key, value] = field;
  if (key.starts_with(kOptionPrefix)) {
    spec.options.emplace_back(key.substr(kOptionPrefix.size()), value);
  } else if (key == "arg") {
    spec.command.arguments.push_back(value);
  } else if (value.empty()) {
    refuse(in_quotes(key) + " has no value");
  } else if (key == "cmd") {
    spec.command.program = value;
  } else if (key == "dir") {
    spec.command.folder = value;
  } else if (key == "name") {
    spec.name = printable(value);
  } else if (key == "protocol") {
    spec.protocol = parse_protocol(value);
  } else if (key == "level") {
    spec.level = parse_level(value);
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
    refuse(
        "there is no field " + in_quotes(key) +
        "; use cmd, arg, dir, protocol, name, level, depth, nodes, movetime, tc, timemargin or option.NAME");
  }
}

// A limit that the protocol cannot express would silently be no limit.
void check_against_protocol(const EngineSpec& spec) {
  if (spec.clock && spec.movetime_ms) refuse("give tc or movetime, not both");
  if (spec.protocol == Protocol::uci) return;
  if (spec.level || spec.nodes || !spec.options.empty()) {
    refuse("level, nodes and options need protocol=uci; give the engine's own flags with arg=");
  }
  if (spec.protocol == Protocol::gtp) {
    if (spec.depth) refuse("GTP has no depth; give the engine's own flags with arg=");
    if (spec.movetime_ms.value_or(0) % 1000 != 0)
      refuse("GTP counts whole seconds: use a movetime such as 1000");
  } else if (!spec.depth || spec.movetime_ms) {
    refuse("protocol=nboard needs depth=, and has no movetime");
  }
}

std::string default_name(const EngineSpec& spec, const std::vector<Field>& fields) {
  std::string name = text_of(path_from_text(spec.command.program).filename());
  if (name.empty()) name = "cornerstone";
  for (const auto& [key, value] : fields) {
    if (key == "cmd" || key == "dir" || key == "protocol" || key == "timemargin") continue;
    const std::size_t skipped = key.starts_with(kOptionPrefix) ? kOptionPrefix.size() : 0;
    name.append(" ").append(key == "arg" ? "" : key.substr(skipped) + '=').append(value);
  }
  return printable(name);
}

}  // namespace

std::optional<std::int64_t> EngineSpec::seed() const {
  for (const auto& [option, value] : options) {
    if (same_ignoring_case(option, "Seed")) return parse_integer(value);
  }
  return std::nullopt;
}

EngineSpec parse_engine_spec(std::string_view text) {
  std::vector<Field> fields = fields_of(text);
  EngineSpec spec;
  for (const Field& field : fields) apply(field, spec);
  check_against_protocol(spec);
  std::ranges::stable_sort(fields, {}, &Field::key);
  if (spec.name.empty()) spec.name = default_name(spec, fields);
  for (const auto& [key, value] : fields) {
    spec.text.append(spec.text.empty() ? "" : ",").append(escaped(key)).append("=").append(escaped(value));
  }
  return spec;
}

}  // namespace cornerstone::match
