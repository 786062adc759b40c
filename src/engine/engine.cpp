#include "engine/engine.h"

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "book/builder.h"
#include "engine/advisor.h"
#include "search/game_search.h"
#include "search/rating.h"

namespace cornerstone {
namespace {

std::vector<RulesPtr> default_rules() {
  std::vector<RulesPtr> rules;
  for (const GameKind kind : all_games()) rules.push_back(make_rules(kind));
  return rules;
}

const Control& never_stopped() {
  static const Control control;
  return control;
}

Random random_from(int seed) {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return Random(static_cast<std::uint64_t>(seed != 0 ? seed : now));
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

Engine::Engine(const Ceilings& ceilings, const Control* shutdown)
    : ceilings_(ceilings),
      shutdown_(shutdown != nullptr ? shutdown : &never_stopped()),
      rules_(default_rules()),
      game_(Game(rules(default_game()))),
      random_(random_from(settings_.seed)) {}

UndoableGame& Engine::changing_game() {
  background_.abandon();
  hint_report_.reset();
  return game_;
}

std::unique_ptr<Searcher> Engine::searcher_with(HashTable table) const {
  auto searcher = std::make_unique<Searcher>(std::move(table));
  searcher->set_threads(std::min(settings_.threads, ceilings_.threads));
  searcher->set_weights(weights_);
  return searcher;
}

std::unique_ptr<Searcher> Engine::spare_searcher() const {
  return searcher_with(HashTable(std::min(settings_.hash_megabytes, ceilings_.hash_megabytes)));
}

Searcher& Engine::idle_searcher() {
  background_.abandon();
  if (!searcher_)
    searcher_ = searcher_with(search_table(std::min(settings_.hash_megabytes, ceilings_.hash_megabytes)));
  return *searcher_;
}

Searcher& Engine::hint_searcher() {
  if (!hint_searcher_) {
    hint_searcher_ =
        std::make_unique<Searcher>(hint_table(std::min(settings_.hash_megabytes, ceilings_.hash_megabytes)));
    hint_searcher_->set_weights(weights_);
  }
  return *hint_searcher_;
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

void Engine::apply(int EngineSettings::*setting, int value) {
  if (setting == &EngineSettings::hash_megabytes) {
    resize_tables(std::min(value, ceilings_.hash_megabytes));
  } else if (setting == &EngineSettings::threads) {
    background_.abandon();
    if (searcher_) searcher_->set_threads(std::min(value, ceilings_.threads));
  } else if (setting == &EngineSettings::seed) {
    random_ = random_from(value == 0 && settings_.is_repeatable ? 1 : value);
  }
}

void Engine::apply(std::filesystem::path EngineSettings::*setting, const std::filesystem::path& file) {
  if (setting == &EngineSettings::book_file) {
    books_ = file.empty() ? book::Shelf() : book::Shelf(file);
  } else if (setting == &EngineSettings::weights_file) {
    WeightsChoice weights;
    if (!file.empty()) weights.use(Weights::load(file));
    background_.abandon();
    weights_ = weights;
    if (searcher_) searcher_->set_weights(weights_);
    hint_searcher_.reset();
  }
  hint_report_.reset();
}

// The old table stays if there is no memory for the new one.
void Engine::resize_tables(int megabytes) {
  HashTable table = search_table(megabytes);
  background_.abandon();
  searcher_.reset();
  table.take_pages([this] { return shutdown_->is_stopped(); });
  searcher_ = searcher_with(std::move(table));
  hint_searcher_.reset();
  hint_report_.reset();
}

void Engine::clear_hash() {
  background_.abandon();
  if (searcher_) searcher_->forget();
  hint_report_.reset();
}

bool Engine::has_unused_weights() const {
  return !weights_.is_empty() && !weights_.has(net_for(game().rules(), game().position()));
}

Request Engine::new_request() const {
  return {.purpose = Purpose::play,
          .level = settings_.level,
          .skill = settings_.skill,
          .elo = settings_.limits_strength ? std::optional(settings_.elo) : std::nullopt,
          .lines = settings_.lines,
          .move_overhead_ms = settings_.move_overhead_ms};
}

Request Engine::capped(Request request) const {
  if (const std::optional<std::uint64_t> most = ceilings_.nodes) {
    request.limits.nodes = std::min(request.limits.nodes.value_or(*most), *most);
  }
  return request;
}

// Drawn only when a search starts, so that a refused command leaves the random numbers as they were.
Request Engine::seeded(Request request) {
  if (request.seed == 0) request.seed = random_.next();
  return capped(std::move(request));
}

BackgroundSearch::Work Engine::work_for(const Position& position, const Request& request,
                                        OnReport on_report) {
  // The lower levels must stay beatable.
  const bool asks_book =
      settings_.plays_from_book && request.is_for_play() && is_unweakened(request, game().kind(), position);
  return [searcher = &idle_searcher(), rules = game().shared_rules(), position, request = seeded(request),
          on_report = std::move(on_report), books = asks_book ? std::optional(books_) : std::nullopt,
          variety = settings_.book_variety](const Control& control) {
    Report known = books ? book_move(*books, *rules, position, request, variety) : Report();
    if (known.lines.empty()) return searcher->search(*rules, position, request, control, on_report);
    if (on_report) on_report(known);
    return known;
  };
}

Report Engine::search(const Request& request, const OnReport& on_report) {
  return work_for(game().position(), request, on_report)(Control());
}

void Engine::start_search(const Request& request, OnReport on_report, OnReport on_finish,
                          const std::optional<Position>& position) {
  background_.start(request.limits,
                    work_for(position.value_or(game().position()), request, std::move(on_report)),
                    std::move(on_finish));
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
  hint_searcher().forget();
  hint_report_ = hint_searcher().search(game().rules(), game().position(), request, control);
  hint_report_->was_stopped = control.is_stopped();
  return *hint_report_;
}

Hint Engine::hint(std::optional<Move> given, const Limits& limits) {
  game().require_unfinished();
  Hint hint{.is_judgement = given.has_value()};
  supervise([&](const Control& control) {
    const Report& best = hint_report(limits, control);
    hint_searcher().forget();  // or the words would depend on which hints came before
    Advisor advisor(hint_searcher(), game(), capped({.limits = limits}).limits, control);
    const std::uint64_t nodes = best.is_from_book ? search_of(game().kind()).expert_nodes : best.nodes;
    const Line line = given ? advisor.line_of(*given, best) : best.best();
    const bool is_doubted = !best.is_from_book && !line.score.is_proved() &&
                            !coach::compare(game(), line, best.best(), {}).is_sound();
    const std::optional<Line> played =
        is_doubted ? advisor.line_if_played(line.move(),
                                            std::min(settings_.hash_megabytes, ceilings_.hash_megabytes))
                   : std::nullopt;
    hint.explanation = advisor.explain(played.value_or(line), played.value_or(best.best()), nodes);
  });
  return hint;
}

Move Engine::hinted_move() {
  game().require_unfinished();
  if (!hint_report_) supervise([this](const Control& control) { hint_report({}, control); });
  return hint_report_->best().move();
}

std::vector<Line> Engine::move_values(const Limits& limits) {
  game().require_unfinished();
  std::vector<Line> values;
  supervise([&](const Control& control) {
    hint_searcher().forget();
    values =
        Advisor(hint_searcher(), game(), capped({.limits = limits}).limits, control).values(book_report());
  });
  return values;
}

int Engine::static_score() const {
  game().require_unfinished();
  const GameKind kind = game().kind();
  const auto evaluate = search_of(kind).evaluate;
  if (evaluate == nullptr) throw Error(ErrorCode::bad_argument, std::string(name_of(kind)) + " has no net");
  return evaluate(game().rules(), game().position(),
                  weights_.get(net_for(game().rules(), game().position())));
}

bool Engine::would_accept_draw(Side side) {
  constexpr std::uint64_t kNodes = 500'000;  // few, since the opponent's move may come at any moment
  constexpr int kLevel = 25;                 // a smaller lead is within the evaluation's noise
  const int lead =
      work_for(game().position(), {.limits = {.nodes = kNodes}}, {})(*shutdown_).best().score.centi;
  return (side == game().position().turn ? lead : -lead) <= kLevel;
}

void Engine::learn() {
  const Rules& rules = game().rules();
  const Limits limits = capped({.limits = {.nodes = search_of(game().kind()).expert_nodes}}).limits;
  book::Builder builder(*books_.book_for(rules, game().position()), {.limits = limits, .weights = weights_});
  builder.note(game(), book::kUsualPlies);
  builder.take_noted(*shutdown_);
  hint_report_.reset();
  books_.put(builder.book());  // even if it cannot be saved
  const std::optional<std::filesystem::path> file = books_.file_for(rules, game().position());
  if (file && ceilings_.allows_files) builder.save(*file);
}

}  // namespace cornerstone
