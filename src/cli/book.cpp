#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>

#include "book/book_file.h"
#include "book/foreign_book.h"
#include "book/frequent_positions.h"
#include "book/game_book.h"
#include "book/lines.h"
#include "book/names.h"
#include "book/pruning.h"
#include "book/shelf.h"
#include "cli/book_job.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/review_flags.h"
#include "cli/validators.h"
#include "core/notation.h"
#include "records/writer.h"

namespace cornerstone::cli {
namespace {

void add_book_rules(CLI::App& command, RecordFlags& flags) {
  command.add_option("--game")
      ->description(fmt::format("The book's game (default: the file's, or {})", name_of(default_game())))
      ->type_name(game_names("|"))
      ->check(parsed_into(flags.game, parse_game_kind));
  command.add_option("--rules", flags.settings, "The book's rules, such as \"12\"")->type_name("SETTINGS");
}

// The position that --moves names.
Game root_in(const book::Book& book, const std::string& moves, const RulesPtr& rules) {
  Game root = game_after(moves, rules);
  if (book.serves(root.rules(), root.position())) return root;
  throw Error(ErrorCode::bad_position, "--moves: the book is for other rules: " + book.subject());
}

struct BuildFlags : BookJobFlags {
  RecordFlags rules;
  std::string moves;
  std::optional<std::size_t> positions;
  std::optional<double> seconds;
  std::optional<int> ply_cost;
  bool deepens = false;
  Shard shard;
};

void run_build(const BuildFlags& flags) {
  const bool grows = flags.positions || (flags.seconds && !flags.deepens);
  if (!grows && !flags.deepens && !flags.takes_built_in)
    throw UsageError("say how far to build, with --positions, --seconds or --deepen");
  const std::optional<book::Book> saved = saved_book(flags.file, flags.rules);
  const RulesPtr rules = rules_for_book(flags.rules, saved ? saved->rules() : nullptr);
  BookJob job(flags, saved.value_or(book::Book(book::standard_rules(*rules, rules->start()))));
  book::Builder& builder = job.builder();
  const Game root = root_in(builder.book(), flags.moves, rules);
  const book::Growth growth{flags.plies, flags.ply_cost.value_or(book::book_part_of(rules->kind()).ply_cost),
                            flags.shard};
  const Stopwatch stopwatch;
  const auto has_time = [&] { return !flags.seconds || stopwatch.milliseconds() < 1000 * *flags.seconds; };

  builder.note(root, kMaxPly);
  builder.take_noted();
  while (flags.deepens && has_time() && builder.deepen(growth)) job.checkpoint();
  const std::size_t most = flags.positions.value_or(std::numeric_limits<std::size_t>::max());
  while (grows && job.size() < most && has_time() &&
         builder.grow(book::key_of(root.rules(), root.position()), growth, most - job.size()))
    job.checkpoint();
  job.finish();
}

void add_build(CLI::App& parent) {
  constexpr int kMostPositions = 30'000'000;
  CLI::App* build = parent.add_subcommand("build", "Make a book, or let it grow where that matters most");
  const auto flags = std::make_shared<BuildFlags>();
  flags->add_to(*build);
  add_book_rules(*build, flags->rules);
  build->add_option("--positions", flags->positions, "Grow until the book has so many")
      ->type_name("N")
      ->transform(in_range(1, kMostPositions));
  build->add_option("--seconds", "Stop after about so long")
      ->type_name("S")
      ->check(parsed_into(flags->seconds, parse_seconds));
  build->add_flag("--deepen", flags->deepens,
                  "First repeat every search that had less than --nodes or --depth");
  add_moves_flag(*build, flags->moves);
  build
      ->add_option("--ply-cost", flags->ply_cost,
                   "The hundredths that a ply counts as; more makes the book wider and shorter")
      ->type_name("CP")
      ->transform(in_range(0, book::kLargestValue));
  build->add_option("--shard", "Work only on this share of the lines")
      ->type_name("I/N")
      ->check(parsed_into(flags->shard, parse_shard));
  build->callback([flags] { run_build(*flags); });
}

struct ImportFlags : BookJobFlags {
  RecordFiles files;
  int least_games = 1;
};

// A new book is for the rules that the flags name, or else for those of the first thing taken in.
class Import {
 public:
  explicit Import(const ImportFlags& flags) : flags_(flags), files_(flags.files) {
    files_.wants_variations = true;
    const std::optional<book::Book> saved = saved_book(flags.file, files_);
    if (saved) job_.emplace(flags, *saved);
    if (!files_.settings.empty()) start_for(*files_.assumed().rules, files_.assumed().rules->start());
    if (!saved || !files_.settings.empty()) return;
    // Lists of moves state no rules.
    files_.game = saved->rules()->kind();
    files_.settings = saved->rules()->settings_text();
  }

