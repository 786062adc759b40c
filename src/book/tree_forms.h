// Opening trees as `explore` prints them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "book/opening_tree.h"

namespace cornerstone::book {

using TreeWriter = std::string (*)(const Game& asked, std::span<const OpeningTree>);

std::string trees_as_table(const Game& asked, std::span<const OpeningTree> trees);
std::string trees_as_csv(const Game& asked, std::span<const OpeningTree> trees);
std::string trees_as_json(const Game& asked, std::span<const OpeningTree> trees);

// Throws a bad-argument Error.
TreeWriter tree_writer_named(std::string_view name);

}  // namespace cornerstone::book
