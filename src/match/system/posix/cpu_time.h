// The CPU time of other processes, which each system tells in its own way.
#pragma once

#include <chrono>
#include <vector>

namespace cornerstone::match {

// Empty where the system does not list them.
std::vector<int> processes_in_group(int group);

// Zero for one that has gone.
std::chrono::nanoseconds cpu_time_of(int process);

}  // namespace cornerstone::match
