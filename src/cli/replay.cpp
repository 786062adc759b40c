#include "replay/replay.h"

#include <memory>
#include <string>

#include "base/files.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {

void add_replay(CLI::App& app) {
  CLI::App* command = app.add_subcommand("replay", "Check transcripts of the protocol");
  const auto job = std::make_shared<replay::Job>();
  command->add_option("files", "Transcripts, Markdown files with ```transcript blocks, or folders of *.txt")
      ->type_name("FILE")
      ->required()
      ->expected(1, -1)
      ->allow_extra_args()
      ->take_all()
      ->check(read_by([job](const std::string& name) { job->paths.push_back(path_from_text(name)); }));
  command->add_flag("--update", job->settings.update, "Rewrite the replies that differ");
  command->add_option("--program", job->settings.program, "The build to test (default: this one)")
      ->type_name("PATH");
  command->add_option("--junit", "Also write the results as JUnit XML")
      ->type_name("FILE")
      ->check(parsed_into(job->junit_file, parse_path));
  command->add_option("--timeout", "How long a reply may take (default: 60)")
      ->type_name("SECONDS")
      ->check(parsed_into(job->settings.timeout, parse_seconds));

  command->callback([job] {
    const replay::Summary summary = apply_flags([&] { return replay::run(*job, print_now); });
    if (summary.failed != 0) throw CLI::RuntimeError(kExitFailure);
  });
}

}  // namespace cornerstone::cli
