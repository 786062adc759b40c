#include "search/tunable.h"

#include <algorithm>

namespace cornerstone {
namespace {

std::vector<Tunable>& listed_tunables() {
  static std::vector<Tunable> list;
  return list;
}

}  // namespace

const std::vector<Tunable>& tunables() { return listed_tunables(); }

bool list_tunable(std::string_view prefix, std::string_view constant, int& value, int min, int max) {
  const std::string name = std::string(prefix).append(constant.substr(1));
  std::vector<Tunable>& list = listed_tunables();
  list.insert(std::ranges::lower_bound(list, name, {}, &Tunable::name), {name, &value, value, min, max});
  return true;
}

}  // namespace cornerstone
