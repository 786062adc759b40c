#include "match/tune/parameter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/files.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

[[noreturn]] void refuse_parameter(std::string_view name, std::string_view problem) {
  refuse_argument(fmt::format("option {} cannot be tuned: {}", in_quotes(name), problem));
}

std::string without_type_word(std::string_view line) {
  const auto [name, rest] = split_once(line, ',');
  const auto [type, numbers] = split_once(rest, ',');
  if (trim(type) != "int" && trim(type) != "float") return std::string(line);
  return fmt::format("{},{}", name, numbers);
}

void check_range(const Parameter& parameter, const UciOption& option) {
  constexpr double kLargest = 1e15;  // whole numbers are exact below it
  const auto& [name, is_whole, start, min, max, step, rate] = parameter;
  if (min < -kLargest || max > kLargest) refuse_parameter(name, "its range is too wide; give min= and max=");
  if (min >= max) refuse_parameter(name, fmt::format("min {} is not below max {}", min, max));
  if (is_whole && (min < static_cast<double>(option.min) || max > static_cast<double>(option.max) ||
                   min != std::floor(min) || max != std::floor(max))) {
    refuse_parameter(name,
                     fmt::format("min and max must be whole numbers from {} to {}", option.min, option.max));
  }
  if (start < min || start > max) {
    refuse_parameter(name, fmt::format("its start, {}, is not from {} to {}", start, min, max));
  }
  if (step > max - min) refuse_parameter(name, fmt::format("its step, {}, is wider than its range", step));
}

}  // namespace

ParameterSpec parse_parameter_spec(std::string_view text) {
  const NamedValues values(text, {"name", "start", "min", "max", "step", "rate"});
  ParameterSpec spec{
      values.text("name").value_or(""), values.decimal("start"), values.decimal("min"), values.decimal("max"),
      values.decimal("step"),           values.decimal("rate")};
  if (spec.name.empty()) refuse_argument("it needs an option's name first");
  if (same_ignoring_case(spec.name, "Seed")) refuse_parameter(spec.name, "the runner sets it for each game");
  if (spec.min && spec.max && *spec.min >= *spec.max) refuse_parameter(spec.name, "min is not below max");
  if (spec.step && *spec.step <= 0) refuse_parameter(spec.name, "step must be above 0");
  if (spec.rate && (*spec.rate <= 0 || *spec.rate > 1)) {
    refuse_parameter(spec.name, "rate must be above 0, and 1 at most");
  }
  return spec;
}

std::vector<ParameterSpec> read_parameter_specs(const std::filesystem::path& path) {
  constexpr std::size_t kMaxBytes = 1 << 20;
  std::string content = read_file(path, kMaxBytes);
  if (content.starts_with(kByteOrderMark)) content.erase(0, kByteOrderMark.size());
  std::ranges::replace(content, '\t', ' ');
  std::vector<ParameterSpec> specs;
  int number = 0;
  for (const std::string_view whole_line : split(content, '\n')) {
    ++number;
    const std::string_view line = trim(whole_line);
    if (line.empty() || line.starts_with('#')) continue;
    try {
      specs.push_back(parse_parameter_spec(without_type_word(line)));
    } catch (const Error& error) {
      throw Error(ErrorCode::bad_file,
                  fmt::format("{}, line {}: {}", quoted_path(path), number, error.what()));
    }
  }
  if (specs.empty()) throw Error(ErrorCode::bad_file, quoted_path(path) + " names no option");
  return specs;
}

std::string Parameter::value_text(double value) const {
  const double inside = std::clamp(value, min, max);
  if (is_whole) return std::to_string(std::llround(inside));
  // To a thousandth of a step, and with no exponent, which not every engine reads.
  return fmt::format("{:.{}f}", inside, std::max(0, 3 - static_cast<int>(std::floor(std::log10(step)))));
}

std::string Parameter::text() const {
  return fmt::format("{},start={},min={},max={},step={},rate={}", name, start, min, max, step, rate);
}

Parameter resolve_parameter(const ParameterSpec& spec, const EngineSpec& engine, const UciOptions& published,
                            double usual_rate) {
  constexpr double kStepsInRange = 20;
  const UciOption* const option = published.find(spec.name);
  if (option == nullptr)
    refuse_parameter(spec.name, "the engine has no such option; it has " + published.names());
  // UCI has no type for fractions, so engines publish them as strings.
  const bool is_whole = option->type == "spin";
  if (!is_whole && option->type != "string") refuse_parameter(spec.name, "it is not a number");
  const std::optional<double> start =
      spec.start ? spec.start : parse_decimal(engine.option(spec.name).value_or(option->default_value));
  if (!start) refuse_parameter(spec.name, "its value is not a number; give start=");
  if (!is_whole && (!spec.min || !spec.max))
    refuse_parameter(spec.name, "it has no range; give min= and max=");

  Parameter parameter{.name = option->name,
                      .is_whole = is_whole,
                      .start = *start,
                      .min = spec.min.value_or(static_cast<double>(option->min)),
                      .max = spec.max.value_or(static_cast<double>(option->max)),
                      .rate = spec.rate.value_or(usual_rate)};
  parameter.step =
      spec.step.value_or(std::max((parameter.max - parameter.min) / kStepsInRange, is_whole ? 1.0 : 0.0));
  check_range(parameter, *option);
  return parameter;
}

}  // namespace cornerstone::match
