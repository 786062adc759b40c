#include "match/json/json_report.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "match/standings.h"
#include "match/tune/tuning.h"

namespace cornerstone::match {
namespace {

using Json = nlohmann::ordered_json;

// Rounded, so that machines agree. JSON has no infinity, so that is null.
Json figure(double value) {
  constexpr double kScale = 1e4;
  if (!std::isfinite(value)) return nullptr;
  return std::round(value * kScale) / kScale + 0.0;
}

std::string text_of_json(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json header_json(const Tally& tally, std::string_view kind) {
  const Setup& setup = tally.setup();
  Json json;
  json["format"] = kJsonFormatVersion;
  json["kind"] = kind;
  json["game"] = name_of(setup.rules->kind());
  json["rules"] = setup.rules->settings_text();
  json["openings"] = printable(setup.openings);
  json["seed"] = setup.seed;
  json["shard"] = shard_text(setup.shard);
  json["games"] = tally.games();
  json["finished"] = tally.is_complete();
  json["endings"] = tally.terminations();
  json["warnings"] = warnings_of(tally);
  return json;
}

void add_results(Json& json, const Results& results) {
  json["games"] = results.games();
  json["wins"] = results.wins;
  json["losses"] = results.losses;
  json["draws"] = results.draws;
  json["score"] = results.games() == 0 ? Json() : figure(results.score());
}

Json engine_json(const Tally& tally, const Standing& standing, std::size_t rank) {
  const EngineTotals& totals = tally.engines()[standing.engine];
  Json json;
  json["rank"] = rank;
  json["name"] = tally.setup().name(standing.engine);
  json["number"] = standing.engine + 1;
  json["fields"] = printable(tally.setup().engines[standing.engine].text);
  json["elo"] = standing.rating ? figure(standing.rating->elo) : Json();
  json["elo_margin"] = standing.rating ? figure(standing.rating->margin) : Json();
  add_results(json, totals);
  json["forfeits"] = totals.forfeits;
  json["moves"] = totals.moves;
  json["cpu_seconds"] = figure(totals.cpu_seconds());
  json["time_share"] = totals.seconds_given > 0 ? figure(totals.seconds_used / totals.seconds_given) : Json();
  return json;
}

Json pairing_json(const Setup& setup, Pairing engines, const PairingTotals& totals) {
  const std::optional<EloEstimate> estimate = estimate_elo(totals.pairs);
  const std::optional<Rating> normalised = estimate_normalised_elo(totals.pairs);
  Json json;
  json["first"] = setup.name(engines[0]);
  json["second"] = setup.name(engines[1]);
  add_results(json, totals);
  json["pairs"] = totals.pairs;
  json["elo"] = estimate ? figure(estimate->elo) : Json();
  json["elo_low"] = estimate ? figure(estimate->low) : Json();
  json["elo_high"] = estimate ? figure(estimate->high) : Json();
  json["los"] = estimate ? figure(estimate->superiority) : Json();
  json["nelo"] = normalised ? figure(normalised->elo) : Json();
  json["nelo_margin"] = normalised ? figure(normalised->margin) : Json();
  return json;
}

Json sprt_json(const Sprt& sprt, const Tally& tally) {
  Json json;
  json["elo0"] = sprt.elo0;
  json["elo1"] = sprt.elo1;
  json["alpha"] = sprt.alpha;
  json["beta"] = sprt.beta;
  json["model"] = sprt.model();
  json["llr"] = figure(sprt.log_likelihood_ratio(tally.pairings().front().pairs));
  json["lower_bound"] = figure(sprt.lower_bound());
  json["upper_bound"] = figure(sprt.upper_bound());
  json["accepted"] = nullptr;
  if (tally.verdict() == Sprt::Verdict::h0) json["accepted"] = "H0";
  if (tally.verdict() == Sprt::Verdict::h1) json["accepted"] = "H1";
  return json;
}

Json parameter_json(const Parameter& parameter, double estimate) {
  Json json;
  json["name"] = printable(parameter.name);
  json["value"] = Json::parse(parameter.value_text(estimate));
  json["start"] = parameter.start;
  json["min"] = parameter.min;
  json["max"] = parameter.max;
  json["step"] = parameter.step;
  json["rate"] = parameter.rate;
  return json;
}

}  // namespace

std::string json_report(const Tally& tally) {
  const Setup& setup = tally.setup();
  const Standings standings = standings_of(tally);
  Json json = header_json(tally, setup.kind());
  json["virtual_draws"] = standings.has_virtual_draws;
  for (std::size_t i = 0; i < standings.best_first.size(); ++i) {
    json["engines"].push_back(engine_json(tally, standings.best_first[i], i + 1));
  }
  for (std::size_t i = 0; i < tally.pairings().size(); ++i) {
    json["pairings"].push_back(pairing_json(setup, tally.schedule().pairings()[i], tally.pairings()[i]));
  }
  json["sprt"] = setup.sprt ? sprt_json(*setup.sprt, tally) : Json();
  return text_of_json(json);
}

std::string json_report(const Tally& tally, const Spsa& spsa) {
  Json json = header_json(tally, "tune");
  json["engine"] = printable(tally.setup().engines.front().text);
  json["forfeits"] = tally.engines()[0].forfeits + tally.engines()[1].forfeits;
  json["tuned"] = tuned_fields(spsa);
  const Spsa::Point result = spsa.result();
  for (std::size_t i = 0; i < result.size(); ++i) {
    json["options"].push_back(parameter_json(spsa.parameters()[i], result[i]));
  }
  for (const Spsa::Sample& sample : spsa.history()) {
    Json entry;
    entry["games"] = sample.games;
    for (const double value : sample.estimate)
      entry["values"].push_back(Json::parse(fmt::format("{:.6g}", value)));
    json["history"].push_back(std::move(entry));
  }
  return text_of_json(json);
}

}  // namespace cornerstone::match
