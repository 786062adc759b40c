// An option that is tuned: as the user asks for it, and as it is tuned. A failure is an Error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "match/clients/uci_options.h"
#include "match/engine_spec.h"

namespace cornerstone::match {

struct ParameterSpec {
  std::string name;
  std::optional<double> start;
  std::optional<double> min;
  std::optional<double> max;
  std::optional<double> step;
  std::optional<double> rate;
};

// "NAME,start=S,min=A,max=B,step=C,rate=R", in which the keys may be left out from the front.
ParameterSpec parse_parameter_spec(std::string_view text);
// One to a line. It also takes OpenBench's lines, which have `int` or `float` after the name.
std::vector<ParameterSpec> read_parameter_specs(const std::filesystem::path& path);

struct Parameter {
  std::string name;
  bool is_whole = true;
  double start = 0;
  double min = 0;
  double max = 0;
  double step = 0;  // how far to each side of the estimate the last pair is played: SPSA's c
  double rate = 0;  // the part of a step that one more win than losses is worth at the end: a / c^2

  // The nearest that the engine takes.
  std::string value_text(double value) const;
  std::string text() const;
};

// Fills in what the spec leaves open, from the engine's fields and from the options that it has published.
Parameter resolve_parameter(const ParameterSpec& spec, const EngineSpec& engine, const UciOptions& published,
                            double usual_rate);

}  // namespace cornerstone::match
