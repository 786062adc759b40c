#include "solve/journal.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/checksum.h"
#include "base/error.h"
#include "base/file_kind.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/square.h"
#include "base/text.h"
#include "core/notation.h"
#include "solve/result_text.h"

namespace cornerstone::solve {
namespace {

constexpr std::string_view kJournalMark = "cornerstone-solve";
constexpr int kJournalVersion = 1;
constexpr std::string_view kEndOfHead = "results ";

// A power cut may leave zeros.
bool could_begin_result(std::string_view text) {
  return std::ranges::all_of(
      text, [](char c) { return is_digit(c) || is_letter(c) || c == ' ' || c == '-' || c == '\0'; });
}

constexpr JournalFormat kLines = {.writer = "solve",
                                  .entry_size = [](std::string_view text) { return text.find('\n') + 1; },
                                  .is_torn = could_begin_result};

std::string end_of(std::string_view head) { return fmt::format("{}{:016x}\n", kEndOfHead, checksum(head)); }

// "NUMBER;GAME;SETTINGS;POSITION", and then ";MOVE MARGIN" for each stated margin. MOVE may be "best".
Problem parse_problem(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, ';');
  Problem problem{.number = static_cast<std::size_t>(parse_integer(fields.at(0)).value_or(0)),
                  .rules = make_rules(parse_game_kind(fields.at(1)), fields.at(2))};
  problem.position = problem.rules->parse_position(fields.at(3));
  for (const std::string_view claim : std::span(fields).subspan(4)) {
    const auto [move, margin_text] = split_once(claim, ' ');
    const auto margin = static_cast<int>(parse_integer(margin_text).value_or(0));
    const std::optional<Square> square = parse_square(move);
    if (move == "best") {
      problem.stated_best = margin;
    } else {
      problem.stated.push_back({square ? Move::at(*square) : Move::pass(), margin});
    }
  }
  return problem;
}

}  // namespace

std::string head_of(const Assignment& assignment) {
  const Question& question = assignment.question;
  std::string head =
      fmt::format("{} {}\n{} {}\n", kJournalMark, kJournalVersion, question.of_every_move ? "all" : "best",
                  question.seeks_only_result ? "wld" : "exact");
  for (const Problem& problem : assignment.problems) {
    const Rules& rules = *problem.rules;
    head += fmt::format("{};{};{};{}", problem.number, name_of(rules.kind()), rules.settings_text(),
                        rules.position_text(problem.position));
    for (const records::Solution& claim : problem.stated)
      head += fmt::format(";{} {}", move_text(claim.move), claim.margin);
    if (problem.stated_best) head += fmt::format(";best {}", *problem.stated_best);
    head += '\n';
  }
  return head + end_of(head);
}

std::filesystem::path Journal::file_in(const std::filesystem::path& folder) { return folder / "solve.txt"; }

void Journal::begin(const std::filesystem::path& folder, const Assignment& assignment) {
  if (!would_replace(file_in(folder)))
    write_output(file_in(folder), FileKind::solve_journal, head_of(assignment));
}

Journal::Journal(const std::filesystem::path& folder, SharedFolder* shared)
    : file_(file_in(folder), kLines, shared) {
  const auto refusal = [&](std::string_view why) {
    return Error(ErrorCode::bad_file, fmt::format("{} {}", quoted_path(file_.path()), why));
  };
  if (const FileKind kind = kind_of_file(file_.path()); kind != FileKind::solve_journal)
    throw refusal(fmt::format("holds {}, not the work of solve", description_of(kind)));
  std::string head(file_.next().value_or(""));
  const std::int64_t version = parse_integer(trim(split_once(head, ' ').second)).value_or(kJournalVersion);
  if (version > kJournalVersion) {
    throw refusal(fmt::format("has format version {}, and this release reads up to version {}", version,
                              kJournalVersion));
  }
  std::optional<std::string_view> line;
  while ((line = file_.next()) && !line->starts_with(kEndOfHead)) head += *line;
  if (line != end_of(head))
    throw refusal("is damaged or edited where it lists the positions; choose another --out");

  const std::vector<std::string_view> lines = split(trim(head), '\n');
  assignment_.question = {lines.at(1).starts_with("all"), lines.at(1).ends_with("wld")};
  for (const std::string_view text : std::span(lines).subspan(2))
    assignment_.problems.push_back(parse_problem(text));
}

bool Journal::read_on(const std::function<void(const Result&)>& take) {
  bool has_news = false;
  while (const std::optional<std::string_view> line = file_.next()) {
    if (const std::optional<Result> result = parse_result(trim(*line))) take(*result);
    has_news = true;
  }
  return has_news;
}

void Journal::append(std::span<const Result> results) {
  std::string text;
  for (const Result& result : results) text += line_of(result);
  file_.append(text);
}

}  // namespace cornerstone::solve
