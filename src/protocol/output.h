// The loop's replies, and its log. Any thread may write.
#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <string_view>

namespace cornerstone::protocol {

class Output {
 public:
  // Appends the dialogue to a file, in the form of a transcript. Throws a bad-file Error.
  void log_to(const std::filesystem::path& path);
  void log_command(std::string_view line);

  // Adds a newline, and sends it all at once. The program exits if nobody is reading.
  void line(std::string_view text);

 private:
  std::mutex mutex_;
  std::ofstream log_;
};

}  // namespace cornerstone::protocol
