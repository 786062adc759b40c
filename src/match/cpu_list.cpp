#include "match/cpu_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "match/fields.h"
#include "match/system/process.h"

namespace cornerstone::match {

std::vector<int> parse_cpu_list(std::string_view text) {
  constexpr int kLastCpu = 1023;
  std::vector<int> cpus;
  for (const std::string_view range : split(text, ',')) {
    const auto [from, to] = split_once(range, '-');
    const std::int64_t first = integer_in_range("a CPU", trim(from), 0, kLastCpu);
    const std::int64_t last =
        from.size() == range.size() ? first : integer_in_range("a range's end", trim(to), first, kLastCpu);
    for (auto cpu = static_cast<int>(first); cpu <= last; ++cpu) {
      if (!may_bind_to_cpu(cpu))
        refuse_argument(fmt::format("this system cannot bind an engine to CPU {}", cpu));
      if (std::ranges::count(cpus, cpu) != 0) refuse_argument(fmt::format("CPU {} is given twice", cpu));
      cpus.push_back(cpu);
    }
  }
  return cpus;
}

std::vector<int> cpus_of_worker(const std::vector<int>& cpus, int worker, int workers) {
  const std::ptrdiff_t share = std::ssize(cpus) / workers;
  return {cpus.begin() + (worker - 1) * share, cpus.begin() + worker * share};
}

}  // namespace cornerstone::match
