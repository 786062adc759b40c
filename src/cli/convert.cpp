#include <cstdio>

#include "cli/record_source.h"
#include "records/writer.h"

namespace cornerstone::cli {
namespace {

using Writer = std::string (*)(const records::Record&);

Writer writer_named(std::string_view name) {
  if (same_ignoring_case(name, "moves")) return records::to_move_list;
  if (same_ignoring_case(name, "pgn")) return records::to_pgn;
  if (same_ignoring_case(name, "ggf")) return records::to_ggf;
  if (same_ignoring_case(name, "sgf")) return records::to_sgf;
  throw Error(ErrorCode::bad_argument, "use moves, pgn, ggf or sgf, not " + in_quotes(name));
}

class Convert : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    source_.declare(arguments);
    arguments
        .value("--to", "moves|pgn|ggf|sgf", "The form to write on standard output",
               [this](std::string_view name) { write_ = writer_named(name); })
        .required();
  }

  int run() override {
    records::RecordReader reader = source_.open();
    std::size_t games = 0, left_out = 0;
    while (const std::optional<records::Entry> entry = reader.next()) {
      ++games;
      if (const std::optional<records::Problem> problem = print(*entry)) {
        ++left_out;
        std::fflush(stdout);
        std::fprintf(stderr, "cornerstone: %s\n", problem->text().c_str());
      }
      if (std::ferror(stdout) != 0) return kExitFailure;
    }
    if (left_out == 0) return kExitSuccess;
    std::fflush(stdout);
    if (games > 1)
      std::cerr << "cornerstone: " << games - left_out << " of " << games << " games converted\n";
    return kExitFailure;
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
  Writer write_ = nullptr;
};

const Registration<Convert> kRegistration("convert", "Write the games of a record in another form");

}  // namespace
}  // namespace cornerstone::cli
