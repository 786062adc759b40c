#include "library/flags.h"

#include <vector>

#include "protocol/flags.h"

namespace cornerstone::library {
namespace {

const protocol::Flag& flag_in(std::string_view word) {
  std::vector<std::string_view> names;
  for (const protocol::Flag& flag : protocol::loop_flags()) {
    if (flag.name == (flag.values.empty() ? word : split_once(word, '=').first)) return flag;
    names.emplace_back(flag.name);
  }
  throw Error(ErrorCode::bad_argument,
              "there is no flag " + in_quotes(word) + "; use " + alternatives(names));
}

}  // namespace

protocol::ServerSettings settings_from(Words flags) {
  protocol::ServerSettings settings;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const protocol::Flag& flag = flag_in(flags[i]);
    const bool takes_next_word = !flag.values.empty() && flags[i] == flag.name;
    if (takes_next_word && ++i == flags.size())
      throw Error(ErrorCode::bad_argument, in_quotes(flag.name) + " needs a value");
    try {
      flag.apply(settings, takes_next_word ? flags[i] : split_once(flags[i], '=').second);
    } catch (const Error& error) {
      throw Error(error.code(), flag.name + ": " + error.what());
    }
  }
  return settings;
}

}  // namespace cornerstone::library