  void run() {
    bool is_all_taken = true;
    for (const std::string& file : files_.names) {
      const std::filesystem::path path = file == "-" ? "" : path_from_text(file);
      if (book::is_book_file(path)) {
        take_book(book::load_book(path), path);
      } else if (const std::optional<book::ForeignBook> foreign = book::ForeignBook::at(path)) {
        if (copies(*foreign)) return;
        take_book(foreign->load(), path);
      } else {
        is_all_taken &= files_.read(file, [this](const records::Record& record) {
          take_game(record.game);
          for (const Game& line : record.variations) take_game(line);
        });
      }
    }
    if (job_) job_->builder().note(positions_.in_at_least(flags_.least_games));
    while (job_ && job_->builder().take_some_noted()) job_->checkpoint();
    if (job_) job_->finish();
    if (!is_all_taken) throw CLI::RuntimeError(kExitFailure);
  }

 private:
  book::Builder& start_for(const Rules& rules, const Position& position) {
    if (job_) return job_->builder();
    if (files_.game.value_or(rules.kind()) != rules.kind()) {
      throw Error(ErrorCode::bad_argument, fmt::format("what is taken in is {}, but --game says {}",
                                                       name_of(rules.kind()), name_of(*files_.game)));
    }
    job_.emplace(flags_, book::Book(book::standard_rules(rules, position)));
    return job_->builder();
  }

  // With nothing to join it to, a book of any size goes from file to file.
  bool copies(const book::ForeignBook& foreign) {
    const bool is_alone =
        files_.names.size() == 1 && !flags_.takes_built_in &&
        files_.game.value_or(foreign.rules->kind()) == foreign.rules->kind() &&
        (!job_ || job_->builder().book().subject() == book::Book::subject_of(*foreign.rules));
    const std::optional<std::size_t> size = is_alone ? foreign.copy_to_new(flags_.file) : std::nullopt;
    if (size) print_size(*size, flags_.file);
    return size.has_value();
  }

  void take_book(const book::Book& other, const std::filesystem::path& path) {
    book::Builder& builder = start_for(*other.rules(), other.rules()->start());
    if (other.subject() != builder.book().subject())
      throw file_error("use the book", path, "it is for other rules: " + other.subject());
    builder.merge(other);
  }

  void take_game(const Game& game) {
    const book::Builder& builder = start_for(game.rules(), game.start());
    if (!builder.book().serves(game.rules(), game.start()))
      throw Error(ErrorCode::bad_argument, "the book is for other rules: " + builder.book().subject());
    positions_.add(game, flags_.plies);
  }

  const ImportFlags& flags_;
  RecordFiles files_;
  std::optional<BookJob> job_;
  book::FrequentPositions positions_;
};

void add_import(CLI::App& parent) {
  CLI::App* command = parent.add_subcommand(
      "import", "Take in the openings of records, and books of ours, Edax or Egaroucid");
  const auto flags = std::make_shared<ImportFlags>();
  flags->add_to(*command);
  add_record_files(*command, flags->files)->required();
  command->add_option("--min-games", flags->least_games, "Take only positions that stand in so many games")
      ->type_name("N")
      ->transform(in_range(1, std::numeric_limits<int>::max()));
  command->callback([flags] { Import(*flags).run(); });
}

// Of the subcommands that only read a book.
struct ReadingFlags : RecordFlags {
  std::filesystem::path file;
  std::string moves;
  std::string form = "moves";

  void add_to(CLI::App& command) {
    command.add_option("book", "The book's file (default: the built-in book)")
        ->type_name("BOOK")
        ->check(parsed_into(file, parse_path));
    add_book_rules(command, *this);
  }

