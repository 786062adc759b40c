// A player as the user names him. Word order and ASCII case do not matter.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::book {

class PlayerName {
 public:
  enum class Match { none, partial, whole };

  // An empty name is everybody's whole name.
  explicit PlayerName(std::string_view name);

  bool is_everybody() const { return words_.empty(); }
  Match match(std::string_view name);

  // Of the names that it has been matched with.
  bool has_met_whole() const { return has_met_whole_; }
  bool has_met_any() const { return has_met_whole_ || !longer_names_.empty(); }
  // A few of those that have more words.
  std::vector<std::string> longer_names() const { return {longer_names_.begin(), longer_names_.end()}; }

 private:
  std::vector<std::string> words_;
  bool has_met_whole_ = false;
  std::set<std::string> longer_names_;
};

}  // namespace cornerstone::book
