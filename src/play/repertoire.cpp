#include "play/repertoire.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/checksum.h"
#include "base/files.h"
#include "coach/phrases.h"
#include "core/notation.h"
#include "records/reader.h"

namespace cornerstone::play {
namespace {

constexpr const char* kDrillsFile = "drills.txt";
constexpr int kDrillsVersion = 1;

std::string position_key(const Game& line, std::size_t ply) {
  return line.rules().position_text(line.position_before(ply));
}

int owed_after(int owed, bool is_right) { return is_right ? std::max(owed - 1, 0) : 2; }

std::vector<Game> lines_in(const std::filesystem::path& file, Notes& notes) {
  records::Assumed assumed;
  assumed.wants_variations = true;
  assumed.warn = [&](const std::string& doubt) { notes.add(Tone::warning, printable(doubt)); };
  records::RecordReader reader(file, assumed);
  std::vector<Game> lines;
  std::string problem = "it has no moves";
  while (const std::optional<records::Entry> entry = reader.next()) {
    if (entry->record) {
      lines.push_back(entry->record->game);
      lines.insert(lines.end(), entry->record->variations.begin(), entry->record->variations.end());
    } else {
      assumed.warn(problem = entry->problem.text());
    }
  }
  std::erase_if(lines, [](const Game& line) { return line.moves().empty(); });
  if (lines.empty()) throw file_error("drill", file, problem);
  return lines;
}

}  // namespace

Repertoire::Repertoire(const std::filesystem::path& file, std::optional<Side> side, StateFolder& folder,
                       Notes& notes)
    : folder_(folder), lines_(lines_in(file, notes)) {
  const auto alternatives = [&](Side of) {
    std::size_t more = 0;
    for (const auto& [position, question] : questions_of(of)) more += question.answers.size() - 1;
    return more;
  };
  const Side first = lines_.front().start().turn;
  side_ = side.value_or(alternatives(first) <= alternatives(opposite(first)) ? first : opposite(first));
  questions_ = questions_of(side_);
  if (questions_.empty())
    throw file_error("drill", file, fmt::format("it has no move for {}", name_of(side_)));
  load_progress();
}

Repertoire::Questions Repertoire::questions_of(Side side) const {
  Questions questions;
  for (const Game& line : lines_) {
    for (std::size_t ply = 0; ply < line.moves().size(); ++ply) {
      const Move move = line.moves()[ply];
      if (line.position_before(ply).turn != side || move.is_pass()) continue;
      std::vector<Move>& answers = questions[position_key(line, ply)].answers;
      if (std::ranges::count(answers, move) == 0) answers.push_back(move);
    }
  }
  for (auto& [position, question] : questions) {
    std::ranges::sort(question.answers, {}, [](Move move) { return move_text(move); });
    question.id = fmt::format("{:016x}", checksum(position + ' ' + moves_text(question.answers)));
  }
  return questions;
}

void Repertoire::load_progress() {
  folder_.load(kDrillsFile, kDrillsVersion, [&](std::string_view text) {
    std::map<std::string_view, int> owed;
    for (const std::string_view line : split(text, '\n')) {
      const auto [word, id] = split_once(trim(line), ' ');
      if (word.empty() || word == kVersionName) continue;
      require_intact(word == "right" || word == "missed");
      int& left = owed.try_emplace(id, 1).first->second;
      left = owed_after(left, word == "right");
    }
    for (auto& [position, question] : questions_)
      question.owed = owed.try_emplace(question.id, 1).first->second;
  });
}

const Repertoire::Question* Repertoire::find(const Game& line, std::size_t ply) const {
  const auto found = questions_.find(position_key(line, ply));
  return found != questions_.end() ? &found->second : nullptr;
}

std::vector<Move> Repertoire::answers(const Game& line, std::size_t ply) const {
  const Question* const question = find(line, ply);
  return question != nullptr ? question->answers : std::vector<Move>();
}

int Repertoire::owed(const Game& line, std::size_t first_ply) const {
  int total = 0;
  for (std::size_t ply = first_ply; ply < line.moves().size(); ++ply) {
    if (const Question* const question = find(line, ply)) total += question->owed;
  }
  return total;
}

void Repertoire::keep_answer(const Game& line, std::size_t ply, bool is_right) {
  Question& question = questions_.at(position_key(line, ply));
  if (is_right && question.owed == 0) return;
  question.owed = owed_after(question.owed, is_right);
  folder_.add_to(kDrillsFile, [&](std::string_view text) {
    return (text.empty() ? fmt::format("{} {}\n", kVersionName, kDrillsVersion) : "") +
           fmt::format("{} {}\n", is_right ? "right" : "missed", question.id);
  });
}

void Repertoire::ask_all_again() {
  for (auto& [position, question] : questions_) ++question.owed;
}

int Repertoire::known() const {
  return static_cast<int>(
      std::ranges::count_if(questions_, [](const auto& each) { return each.second.owed == 0; }));
}

}  // namespace cornerstone::play
