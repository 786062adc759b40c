#include "library/flags.h"

#include "records/text/encoding.h"

namespace cornerstone::library {

protocol::ServerSettings settings_from(Words flags) {
  protocol::ServerSettings settings;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string_view flag = flags[i], name = split_once(flag, '=').first;
    const auto value = [&] {
      if (name.size() < flag.size()) return split_once(flag, '=').second;
      if (++i == flags.size()) throw Error(ErrorCode::bad_argument, in_quotes(name) + " needs a value");
      return flags[i];
    };
    if (flag == "--batch") {
      settings.is_batch = true;
    } else if (flag == "--no-files") {
      settings.refuses_files = true;
    } else if (name == "--game") {
      settings.game = parse_game_kind(value());
    } else if (name == "--level") {
      settings.level = parse_level(value());
    } else if (name == "--skill") {
      settings.skill = static_cast<int>(integer_in_range(name, value(), 1, kFullSkill));
    } else if (name == "--rules") {
      settings.rules = value();
    } else if (name == "--option") {
      settings.options.emplace_back(value());
    } else if (name == "--protocol") {
      settings.dialect = protocol::parse_dialect(value());
    } else if (name == "--encoding") {
      settings.encoding = value();
      records::check_encoding(settings.encoding);
    } else {
      throw Error(ErrorCode::bad_argument, "there is no flag " + in_quotes(flag) +
                                               "; use --game, --level, --skill, --rules, --option, "
                                               "--protocol, --encoding, --batch or --no-files");
    }
  }
  return settings;
}

}  // namespace cornerstone::library
