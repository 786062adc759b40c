#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/notation.h"
#include "protocol/uci/commands.h"
#include "search/rating.h"

namespace cornerstone::protocol::uci {
namespace {

constexpr std::int64_t kMaxMilliseconds = 1'000'000'000'000;
constexpr std::int64_t kMaxNodes = 1'000'000'000'000'000'000;
constexpr std::int64_t kMaxCount = 1'000'000;

constexpr std::array<std::string_view, 20> kKeywords = {
    "level",  "skill",  "elo",   "depth", "nodes",     "movetime", "wtime",  "btime",       "winc", "binc",
    "p1time", "p2time", "p1inc", "p2inc", "movestogo", "infinite", "ponder", "searchmoves", "play", "wld"};

class GoParser {
 public:
  GoParser(const Engine& engine, Words arguments)
      : engine_(engine), rest_(arguments), request_(engine.new_request()) {
    while (!rest_.empty()) read_argument(take());
    if (has_clock_) request_.limits.clock = clock_;
    if (request_.seeks_only_result) ask_for_proof();
  }

  const Request& request() const { return request_; }
  bool plays() const { return plays_; }

 private:
  std::string_view take() {
    if (rest_.empty()) return {};
    const std::string_view word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  void read_argument(std::string_view given) {
    const std::string word = to_lower(given);
    Limits& limits = request_.limits;
    if (std::ranges::count(kKeywords, word) == 0) {
      throw Error(ErrorCode::bad_argument,
                  fmt::format("go does not know {}; use {}", in_quotes(given), join(kKeywords, ", ")));
    }
    if (word == "level" || word == "skill" || word == "elo") read_strength(word);
    if (word == "movestogo")
      clock_.moves_to_go = static_cast<int>(integer_in_range(word, take(), 0, kMaxCount));
    if (word == "infinite") limits.infinite = true;
    if (word == "ponder") limits.ponder = true;
    if (word == "searchmoves") read_moves();
    if (word == "play") plays_ = true;
    if (word == "wld") request_.seeks_only_result = true;
    if (read_limit(word, rest_.empty() ? "" : rest_.front(), limits)) {
      take();
    } else if (word.ends_with("time") || word.ends_with("inc")) {
      read_clock(word);
    }
  }

  // What `go` names comes before the options, and the last word before the others.
  void read_strength(std::string_view word) {
    if (word == "elo") {
      request_.elo = elo_values().parse(word, take());
      return;
    }
    request_.elo.reset();
    request_.level = word == "level" ? parse_level(take()) : Level::expert;
    if (word == "skill") request_.skill = skill_values().parse(word, take());
  }

  // Only the expert proves anything, and not from the book.
  void ask_for_proof() {
    const GameKind kind = engine_.game().kind();
    if (!kind->properties.is_solvable)
      throw Error(ErrorCode::bad_argument, fmt::format("wld needs a solver, and {} has none", name_of(kind)));
    request_.purpose = Purpose::analysis;
    request_.level = Level::expert;
    request_.skill = kFullSkill;
    request_.elo.reset();
    if (!request_.limits.any()) request_.limits.depth = kMaxDepth;
  }

  // A GUI that lets a flag fall sends a negative time.
  void read_clock(std::string_view word) {
    const bool is_time = word.ends_with("time");
    const std::int64_t value =
        integer_in_range(word, take(), is_time ? -kMaxMilliseconds : 0, kMaxMilliseconds);
    if (owner_of_clock(word) != engine_.game().position().turn) return;
    if (is_time) {
      clock_.remaining_ms = value;
      has_clock_ = true;
    } else {
      clock_.increment_ms = value;
    }
  }

  Side owner_of_clock(std::string_view word) const {
    if (word.starts_with('w')) return Side::white;
    if (word.starts_with('b')) return Side::black;
    return word.starts_with("p1") ? player_one(engine_) : opposite(player_one(engine_));
  }

  void read_moves() {
    std::vector<Move>& list = request_.only_moves;
    while (!rest_.empty() && std::ranges::count(kKeywords, to_lower(rest_.front())) == 0) {
      const Move one = engine_.game().parse_move(take());
      if (std::ranges::count(list, one) == 0) list.push_back(one);
    }
    if (list.empty()) throw Error(ErrorCode::bad_argument, "searchmoves needs at least one move");
  }

  const Engine& engine_;
  Words rest_;
  Request request_;
  Clock clock_;
  bool has_clock_ = false;
  bool plays_ = false;
};

// A solver that seeks only the result stops at the narrowest margin.
std::string_view bound_of(const Score& score, const Report& report, const Request& request) {
  if (!request.seeks_only_result || score.centi == 0 || !(score.exact || report.confidence)) return "";
  return score.centi > 0 ? " lowerbound" : " upperbound";
}

std::string info_lines(const Report& report, const Request& request, bool is_batch) {
  const std::string timing =
      is_batch ? "" : fmt::format(" nps {} time {:.0f}", report.nodes_per_second(), report.milliseconds);
  std::vector<std::string> lines;
  for (const Line& line : report.lines) {
    const Score& score = line.score;
    lines.push_back(fmt::format("info depth {}{} score {} {}{} nodes {}{} hashfull {} pv {}", report.depth,
                                request.lines > 1 ? fmt::format(" multipv {}", lines.size() + 1) : "",
                                score.mate ? "mate" : "cp", score.mate.value_or(score.centi),
                                bound_of(score, report, request), report.nodes, timing, report.hash_permille,
                                moves_text(line.moves)));
  }
  if (report.is_from_book) lines.emplace_back("info string book");
  if (report.confidence) lines.push_back(fmt::format("info string confidence {}", *report.confidence));
  if (const std::optional<int> margin = report.best().score.exact; margin && !request.seeks_only_result) {
    lines.push_back(fmt::format("info string exact {}", *margin));
  }
  return join(lines, "\n");
}

std::string_view result_for_mover(const Game& game, int margin) {
  if (margin != 0) return margin > 0 ? "win" : "loss";
  const std::optional<Side> winner = tie_winner(game.rules());
  if (!winner) return "draw";
  return winner == game.position().turn ? "win" : "loss";
}

void answer(const Context& context, const Report& report, bool plays, bool tells_result) {
  if (report.lines.empty()) return context.output.line("bestmove (none)");
  if (const std::optional<int> margin = report.best().score.exact; margin && tells_result)
    context.output.line(
        fmt::format("info string result {}", result_for_mover(context.engine.game(), *margin)));
  const std::vector<Move>& line = report.best().moves;
  const bool adds_ponder_move = context.engine.settings().ponder && line.size() > 1;
  if (plays) context.engine.play(line.front(), Chooser::engine);
  context.output.line("bestmove " + move_text(line[0]) +
                      (adds_ponder_move ? " ponder " + move_text(line[1]) : ""));
}

}  // namespace

bool read_limit(std::string_view word, std::string_view value, Limits& limits) {
  if (word == "depth") limits.depth = integer_in_range(word, value, 1, kMaxCount);
  if (word == "nodes") limits.nodes = integer_in_range(word, value, 1, kMaxNodes);
  if (word == "movetime") limits.move_time_ms = integer_in_range(word, value, 0, kMaxMilliseconds);
  return word == "depth" || word == "nodes" || word == "movetime";
}

void go(const Context& context, Words arguments) {
  const GoParser parser(context.engine, arguments);
  const Request& request = parser.request();
  if (context.is_batch && (request.limits.infinite || request.limits.ponder)) {
    throw Error(ErrorCode::bad_argument, "under --batch nothing could stop infinite or ponder; give a limit");
  }
  warn_of_unused_net(context);
  if (context.engine.settings().plays_from_book) warn_of_unused_book(context);
  context.engine.start_search(
      request,
      [context, request](const Report& report) {
        context.output.line(info_lines(report, request, context.is_batch));
      },
      [context, plays = parser.plays(), tells_result = request.seeks_only_result](const Report& report) {
        answer(context, report, plays, tells_result);
      });
}

}  // namespace cornerstone::protocol::uci
