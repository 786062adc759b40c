// The value of --affinity.
#pragma once

#include <string_view>
#include <vector>

namespace cornerstone::match {

// "0,2,4-7". Throws a bad-argument Error, also if this program may not use one of them.
std::vector<int> parse_cpu_list(std::string_view text);

// An equal share for each worker, which count from 1.
std::vector<int> cpus_of_worker(const std::vector<int>& cpus, int worker, int workers);

}  // namespace cornerstone::match
