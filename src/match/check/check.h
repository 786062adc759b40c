// Tests another engine against its protocol and the rules.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/rules.h"
#include "match/engine_spec.h"

namespace cornerstone::match {

struct CheckRequest {
  RulesPtr rules;
  EngineSpec engine;
  std::size_t positions = 40;  // of each kind
  std::uint64_t seed = 1;
  double timeout_seconds = 10;  // for any one answer
};

// Is told of each check as it ends. The failure is empty if the engine has passed.
using OnChecked = std::function<void(std::string_view name, const std::string& failure)>;

// Throws an Error if the program cannot be run, or its protocol cannot carry the rules.
void check_engine(const CheckRequest& request, const OnChecked& on_checked);

}  // namespace cornerstone::match
