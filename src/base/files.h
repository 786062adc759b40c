// Whole files. A failure is a bad-file Error that names the path and the cause.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace cornerstone {

// Paths are UTF-8 in commands and messages, on every platform.
std::filesystem::path path_from_text(std::string_view text);
std::string text_of(const std::filesystem::path& path);
// For a message. Unlike `in_quotes`, it never cuts the path short.
std::string quoted_path(const std::filesystem::path& path);

// With its parents, unless it is there.
void make_folder(const std::filesystem::path& path);

// Opens in binary mode.
std::ifstream open_for_reading(const std::filesystem::path& path);

// Throws a too-long Error past `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// After a kill, a power cut or a full disk, the file holds either all of its old content or all of the new.
void write_file_atomically(const std::filesystem::path& path, std::string_view content);

}  // namespace cornerstone
