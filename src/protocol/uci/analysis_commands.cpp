#include <fmt/format.h>

#include <algorithm>

#include "protocol/uci/commands.h"
#include "protocol/uci/json/replies.h"
#include "review/json/review_json.h"

namespace cornerstone::protocol::uci {
namespace {

// The word `exact` is allowed only if there is a place for its value.
Limits limits_in(Words arguments, std::optional<int>* exact = nullptr) {
  Limits limits;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const std::string word = to_lower(arguments[i]);
    const std::string_view value = i + 1 < arguments.size() ? arguments[i + 1] : "";
    if (word == "exact" && exact != nullptr) {
      *exact = static_cast<int>(integer_in_range(word, value, 0, kSquares));
    } else if (!read_limit(word, value, limits)) {
      throw Error(ErrorCode::bad_argument,
                  fmt::format("{} is no limit; use {}depth D, nodes N or movetime MS",
                              in_quotes(arguments[i]), exact != nullptr ? "exact N, " : ""));
    }
  }
  return limits;
}

}  // namespace

void values(const Context& context, Words arguments) {
  const std::vector<Line> lines = context.engine.move_values(limits_in(arguments));
  warn_of_unused_net(context);
  context.output.line("values " + values_json(lines));
}

void eval(const Context& context, Words /*arguments*/) {
  const int score = context.engine.static_score();
  warn_of_unused_net(context);
  context.output.line(fmt::format("eval {}", score));
}

void review_game(const Context& context, Words arguments) {
  const Engine& engine = context.engine;
  std::optional<int> exact;
  review::Options options{
      .limits = limits_in(arguments, &exact), .explains_sound_moves = true, .books = engine.books()};
  options.exact_empties = review::exact_empties_for(exact, options.limits);
  if (const std::optional<std::uint64_t> most = engine.ceilings().nodes) {
    options.limits.nodes = std::min(options.limits.nodes.value_or(*most), *most);
    options.exact_empties = 0;
  }
  warn_of_unused_net(context);
  const records::Record record = engine.record();
  const auto tell = [&](std::size_t done) {
    context.output.line(fmt::format("info string reviewed {} of {}", done, record.game.moves().size()));
  };
  tell(0);
  review::Review found;
  engine.supervise([&](const Control& control) {
    options.control = &control;
    found = review::review_game(*engine.spare_searcher(), record, options, tell);
  });
  context.output.line("review " + review::json_of(1, record, found, engine.settings().language));
}

}  // namespace cornerstone::protocol::uci
