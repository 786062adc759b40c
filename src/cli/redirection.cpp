#include "cli/redirection.h"

#include <string>

#include "base/files.h"
#include "base/outputs.h"
#include "base/text.h"
#include "cli/outcome.h"

namespace cornerstone::cli {
namespace {

const CLI::App& innermost(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : innermost(*app.get_subcommands().front());
}

std::string word_given(const CLI::App& command, const std::string& flag) {
  const CLI::Option* const option = command.get_option_no_throw(flag);
  return option == nullptr || option->results().empty() ? "" : to_lower(option->results().back());
}

FileKind kind_printed_by(const CLI::App& command) {
  const std::string form = word_given(command, "--to");
  if (form == "ggf") return FileKind::ggf;
  if (form == "sgf") return FileKind::sgf;
  // The loop prints PGN for `save /dev/stdout`.
  if (form == "pgn" || command.get_name() == "puzzles" || command.get_parent() == nullptr)
    return FileKind::pgn;
  const std::string report = word_given(command, "--json");
  return report == "-" || report == "/dev/stdout" ? FileKind::match_report : FileKind::text;
}

void check_stream(StandardStream stream, const CLI::App& command) {
  check_apart(stream, regular_file_id(StandardStream::input));
  for (const CLI::Option* const option : command.get_options()) {
    if (!option->get_positional()) continue;
    for (const std::string& input : option->results())
      check_apart(stream, regular_file_id(path_from_text(input)));
  }
  check_redirection(stream, kind_printed_by(command));
}

std::string objection_to(StandardStream stream, const CLI::App& command) {
  try {
    check_stream(stream, command);
    return {};
  } catch (const ForeignFile& refusal) {
    return refusal.what();
  }
}

}  // namespace

void check_redirections(const CLI::App& app) {
  const std::string to_output = objection_to(StandardStream::output, innermost(app));
  if (const std::string to_errors = objection_to(StandardStream::errors, innermost(app));
      !to_errors.empty()) {
    if (to_output.empty()) print_now("cornerstone: " + to_errors + '\n');
    throw CLI::RuntimeError(kExitWrongCall);
  }
  if (!to_output.empty()) throw UsageError(to_output);
}

}  // namespace cornerstone::cli
