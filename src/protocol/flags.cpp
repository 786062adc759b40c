#include "protocol/flags.h"

#include <fmt/format.h>

#include "records/assumed.h"

namespace cornerstone::protocol {
namespace {

Flag flag_for(const Option& option) {
  const std::string_view help = option.help->en;
  return {fmt::format("--{}", option.flag), option.values.usage(),
          fmt::format("{}{} (default: {})", to_upper(help.front()), help.substr(1),
                      option.gate != nullptr ? "off" : option.value(Engine())),
          [&option](ServerSettings& settings, std::string_view value) {
            settings.flagged[option.flag] = option.values.parse("it", value);
          }};
}

std::vector<Flag> other_flags() {
  using Value = std::string_view;
  return {
      {"--rules", "SETTINGS", "As in the rules command, such as \"12 40on\"",
       [](ServerSettings& settings, Value rules) { settings.rules = rules; }},
      {"--option", "NAME=VALUE", "Set an option; may be repeated",
       [](ServerSettings& settings, Value option) { settings.options.emplace_back(option); }, true},
      {"--protocol", dialect_values().usage(), "The dialect (default: auto, by the first line)",
       [](ServerSettings& settings, Value name) { settings.dialect = parse_dialect(name); }},
      {"--encoding", "NAME", "The encoding of game files (default: what each declares, or UTF-8)",
       [](ServerSettings& settings, Value name) {
         settings.encoding = name;
         records::check_encoding(settings.encoding);
       }},
      {"--batch", "", "Run one command after another, repeatably; exit 1 if any fails",
       [](ServerSettings& settings, Value /*none*/) { settings.is_batch = true; }},
      {"--no-files", "", "Let no command or option name, change or reveal a file",
       [](ServerSettings& settings, Value /*none*/) { settings.refuses_files = true; }},
  };
}

}  // namespace

const std::vector<Flag>& loop_flags() {
  static const std::vector<Flag> flags = [] {
    std::vector<Flag> all;
    for (const Option& option : engine_options()) {
      if (!option.flag.empty()) all.push_back(flag_for(option));
    }
    for (Flag& flag : other_flags()) all.push_back(std::move(flag));
    return all;
  }();
  return flags;
}

}  // namespace cornerstone::protocol
