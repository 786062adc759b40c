#include "match/system/windows/job.h"

#include <fmt/format.h>

#include <limits>
#include <vector>

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

// One word of a command line, as the C library splits it: backslashes are special only before a quote.
std::string as_word(std::string_view text) {
  if (!text.empty() && text.find_first_of(" \t\n\v\"*?") == std::string_view::npos) return std::string(text);
  std::string word = "\"";
  std::size_t backslashes = 0;
  for (const char c : text) {
    if (c == '"') word.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    word += c;
  }
  return word.append(backslashes, '\\') + '"';
}

std::wstring command_line(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::string line = as_word(text_of(program));
  for (const std::string& argument : arguments) line.append(" ").append(as_word(argument));
  return windows::to_utf16(line);
}

// Windows would hand it to cmd.exe, which reads the arguments as commands.
bool is_batch_file(const std::filesystem::path& program) {
  const std::string extension = to_lower(text_of(program.extension()));
  return extension == ".bat" || extension == ".cmd";
}

// The child is born in the job, and inherits these streams and nothing else.
Handle create_child(const std::filesystem::path& program, const Command& command, HANDLE job,
                    std::array<HANDLE, 3> streams) {
  constexpr DWORD_PTR kJobListAttribute = 0x2000d;  // missing from MinGW's headers
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<char> room(size);
  const auto attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  if (!InitializeProcThreadAttributeList(attributes, 2, 0, &size)) {
    throw cannot_run(command, last_system_error().message());
  }
  const auto add = [attributes](DWORD_PTR attribute, void* value, SIZE_T bytes) {
    return UpdateProcThreadAttribute(attributes, 0, attribute, value, bytes, nullptr, nullptr);
  };
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         attributes};
  std::wstring line = command_line(program, command.arguments);
  const std::wstring folder = windows::to_utf16(command.folder);
  // In a group of its own it is deaf to Ctrl+C, so an interrupted match blames no engine.
  constexpr DWORD kFlags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP;
  PROCESS_INFORMATION child{};
  const bool started =
      add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), sizeof streams) &&
      add(kJobListAttribute, &job, sizeof job) &&
      CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, kFlags, nullptr,
                     folder.empty() ? nullptr : folder.c_str(), &startup.StartupInfo, &child);
  const std::error_code cause = last_system_error();
  DeleteProcThreadAttributeList(attributes);
  if (!started) throw cannot_run(command, cause.message());
  CloseHandle(child.hThread);
  return Handle(child.hProcess);
}

}  // namespace

bool may_bind_to_cpu(int cpu) {
  DWORD_PTR allowed = 0;
  DWORD_PTR present = 0;
  return cpu < std::numeric_limits<DWORD_PTR>::digits &&
         GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && (allowed >> cpu & 1) != 0;
}

Job::Job(const Command& command, std::array<Handle, 3> streams) {
  const std::filesystem::path program = locate(command);
  if (is_batch_file(program)) {
    throw cannot_run(command, "a batch file needs a shell; give cmd as the program, with /c and the file");
  }
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // The second keeps a crash from waiting in a dialog box.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  for (const int cpu : command.cpus) {
    limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_AFFINITY;
    limits.BasicLimitInformation.Affinity |= ULONG_PTR{1} << cpu;
  }
  job_ = Handle(CreateJobObjectW(nullptr, nullptr));
  if (!job_.is_open() ||
      !SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits)) {
    throw cannot_run(command, last_system_error().message());
  }
  child_ = create_child(program, command, job_.get(), {streams[0].get(), streams[1].get(), streams[2].get()});
}

std::optional<Exit> Job::wait_for_exit(std::chrono::milliseconds patience) const {
  const auto milliseconds = static_cast<DWORD>(std::min<std::int64_t>(patience.count(), INFINITE - 1));
  DWORD code = 0;
  if (WaitForSingleObject(child_.get(), milliseconds) != WAIT_OBJECT_0) return std::nullopt;
  GetExitCodeProcess(child_.get(), &code);
  // The system's own statuses, such as 0xC0000005 for a bad address, lie far above any exit code.
  constexpr DWORD kLowestStatus = 0x40000000;
  if (code < kLowestStatus) return Exit::with_code(static_cast<int>(code));
  return Exit{.text = fmt::format("ended with status 0x{:08X}", code),
              .was_terminated = code == STATUS_CONTROL_C_EXIT || code == DBG_TERMINATE_PROCESS};
}

std::chrono::microseconds Job::cpu_time() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &used, sizeof used, nullptr);
  return std::chrono::duration_cast<std::chrono::microseconds>(
      windows::Ticks(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart));
}

}  // namespace cornerstone::match
