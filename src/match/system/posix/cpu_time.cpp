#include "match/system/posix/cpu_time.h"

#include <unistd.h>

#include <ctime>
#include <filesystem>

#include "base/text.h"

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#endif

namespace cornerstone::match {

#ifdef __APPLE__

std::vector<int> processes_in_group(int group) {
  constexpr std::size_t kMostListed = 1024;
  std::vector<int> found(kMostListed);
  const int listed = proc_listpgrppids(group, found.data(), static_cast<int>(found.size() * sizeof(int)));
  found.resize(listed > 0 ? listed : 0);
  return found;
}

// The times are in ticks, which are nanoseconds only on Intel.
std::chrono::nanoseconds cpu_time_of(int process) {
  rusage_info_v2 usage{};
  mach_timebase_info_data_t tick{};
  if (proc_pid_rusage(process, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&usage)) != 0 ||
      mach_timebase_info(&tick) != KERN_SUCCESS)
    return {};
  return std::chrono::nanoseconds((usage.ri_user_time + usage.ri_system_time) * tick.numer / tick.denom);
}

#else

std::vector<int> processes_in_group(int group) {
  std::vector<int> found;
  std::error_code problem;
  for (std::filesystem::directory_iterator entry("/proc", problem), end; !problem && entry != end;
       entry.increment(problem)) {
    const auto id = static_cast<pid_t>(parse_integer(entry->path().filename().native()).value_or(0));
    if (id > 0 && getpgid(id) == group) found.push_back(id);
  }
  return found;
}

std::chrono::nanoseconds cpu_time_of(int process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return {};
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

#endif

}  // namespace cornerstone::match
