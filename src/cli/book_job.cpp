#include "cli/book_job.h"

#include <fmt/format.h>

#include "base/files.h"
#include "base/outputs.h"
#include "book/book_file.h"
#include "book/shelf.h"
#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {
namespace {

constexpr std::uint64_t kUsualBookNodes = 5'000'000;

book::SearchSettings search_for(const BookJobFlags& flags, const Rules& rules) {
  book::SearchSettings search{flags.limits.any() ? flags.limits : Limits{.nodes = kUsualBookNodes},
                              flags.threads};
  if (flags.weights_file.empty()) return search;
  const std::filesystem::path path = path_from_text(flags.weights_file);
  const Weights weights = Weights::load(path);
  if (weights.kind() != net_for(rules, rules.start())) {
    throw file_error("use the net", path,
                     fmt::format("it is for {}, and the book is for {}", name_of(weights.kind()),
                                 book::Book::subject_of(rules)));
  }
  search.weights.use(weights);
  return search;
}

}  // namespace

void BookJobFlags::add_to(CLI::App& command) {
  constexpr std::int64_t kMostNodes = 4'000'000'000, kMostPlies = 1000;
  command.add_option("book", "The book's file; it is made if need be, and a run resumes from it")
      ->type_name("BOOK")
      ->required()
      ->check(parsed_into(file, parse_path));
  CLI::Option* const nodes =
      command.add_option("--nodes", limits.nodes)
          ->description(fmt::format("Nodes for each search (default: {})", kUsualBookNodes))
          ->type_name("N")
          ->transform(in_range(1, kMostNodes));
  command.add_option("--depth", limits.depth, "Depth of each search, in place of --nodes")
      ->type_name("D")
      ->transform(in_range(1, kMaxDepth))
      ->excludes(nodes);
  command.add_option("--plies", plies)
      ->description(fmt::format("The longest line to add (default: {})", plies))
      ->type_name("N")
      ->transform(in_range(0, kMostPlies));
  command.add_option("--threads", threads, "Searches at once; the book is the same (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, Searcher::kMaxThreads));
  command.add_option("--weights", weights_file, "The net that searches (default: the built-in one)")
      ->type_name("FILE");
  command.add_flag("--built-in", takes_built_in, "Take in the built-in book first");
}

book::Book book_in(const std::filesystem::path& file, const RecordFlags& flags) {
  book::Book book = book::load_book(file);
  const RulesPtr rules = rules_for_book(flags, book.rules());
  if (!book.serves(*rules, rules->start()))
    throw file_error("use the book", file, "it is for other rules: " + book.subject());
  return book;
}

std::optional<book::Book> saved_book(const std::filesystem::path& file, const RecordFlags& flags) {
  check_output(file, FileKind::book);
  return would_replace(file) ? std::optional(book_in(file, flags)) : std::nullopt;
}

RulesPtr rules_for_book(const RecordFlags& flags, const RulesPtr& of_book) {
  const RulesPtr named = flags.assumed().rules;
  if (of_book && (!named || (flags.settings.empty() && named->kind() == of_book->kind()))) return of_book;
  return named ? named : make_rules(default_game());
}

BookJob::BookJob(const BookJobFlags& flags, const book::Book& book)
    : file_(flags.file), builder_(book, search_for(flags, *book.rules())) {
  const Rules& rules = *builder_.book().rules();
  if (flags.takes_built_in) builder_.merge(*book::Shelf().book_for(rules, rules.start()));
}

void BookJob::checkpoint() {
  constexpr double kLeastMilliseconds = 1000;
  if (since_saved_.milliseconds() < kLeastMilliseconds) return;
  builder_.save(file_);
  since_saved_ = {};
  tell(fmt::format("saved {} positions", size()));
}

void BookJob::finish() {
  builder_.save(file_);
  print_size(size(), file_);
}

void print_size(std::size_t positions, const std::filesystem::path& file) {
  print_now(fmt::format("positions {}\nbook {}\n", positions, printable(text_of(file))));
}

}  // namespace cornerstone::cli
