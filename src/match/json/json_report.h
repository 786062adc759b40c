// The reports as JSON. This folder is a unit of its own, since the library is slow to compile.
#pragma once

#include <string>

#include "match/tally.h"
#include "match/tune/spsa.h"

namespace cornerstone::match {

// It changes if a key goes, or comes to mean something else. New keys may be added without that.
constexpr int kJsonFormatVersion = 1;

std::string json_report(const Tally& tally);
std::string json_report(const Tally& tally, const Spsa& spsa);

}  // namespace cornerstone::match
