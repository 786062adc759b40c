#include "engine/engine.h"

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "book/builder.h"
#include "book/names.h"
#include "coach/diagram.h"
#include "coach/faults.h"
#include "coach/hint.h"
#include "coach/status.h"
#include "engine/advisor.h"
#include "search/game_search.h"

namespace cornerstone {
namespace {

std::vector<RulesPtr> default_rules() {
  std::vector<RulesPtr> rules;
  for (const GameKind kind : all_games()) rules.push_back(make_rules(kind));
  return rules;
}

// Hints may run beside a search, so they have a table of their own, which comes out of the same megabytes.
double share_for_hints(int megabytes) { return 2.0 / std::max(megabytes, HashTable::kDefaultMegabytes); }

HashTable search_table(int megabytes) { return HashTable(megabytes, 1 - share_for_hints(megabytes)); }
HashTable hint_table(int megabytes) { return HashTable(megabytes, share_for_hints(megabytes)); }

// The lower levels must stay beatable.
bool is_experts_move(const Request& request) {
  return request.is_for_play() && request.level == Level::expert && request.skill == kFullSkill;
}

// It has no line if the book has none. Moves that were asked for by name must be near the book's best too.
Report book_move(const book::Shelf& books, const Rules& rules, const Position& position,
                 const Request& request, int variety) {
  Report report = books.report(rules, position, request.only_moves);
  if (report.lines.empty()) return report;
  if (!request.only_moves.empty())
    variety -= books.report(rules, position).best().score.centi - report.best().score.centi;
  if (variety < 0) return {};
  report.lines = {book::choose(rules.kind(), report.lines, variety, request.seed)};
  return report;
}

}  // namespace

Engine::Engine(const Ceilings& ceilings)
    : ceilings_(ceilings),
      rules_(default_rules()),
      game_(Game(rules(default_game()))),
      searcher_(search_table(std::min(HashTable::kDefaultMegabytes, ceilings.hash_megabytes))),
      hint_searcher_(hint_table(std::min(HashTable::kDefaultMegabytes, ceilings.hash_megabytes))) {
  set_seed(0);
}

UndoableGame& Engine::changing_game() {
  background_.abandon();
  hint_report_.reset();
  return game_;
}

Searcher& Engine::idle_searcher() {
  background_.abandon();
  return searcher_;
}

void Engine::new_game(GameKind kind) {
  set_game(Game(rules(kind)));
  clear_hash();
}

void Engine::set_game(const Game& game, std::optional<Side> engine_side) {
  changing_game() = UndoableGame(game, engine_side);
  rules_[index_of(game.kind())] = game.shared_rules();
  ++games_begun_;
  loaded_.reset();
}

void Engine::set_single_game(const Game& game) {
  const RulesPtr for_later = rules(game.kind());
  set_game(game);
  rules_[index_of(game.kind())] = for_later;
}

void Engine::load(records::Record record) {
  set_game(record.game);
  loaded_ = std::move(record);
}

void Engine::change_rules(GameKind kind, Words settings) {
  const RulesPtr old = rules(kind);
  const RulesPtr changed = old->with(settings);
  if (changed->settings_text() == old->settings_text()) return;
  if (kind == game().kind() && changed->start() != old->start()) {
    set_game(Game(changed));
  } else if (kind == game().kind()) {
    try {
      changing_game().change_rules(game().rules().with(settings));
    } catch (const Error& error) {
      throw Error(ErrorCode::bad_argument,
                  std::string("this game could not have been played under those rules (") + error.what() +
                      "); undo, or start a new game first");
    }
  }
  rules_[index_of(kind)] = changed;
}

void Engine::set_hash(int megabytes) {
  megabytes = std::min(megabytes, ceilings_.hash_megabytes);
  HashTable for_hints = hint_table(megabytes);
  idle_searcher().set_table(search_table(megabytes));
  hint_searcher_.set_table(std::move(for_hints));
  hint_report_.reset();
}

void Engine::set_weights(const WeightsChoice& weights) {
  idle_searcher().set_weights(weights);
  hint_searcher_.set_weights(weights);
  hint_report_.reset();
}

bool Engine::has_unused_weights() const {
  const WeightsChoice& weights = searcher_.weights();
  return !weights.is_empty() && !weights.has(net_for(game().kind(), game().position()));
}

void Engine::set_books(book::Shelf books) {
  books_ = std::move(books);
  hint_report_.reset();
}

void Engine::set_tunable(const Tunable& tunable, int value) {
  Searcher& searcher = idle_searcher();
  *tunable.value = value;
  searcher.forget();
  hint_report_.reset();
}

void Engine::set_seed(std::uint64_t seed) {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  random_ = Random(seed != 0 ? seed : static_cast<std::uint64_t>(now));
}

Request Engine::new_request() const {
  return {.purpose = Purpose::play,
          .level = preferences_.level,
          .skill = preferences_.skill,
          .lines = preferences_.lines,
          .move_overhead_ms = preferences_.move_overhead_ms};
}

Request Engine::capped(Request request) const {
  if (const std::optional<std::uint64_t> most = ceilings_.nodes) {
    request.limits.nodes = std::min(request.limits.nodes.value_or(*most), *most);
  }
  return request;
}

// Drawn only when a search starts, so that a refused command leaves the random numbers as they were.
Request Engine::seeded(Request request) {
  request.seed = random_.next();
  return capped(std::move(request));
}

BackgroundSearch::Work Engine::work_for(const Position& position, const Request& request,
                                        OnReport on_report) {
  const bool asks_book = preferences_.plays_from_book && is_experts_move(request);
  return [this, rules = game().shared_rules(), position, request = seeded(request),
          on_report = std::move(on_report), books = asks_book ? std::optional(books_) : std::nullopt,
          variety = preferences_.book_variety](const Control& control) {
    Report known = books ? book_move(*books, *rules, position, request, variety) : Report();
    if (known.lines.empty()) return searcher_.search(*rules, position, request, control, on_report);
    if (on_report) on_report(known);
    return known;
  };
}

Report Engine::search(const Request& request, const OnReport& on_report) {
  background_.abandon();
  return work_for(game().position(), request, on_report)(Control());
}

void Engine::start_search(const Request& request, OnReport on_report, OnReport on_finish) {
  start_search_in(game().position(), request, std::move(on_report), std::move(on_finish));
}

void Engine::start_search_in(const Position& position, const Request& request, OnReport on_report,
                             OnReport on_finish) {
  background_.start(request.limits, work_for(position, request, std::move(on_report)), std::move(on_finish));
}

void Engine::supervise(const std::function<void(const Control&)>& work) const {
  supervisor_ ? supervisor_(work) : work(Control());
}

std::uint64_t Engine::perft(int depth, const OnMoveCounted& on_move) {
  std::uint64_t total = 0;
  supervise([&](const Control& control) { total = perft_by_move(game(), depth, control, on_move); });
  return total;
}

const Report& Engine::hint_report(const Limits& limits, const Control& control) {
  if (hint_report_ && !hint_report_->was_stopped && limits == hint_limits_ && !limits.move_time_ms)
    return *hint_report_;
  hint_limits_ = limits;
  if (Report known = book_report(); !known.lines.empty()) return hint_report_.emplace(std::move(known));
  Request request = capped({.limits = limits});
  // The rest of the time is for the other moves that the hint speaks of.
  if (limits.move_time_ms) request.limits.move_time_ms = *limits.move_time_ms * 3 / 5;
  hint_searcher_.forget();
  hint_report_ = hint_searcher_.search(game().rules(), game().position(), request, control);
  hint_report_->was_stopped = control.is_stopped();
  return *hint_report_;
}

Hint Engine::hint(std::optional<Move> given, const Limits& limits) {
  game().require_unfinished();
  Hint hint;
  supervise([&](const Control& control) {
    const Report& best = hint_report(limits, control);
    hint_searcher_.forget();  // or the words would depend on which hints came before
    Advisor advisor(hint_searcher_, game(), capped({.limits = limits}).limits, control);
    const std::uint64_t nodes = best.is_from_book ? search_of(game().kind()).expert_nodes : best.nodes;
    hint.explanation =
        advisor.explain(given ? advisor.line_of(*given, best) : best.best(), best.best(), nodes);
  });
  hint.sentence = (given ? coach::judgement : coach::advice)(game(), hint.explanation, preferences_.language);
  return hint;
}

Move Engine::hinted_move() {
  game().require_unfinished();
  if (!hint_report_) supervise([this](const Control& control) { hint_report({}, control); });
  return hint_report_->best().move();
}

std::vector<Line> Engine::move_values() {
  game().require_unfinished();
  std::vector<Line> values;
  supervise([&](const Control& control) {
    hint_searcher_.forget();
    values = Advisor(hint_searcher_, game(), capped({}).limits, control).values(book_report());
  });
  return values;
}

bool Engine::would_accept_draw(Side side) {
  constexpr std::uint64_t kNodes = 500'000;  // few, since the opponent's move may come at any moment
  constexpr int kLevel = 25;                 // a smaller lead is within the evaluation's noise
  const int lead = search({.limits = {.nodes = kNodes}}).best().score.centi;
  return (side == game().position().turn ? lead : -lead) <= kLevel;
}

std::string Engine::warning_of_unused_book() const {
  if (books_.file_subject().empty() || books_.file_for(game().rules(), game().position())) return "";
  return "BookFile is for " + books_.file_subject() + ", so it is not used in this game";
}

void Engine::learn() {
  const Rules& rules = game().rules();
  const Limits limits = capped({.limits = {.nodes = search_of(game().kind()).expert_nodes}}).limits;
  book::Builder builder(*books_.book_for(rules, game().position()),
                        {.limits = limits, .weights = searcher_.weights()});
  builder.note(game(), book::kUsualPlies);
  builder.take_noted();
  hint_report_.reset();
  books_.put(builder.book());  // even if it cannot be saved
  if (const std::optional<std::filesystem::path> file = books_.file_for(rules, game().position()))
    builder.save(*file);
}

std::string_view Engine::opening() const { return book::opening_of(game()); }

Error Engine::translated(const Error& error) const {
  const auto* const illegal = dynamic_cast<const IllegalMove*>(&error);
  if (illegal == nullptr || preferences_.language == coach::Language::en) return error;
  std::string sentence =
      coach::fault_sentence(game().kind(), *illegal, illegal->text(), preferences_.language);
  sentence.pop_back();  // an error has no full stop
  return {error.code(), sentence};
}

std::string Engine::status_line() const { return coach::status_line(game(), preferences_.language); }
std::string Engine::status_sentence() const { return coach::status_sentence(game(), preferences_.language); }
std::string Engine::diagram() const { return coach::diagram(game()); }

}  // namespace cornerstone
