#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <new>

#include "base/error.h"
#include "base/system.h"
#include "base/version.h"
#include "cli/manual_page.h"
#include "cli/subcommand.h"
#include "simd/cpu.h"

namespace cornerstone::cli {
namespace {

void read_value(const Argument& argument, const std::string& value) {
  try {
    argument.read(value);
  } catch (const Error& error) {
    throw CLI::ValidationError(argument.name, error.what());
  }
}

void add(CLI::App& app, const Argument& argument) {
  if (argument.value_name.empty()) {
    app.add_flag_callback(
        argument.name, [argument] { argument.read({}); }, argument.help);
    return;
  }
  const auto read_all = [argument](const CLI::results_t& values) {
    for (const std::string& value : values) read_value(argument, value);
    return true;
  };
  CLI::Option* option = app.add_option(argument.name, CLI::callback_t(read_all), argument.help);
  option->type_name(argument.value_name)->required(argument.is_required);
  if (!argument.is_repeatable) return;
  option->take_all();
  if (option->get_positional()) option->expected(1, -1)->allow_extra_args();
}

void choose_cpu(std::string_view name) {
  if (name == name_of(CpuLevel::portable)) return use_cpu_level(CpuLevel::portable);
  if (name == name_of(CpuLevel::avx2)) return use_cpu_level(CpuLevel::avx2);
  if (name != "auto")
    throw Error(ErrorCode::bad_argument, "use auto, portable or avx2, not " + in_quotes(name));
}

std::vector<Argument> arguments_of(Subcommand& command) {
  Arguments arguments;
  arguments.value("--cpu", "auto|portable|avx2", "Which build of the hot code runs (default: auto)",
                  choose_cpu);
  command.declare(arguments);
  return arguments.all();
}

// The loop's flags would be silently lost in front of a subcommand.
void refuse_loop_flags(const CLI::App& app) {
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() == 0 || option->get_name() == "--cpu") continue;
    throw UsageError(option->get_name() +
                     " before a subcommand belongs to the protocol loop; put flags after it");
  }
}

int report(const std::string& problem, int exit_code) {
  tell(problem);
  return exit_code;
}

int parse_and_run(std::vector<std::string> words) {
  CLI::App app(
      "An engine for Ugolki and Reversi. With no subcommand it speaks its protocol on stdin and stdout.",
      "cornerstone");
  app.set_version_flag("--version", std::string(kProgramName) + ' ' + std::string(version()) + ' ' +
                                        std::string(name_of(active_cpu_level())));
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // or a path such as /games.pgn could be read as a flag
  std::ranges::sort(subcommands(), {}, &SubcommandEntry::name);
  std::vector<Usage> usages;
  for (const SubcommandEntry& entry : subcommands()) {
    CLI::App& parser = entry.name.empty() ? app : *app.add_subcommand(entry.name, entry.summary);
    usages.push_back({entry.name, parser.get_description(), arguments_of(*entry.command)});
    for (const Argument& argument : usages.back().arguments) add(parser, argument);
  }
  bool wants_manual = false;
  app.add_flag_callback(
      "--manual", [&] { wants_manual = true; }, "Print the manual page, for man, and exit");
  try {
    std::ranges::reverse(words);  // as CLI11 takes them
    app.parse(words);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError(printable(error.what()));
  }
  const std::string name = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name();
  if (!name.empty()) refuse_loop_flags(app);
  const int exit_code = wants_manual
                            ? print_manual_page(usages)
                            : std::ranges::find(subcommands(), name, &SubcommandEntry::name)->command->run();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    return report("cannot write the output", kExitFailure);
  return exit_code;
}

}  // namespace

std::vector<SubcommandEntry>& subcommands() {
  static std::vector<SubcommandEntry> entries;
  return entries;
}

}  // namespace cornerstone::cli

int main(int argc, char** argv) {
  using namespace cornerstone;
  using namespace cornerstone::cli;
  try {
    prepare_standard_streams();
    return parse_and_run(program_arguments(argc, argv));
  } catch (const UsageError& error) {
    return report(std::string(error.what()) + " (see --help)", kExitWrongCall);
  } catch (const std::bad_alloc&) {
    return report("out of memory", kExitFailure);
  } catch (const std::exception& error) {
    return report(error.what(), kExitFailure);
  }
}
