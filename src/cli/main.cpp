#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/system.h"
#include "base/text.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/manual_page.h"
#include "cli/outcome.h"
#include "cli/redirection.h"
#include "cli/validators.h"
#include "simd/cpu.h"

namespace cornerstone::cli {
namespace {

void choose_cpu(std::string_view name) {
  for (const CpuLevel level : kCpuLevels) {
    if (name == name_of(level)) return use_cpu_level(level);
  }
  if (name != "auto")
    throw Error(ErrorCode::bad_argument, "use auto, portable, avx2, avx512 or neon, not " + in_quotes(name));
}

void add_cpu_flag(CLI::App& command) {
  command.add_option("--cpu", "Which build of the hot code runs (default: auto)")
      ->type_name("auto|portable|avx2|avx512|neon")
      ->check(read_by(choose_cpu));
  for (CLI::App* subcommand : command.get_subcommands({})) add_cpu_flag(*subcommand);
}

std::string version_line() {
  return std::string(kProgramName) + ' ' + std::string(version()) + ' ' +
         std::string(name_of(best_cpu_level()));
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
  app.set_version_flag("--version", version_line);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // or a path such as /games.pgn could be read as a flag
  for (const auto add : {add_loop, add_analyze, add_bench, add_book, add_check, add_convert, add_distil,
                         add_explore, add_fit, add_label, add_match, add_merge, add_openings, add_play,
                         add_puzzles, add_replay, add_solve, add_train, add_tune}) {
    add(app);
  }
  add_cpu_flag(app);
  bool wants_manual = false;
  app.add_flag("--manual", wants_manual, "Print the manual page, for man, and exit");

  // This comes before the callback of the loop or of any subcommand.
  app.parse_complete_callback([&] {
    check_redirections(app);
    if (!app.get_subcommands().empty()) refuse_loop_flags(app);
    active_cpu_level();  // settles `auto` now, so that no timed move pays for it
    if (!wants_manual) return;
    print_now(manual_page(app));
    throw CLI::RuntimeError(kExitSuccess);
  });

  int exit_code = kExitSuccess;
  try {
    std::ranges::reverse(words);  // as CLI11 takes them
    app.parse(words);
  } catch (const CLI::Success& request) {
    check_redirections(app);
    return app.exit(request);
  } catch (const CLI::RuntimeError& ending) {
    exit_code = ending.get_exit_code();
  } catch (const CLI::ParseError& error) {
    check_redirections(app);
    throw UsageError(printable(error.what()));
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    return report("cannot write the output", kExitFailure);
  return exit_code;
}

}  // namespace
}  // namespace cornerstone::cli

int main(int argc, char** argv) {
  using namespace cornerstone;
  using namespace cornerstone::cli;
  try {
    prepare_standard_streams();
    return parse_and_run(program_arguments(argc, argv));
  } catch (const UsageError& error) {
    return report(std::string(error.what()) + " (see --help)", kExitWrongCall);
  } catch (const CLI::RuntimeError& ending) {
    return ending.get_exit_code();
  } catch (const std::bad_alloc&) {
    return report("out of memory", kExitFailure);
  } catch (const std::exception& error) {
    return report(error.what(), kExitFailure);
  }
}
