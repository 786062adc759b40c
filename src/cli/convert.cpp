#include <fmt/format.h>

#include <cstdio>

#include "cli/record_source.h"
#include "records/writer.h"

namespace cornerstone::cli {
namespace {

class Convert final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    source_.declare(arguments);
    arguments
        .value("--to", "moves|pgn|ggf|sgf", "The form to write on standard output",
               [this](std::string_view name) { write_ = records::writer_named(name); })
        .required();
  }

  int run() override {
    refuse_output_to_record(source_.file());
    records::RecordReader reader = source_.open();
    std::size_t games = 0, left_out = 0;
    while (const std::optional<records::Entry> entry = reader.next()) {
      ++games;
      if (const std::optional<records::Problem> problem = print(*entry)) {
        ++left_out;
        tell(problem->text());
      }
      if (std::ferror(stdout) != 0) return kExitFailure;
    }
    if (const records::SkippedLines skipped = reader.skipped(); skipped.count > 0) {
      tell(fmt::format("line {} holds no moves and was taken for a title{}", skipped.first,
                       skipped.count > 1 ? fmt::format(", like {} more after it", skipped.count - 1) : ""));
    }
    if (left_out > 0 && games > 1) tell(fmt::format("{} of {} games converted", games - left_out, games));
    return left_out == 0 ? kExitSuccess : kExitFailure;
  }

 private:
  std::optional<records::Problem> print(const records::Entry& entry) const {
    if (!entry.record) return entry.problem;
    try {
      const std::string text = write_(*entry.record);
      std::fwrite(text.data(), 1, text.size(), stdout);
      return std::nullopt;
    } catch (const Error& error) {
      return records::Problem{entry.number, entry.line, 0, error.what()};
    }
  }

  RecordSource source_;
  records::Writer write_ = nullptr;
};

const Registration<Convert> kConvert("convert", "Write the games of a record in another form");

}  // namespace
}  // namespace cornerstone::cli
