#include <fmt/format.h>

#include <algorithm>

#include "base/version.h"
#include "engine/game_hosting.h"
#include "engine/options.h"
#include "protocol/sentences.h"
#include "protocol/uci/commands.h"

namespace cornerstone::protocol::uci {
namespace {

std::string type_and_range(const Option& option, const std::string& usual) {
  switch (option.type()) {
    case OptionType::check:
      return "check default " + usual;
    case OptionType::spin:
      return fmt::format("spin default {} min {} max {}", usual, option.min(), option.max());
    case OptionType::combo:
      return fmt::format("combo default {} var {}", usual, join(option.values.names(), " var "));
    case OptionType::string:
      return "string default " + usual;
    default:
      return "button";
  }
}

void identify(const Context& context, std::string_view last_word) {
  std::string reply = fmt::format("id name {} {}\nid author {}\n", kProgramName, version(), kAuthors);
  auto usual = context.option_defaults.begin();
  for (const Option& option : engine_options()) {
    reply +=
        fmt::format("option name {} type {}\n", option.name, type_and_range(option, printable(*usual++)));
  }
  context.output.line(reply.append(last_word));
}

// The words before a keyword, and those after it.
std::pair<Words, Words> split_at(Words words, std::string_view keyword) {
  const auto found =
      std::ranges::find_if(words, [&](std::string_view word) { return same_ignoring_case(word, keyword); });
  return {Words(words.begin(), found), found == words.end() ? Words() : Words(found + 1, words.end())};
}

}  // namespace

void identify_uci(const Context& context, Words /*arguments*/) { identify(context, "uciok"); }
void identify_ugi(const Context& context, Words /*arguments*/) { identify(context, "ugiok"); }

void set_option(const Context& context, Words arguments) {
  if (!same_ignoring_case(arguments.front(), "name")) {
    throw Error(ErrorCode::bad_argument, "the word name is missing; use: setoption name N value V");
  }
  const auto [name, value] = split_at(arguments.subspan(1), "value");
  cornerstone::set_option(context.engine, option_named(text_spanning(name)), text_spanning(value));
}

void new_game(const Context& context, Words /*arguments*/) {
  context.engine.new_game(context.engine.game().kind());
}

void position(const Context& context, Words arguments) {
  const RulesPtr& in_force = context.engine.game().shared_rules();
  const auto [start, played] = split_at(arguments, "moves");
  const bool is_fen = !start.empty() && same_ignoring_case(start.front(), "fen");
  if (!is_fen && !(start.size() == 1 && same_ignoring_case(start.front(), "startpos"))) {
    throw Error(ErrorCode::bad_argument,
                fmt::format("{} is no position; use: position startpos|fen F [moves M...]",
                            in_quotes(text_spanning(start))));
  }
  Game set_up(in_force,
              is_fen ? in_force->parse_position(text_spanning(start.subspan(1))) : in_force->start());
  for (std::size_t i = 0; i < played.size(); ++i) {
    try {
      set_up.play_text(played[i]);
    } catch (const Error& error) {
      throw Error(error.code(), fmt::format("at word {} of the moves, {}", i + 1,
                                            translated(context.engine, error).what()));
    }
  }
  context.engine.set_game(set_up);
  if (const std::string doubt = hosting_of(set_up.kind()).doubt_about(set_up); !doubt.empty())
    context.output.line("info string warning: " + doubt);
}

}  // namespace cornerstone::protocol::uci