  book::Book open() const {
    if (!file.empty()) return book_in(file, *this);
    const RulesPtr rules = rules_for_book(*this, nullptr);
    book::Book book = *book::Shelf().book_for(*rules, rules->start());
    if (book.nodes().empty())
      throw Error(ErrorCode::bad_file, "there is no built-in book for " + book.subject());
    return book;
  }
};

void run_show(const ReadingFlags& flags) {
  const book::Book book = flags.open();
  const Game game = root_in(book, flags.moves, rules_for_book(flags, book.rules()));
  std::string text = fmt::format("game {}\nrules {}\npositions {}\n", name_of(game.kind()),
                                 book.rules()->settings_text(), book.nodes().size());
  if (const std::string_view name = book::opening_of(game); !name.empty())
    text += fmt::format("opening {}\n", name);
  const std::vector<Line> lines = book.lines(game.rules(), game.position());
  for (const Line& line : lines)
    text +=
        fmt::format("move {} {} line {}\n", move_text(line.move()), line.score.centi, moves_text(line.moves));
  print_now(text);
  if (lines.empty()) tell("this position is not in the book");
}

void add_show(CLI::App& parent) {
  CLI::App* show =
      parent.add_subcommand("show", "Print a book's size, and its moves in a position with their lines");
  const auto flags = std::make_shared<ReadingFlags>();
  flags->add_to(*show);
  add_moves_flag(*show, flags->moves);
  show->callback([flags] { run_show(*flags); });
}

std::string parse_export_form(std::string_view name) {
  if (book::writable_format(name) == nullptr) records::writer_named(name);
  return std::string(name);
}

void run_export(const ReadingFlags& flags) {
  const book::Book book = flags.open();
  if (book::writable_format(flags.form) == nullptr) {
    const records::Writer write = records::writer_named(flags.form);
    return book::for_each_line(book, [&](const records::Record& line) { print_or_give_up(write(line)); });
  }
  const book::ForeignFormat* const format = book::writable_format(flags.form, book.rules()->kind());
  if (format == nullptr)
    throw UsageError(
        fmt::format("--to {} cannot hold a book for {}", flags.form, name_of(book.rules()->kind())));
  if (is_terminal(StandardStream::output))
    throw UsageError(fmt::format("--to {} is binary; send it to a file with > FILE", flags.form));
  format->write(book, print_or_give_up);
}

void add_export(CLI::App& parent) {
  CLI::App* command = parent.add_subcommand("export", "Write a book's lines as games, or the book for Edax");
  const auto flags = std::make_shared<ReadingFlags>();
  flags->add_to(*command);
  command->add_option("--to", "The form to write on standard output (default: moves)")
      ->type_name("moves|pgn|ggf|sgf|obf|edax")
      ->check(parsed_into(flags->form, parse_export_form));
  command->callback([flags] { run_export(*flags); });
}

struct PruneFlags : book::Pruning {
  std::filesystem::path file;
};

void run_prune(const PruneFlags& flags) {
  if (!flags.most_plies && !flags.most_loss) throw UsageError("say what stays, with --plies or --within");
  with_file_locked(flags.file, [&] {
    const book::Book whole = book::load_book(flags.file), part = book::pruned(whole, flags);
    if (part.nodes().size() < whole.nodes().size()) {
      tell(fmt::format("its {} positions are kept in {}", whole.nodes().size(),
                       quoted_path(back_up(flags.file))));
      write_output(flags.file, FileKind::book, book::file_content(part));
    }
    print_size(part.nodes().size(), flags.file);
  });
}

void add_prune(CLI::App& parent) {
  CLI::App* command = parent.add_subcommand("prune", "Cut a book's long and poor lines, and keep its values");
  const auto flags = std::make_shared<PruneFlags>();
  command->add_option("book", "The book's file")
      ->type_name("BOOK")
      ->required()
      ->check(parsed_into(flags->file, parse_path));
  command->add_option("--plies", flags->most_plies, "Keep only the first so many plies")
      ->type_name("N")
      ->transform(in_range(0, kMaxPly));
  command->add_option("--within", flags->most_loss, "Keep only moves within so many hundredths of the best")
      ->type_name("CP")
      ->transform(in_range(0, 2 * book::kLargestValue));
  command->callback([flags] { run_prune(*flags); });
}

}  // namespace

void add_book(CLI::App& app) {
  CLI::App* command = app.add_subcommand("book", "Make, deepen and inspect an opening book");
  command->require_subcommand(1);
  for (const auto add : {add_build, add_import, add_export, add_prune, add_show}) add(*command);
}

}  // namespace cornerstone::cli
