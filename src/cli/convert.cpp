#include <fmt/format.h>

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/record_source.h"
#include "cli/validators.h"
#include "records/writer.h"

namespace cornerstone::cli {
namespace {

struct ConvertFlags {
  RecordSource source;
  records::Writer write = nullptr;
};

std::optional<records::Problem> print_entry(const records::Entry& entry, records::Writer write) {
  if (!entry.record) return entry.problem;
  try {
    const std::string text = write(*entry.record);
    std::fwrite(text.data(), 1, text.size(), stdout);
    return std::nullopt;
  } catch (const Error& error) {
    return records::Problem{entry.number, entry.line, 0, error.what()};
  }
}

void run_convert(const ConvertFlags& flags) {
  records::RecordReader reader = flags.source.open();
  std::size_t games = 0, left_out = 0;
  while (const std::optional<records::Entry> entry = reader.next()) {
    ++games;
    if (const std::optional<records::Problem> problem = print_entry(*entry, flags.write)) {
      ++left_out;
      tell(problem->text());
    }
    if (std::ferror(stdout) != 0) throw CLI::RuntimeError(kExitFailure);
  }
  if (left_out == 0) return;
  if (games > 1) tell(fmt::format("{} of {} games converted", games - left_out, games));
  throw CLI::RuntimeError(kExitFailure);
}

}  // namespace

void add_convert(CLI::App& app) {
  CLI::App* convert = app.add_subcommand("convert", "Write the games of a record in another form");
  const auto flags = std::make_shared<ConvertFlags>();
  add_record_flags(*convert, flags->source);
  convert->add_option("--to", "The form to write on standard output")
      ->type_name("moves|pgn|ggf|sgf|obf")
      ->required()
      ->check(parsed_into(flags->write, records::writer_named));
  convert->callback([flags] { run_convert(*flags); });
}

}  // namespace cornerstone::cli
