#include "match/fields.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

std::string escaped(std::string_view text) {
  return join(split(join(split(text, '\\'), "\\\\"), ','), "\\,");
}

}  // namespace

std::vector<std::string> split_at_commas(std::string_view text) {
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; })) {
    refuse_argument("a field cannot hold a line break or other control character");
  }
  std::vector<std::string> parts(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',') {
      parts.emplace_back();
    } else {
      const bool is_escape = text.substr(i).starts_with("\\,") || text.substr(i).starts_with("\\\\");
      if (is_escape) ++i;
      parts.back() += text[i];
    }
  }
  std::erase_if(parts, [](const std::string& part) { return trim(part).empty(); });
  return parts;
}

std::string fields_text(const std::vector<Field>& fields) {
  std::string text;
  for (const auto& [key, value] : fields) {
    text.append(text.empty() ? "" : ",").append(escaped(key)).append("=").append(escaped(value));
  }
  return text;
}

std::string with_commas_for_spaces(std::string_view text) { return join(split_words(text), ","); }

NamedValues::NamedValues(std::string_view text, const std::vector<std::string_view>& keys) {
  std::size_t bare_values = 0;
  for (const std::string& part : split_at_commas(text)) {
    auto [key, value] = split_once(part, '=');
    if (key.size() == part.size()) {
      if (bare_values != values_.size() || bare_values == keys.size()) {
        refuse_argument(in_quotes(part) + " is not KEY=VALUE; the keys are " + join(keys, ", "));
      }
      value = part;
      key = keys[bare_values++];
    }
    key = trim(key);
    if (std::ranges::count(keys, key) == 0) {
      refuse_argument("there is no field " + in_quotes(key) + "; use " + join(keys, ", "));
    }
    if (!values_.emplace(key, trim(value)).second) refuse_argument(in_quotes(key) + " is given twice");
  }
}

std::optional<std::string> NamedValues::text(std::string_view key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

std::optional<std::int64_t> NamedValues::integer(std::string_view key, std::int64_t min,
                                                 std::int64_t max) const {
  const std::optional<std::string> value = text(key);
  if (!value) return std::nullopt;
  return integer_in_range(key, *value, min, max);
}

std::optional<double> NamedValues::decimal(std::string_view key) const {
  const std::optional<std::string> value = text(key);
  if (!value) return std::nullopt;
  const std::optional<double> number = parse_decimal(*value);
  if (!number) refuse_argument(std::string(key) + " needs a number, not " + in_quotes(*value));
  return number;
}

void refuse_argument(const std::string& problem) { throw Error(ErrorCode::bad_argument, problem); }

bool parse_switch(std::string_view key, std::string_view text) {
  if (text == "on" || text == "true") return true;
  if (text == "off" || text == "false") return false;
  refuse_argument(std::string(key) + " is on or off, not " + in_quotes(text));
}

}  // namespace cornerstone::match
