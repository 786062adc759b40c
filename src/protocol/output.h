// The loop's replies, and its log. Any thread may write.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <mutex>
#include <string_view>

namespace cornerstone::protocol {

class Output {
 public:
  // Is given whole lines, by one thread at a time.
  using Sink = std::function<void(std::string_view)>;

  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  // Appends the dialogue to a file, in the form of a transcript. Throws a bad-file Error.
  void log_to(const std::filesystem::path& path);
  void log_command(std::string_view line);

  // Adds a newline, and sends it all at once.
  void line(std::string_view text);

 private:
  void log(std::string_view text);

  Sink sink_;
  std::mutex mutex_;
  std::ofstream log_;
};

}  // namespace cornerstone::protocol
