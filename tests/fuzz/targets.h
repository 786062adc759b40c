// The fuzzers' targets. Each takes any bytes, and aborts if the program breaks a promise.
#pragma once

#include <string_view>

#include "protocol/dialects.h"

namespace cornerstone::fuzz {

// Says which promise was broken, shows the evidence, and aborts.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

void fuzz_books(std::string_view input);
void fuzz_dialect(protocol::DialectKind kind, std::string_view input);
void fuzz_foreign_books(std::string_view input);
void fuzz_positions(std::string_view input);
void fuzz_records(std::string_view input);
void fuzz_weights(std::string_view input);

}  // namespace cornerstone::fuzz
