#include "replay/replay.h"

#include <fmt/format.h>

#include <cstdio>

#include "base/files.h"
#include "cli/seconds_argument.h"
#include "cli/subcommand.h"

namespace cornerstone::cli {
namespace {

class Replay final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments
        .value("files", "FILE", "Transcripts, Markdown files with ```transcript blocks, or folders of *.txt",
               [this](std::string_view name) { job_.paths.push_back(path_from_text(name)); })
        .repeatable()
        .required();
    arguments.toggle("--update", "Rewrite the replies that differ", job_.settings.update);
    arguments.text("--program", "PATH", "The build to test (default: this one)", job_.settings.program);
    arguments.value("--junit", "FILE", "Also write the results as JUnit XML", [this](std::string_view name) {
      if (name.empty()) throw Error(ErrorCode::bad_argument, "it needs the name of a file");
      job_.junit_file = path_from_text(name);
    });
    declare_seconds(arguments, "--timeout", "How long a reply may take (default: 60)", job_.settings.timeout);
  }

  int run() override {
    const auto print = [](std::string_view text) {
      fmt::print("{}", text);
      std::fflush(stdout);
    };
    replay::Summary summary;
    apply_flags([&] { summary = replay::run(job_, print); });
    return summary.failed == 0 ? kExitSuccess : kExitFailure;
  }

 private:
  replay::Job job_;
};

const Registration<Replay> kReplay("replay", "Check transcripts of the protocol");

}  // namespace
}  // namespace cornerstone::cli
