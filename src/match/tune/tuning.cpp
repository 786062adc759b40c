#include "match/tune/tuning.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "match/report.h"
#include "match/standings.h"
#include "match/worker.h"

namespace cornerstone::match {
namespace {

// A shorter run needs longer strides to get anywhere. From 10,000 pairs on, it is Fishtest's usual 0.002.
double usual_rate(std::int64_t pairs) { return std::clamp(20 / static_cast<double>(pairs), 0.002, 0.1); }

// By default a small part of the run, so that the estimate moves little while a pair is being played.
std::int64_t lag_of(const TuningRequest& request, const Setup& setup) {
  return request.lag.value_or(std::clamp<std::int64_t>(setup.games / 200, 2, 64));
}

// Starts the engine with these options on top of its own, and returns those that it publishes.
UciOptions try_engine(EngineSpec engine, const OptionValues& values, Setup setup, const RunOptions& options) {
  engine.options.insert(engine.options.end(), values.begin(), values.end());
  setup.engines = {std::move(engine)};
  Console console(0, options);
  PauseWatch watch;
  Worker worker(1, setup, options, console, watch);
  UciOptions published = worker.client_of(0).published_options();
  worker.quit();
  return published;
}

Spsa prepare_spsa(const TuningRequest& request, const Setup& setup, const RunOptions& options) {
  const std::int64_t pairs = setup.games / 2;
  const UciOptions published = try_engine(request.engine, {}, setup, options);
  std::vector<Parameter> parameters;
  for (const ParameterSpec& spec : request.parameters) {
    parameters.push_back(resolve_parameter(spec, request.engine, published, usual_rate(pairs)));
  }
  Spsa spsa(std::move(parameters), pairs, lag_of(request, setup), static_cast<std::uint64_t>(setup.seed));
  // An option that the engine refuses, or that changes the rules, must not be found out by forfeits.
  for (const OptionValues& values : spsa.options_for(0)) try_engine(request.engine, values, setup, options);
  return spsa;
}

Setup self_play_setup(const TuningRequest& request, Setup setup, const Spsa& spsa) {
  setup.engines = {request.engine, request.engine};
  setup.tuning = {fmt::format("spsa games={},lag={}", setup.games, lag_of(request, setup))};
  for (const Parameter& parameter : spsa.parameters()) setup.tuning.push_back(parameter.text());
  return setup;
}

RunOptions within_lag(RunOptions options, std::int64_t lag) {
  if (std::int64_t{options.concurrency} * options.shards.value_or(1) <= 2 * lag) return options;
  options.concurrency = static_cast<int>(std::min<std::int64_t>(options.concurrency, 2 * lag));
  Console(0, options).note(fmt::format("only {} games are played at once; raise --lag for more", 2 * lag));
  return options;
}

}  // namespace

void TuningRequest::check(std::int64_t games) const {
  if (engine.protocol != Protocol::uci) refuse_argument("only a UCI engine has options to tune");
  if (parameters.empty()) refuse_argument("name an option to tune, with --param or --params");
  if (games % 2 != 0) refuse_argument("tune plays pairs of games, so --games must be even");
  std::set<std::string> names;
  for (const ParameterSpec& parameter : parameters) {
    if (!names.insert(to_lower(parameter.name)).second) {
      refuse_argument("option " + in_quotes(parameter.name) + " is named twice");
    }
  }
}

Tuning::Tuning(const TuningRequest& request, Setup setup, Openings& openings, const RunOptions& options)
    : spsa_(prepare_spsa(request, setup, options)),
      setup_(self_play_setup(request, std::move(setup), spsa_)),
      tally_(run_match(setup_, openings, within_lag(options, lag_of(request, setup_)), &spsa_)) {}

Spsa stored_spsa(const Setup& setup, const OptionValues& values_of_a_game) {
  const auto need = [](const auto& value) {
    if (!value) throw Error(ErrorCode::bad_file, "match.txt has a tuning line that tune did not write");
    return *value;
  };
  std::vector<Parameter> parameters;
  for (const std::string_view line : std::span(setup.tuning).subspan(1)) {
    const std::string_view name = line.substr(0, line.rfind(",start="));
    const NamedValues values(line.substr(name.size()), {"start", "min", "max", "step", "rate"});
    const auto number = [&](std::string_view key) { return need(values.decimal(key)); };
    const bool is_whole = parameters.size() < values_of_a_game.size() &&
                          parse_integer(values_of_a_game[parameters.size()].value);
    parameters.push_back({std::string(name), is_whole, number("start"), number("min"), number("max"),
                          number("step"), number("rate")});
  }
  const NamedValues run(split_once(setup.tuning.front(), ' ').second, {"games", "lag"});
  return {std::move(parameters), need(run.integer("games", 2, kMaxGames)) / 2,
          need(run.integer("lag", 1, kMaxLag)), static_cast<std::uint64_t>(setup.seed)};
}

std::string tuned_fields(const Spsa& spsa) {
  const Spsa::Point result = spsa.result();
  std::vector<Field> fields;
  for (std::size_t i = 0; i < result.size(); ++i) {
    const Parameter& parameter = spsa.parameters()[i];
    fields.push_back({"option." + parameter.name, parameter.value_text(result[i])});
  }
  return printable(fields_text(fields));
}

std::string tuning_report(const Tally& tally, const Spsa& spsa) {
  std::string text = fmt::format("engine {}\n{}", tally.setup().engines.front().name, games_lines(tally));
  for (const std::string& warning : warnings_of(tally)) text += fmt::format("warning {}\n", warning);
  text += fmt::format("forfeits {}\n", tally.engines()[0].forfeits + tally.engines()[1].forfeits);
  const Spsa::Point result = spsa.result();
  for (std::size_t i = 0; i < result.size(); ++i) {
    const Parameter& parameter = spsa.parameters()[i];
    text += fmt::format("option {} value {} start {} min {} max {} step {:g} rate {:g}\n",
                        printable(parameter.name), parameter.value_text(result[i]), parameter.start,
                        parameter.min, parameter.max, parameter.step, parameter.rate);
  }
  return text + fmt::format("tuned {}\n", tuned_fields(spsa));
}

}  // namespace cornerstone::match
