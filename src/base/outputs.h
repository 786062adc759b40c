// The rule for every output: it replaces, or adds to, only a file of its own kind or an empty one. A pipe or
// a device takes anything. Call `check_output` before the work begins, so that none of it is wasted.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "base/error.h"
#include "base/file_kind.h"
#include "base/system.h"

namespace cornerstone {

// The bad-file Error by which an output spares a file.
class ForeignFile : public Error {
 public:
  explicit ForeignFile(const Error& error) : Error(error) {}
};

// Throws a ForeignFile if the file is of another kind, or is by any name one of the others that the run uses,
// which need not exist yet. Throws a bad-file Error if it cannot be written. It changes nothing.
void check_output(const std::filesystem::path& path, FileKind kind,
                  std::span<const std::filesystem::path> in_use = {});

// Checks again, since the file may have changed during the work, and then writes atomically.
void write_output(const std::filesystem::path& path, FileKind kind, std::string_view content);

// For `>> FILE`. Many programs may print to one file, so plain text is taken besides the output's own kind.
// Throws a ForeignFile.
void check_redirection(StandardStream stream, FileKind printed);

// Throws a ForeignFile if the stream goes to this file, which the run reads.
void check_apart(StandardStream stream, const std::optional<FileId>& input);

}  // namespace cornerstone
