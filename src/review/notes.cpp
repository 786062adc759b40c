#include "review/notes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.h"
#include "base/version.h"
#include "coach/phrases.h"
#include "review/wording.h"

namespace cornerstone::review {
namespace {

// A note starts with the move's mark, or else with the first of these, and ends with the second.
constexpr std::string_view kNoMark = "--", kSignature = "(Cornerstone)";

using WordAt = std::vector<std::string_view>::const_iterator;

bool starts_note(std::string_view word) {
  return word == "?!" || word == "?" || word == "??" || word == kNoMark;
}

// Whether the words begin as the phrase does, up to its first value.
bool begins_like(WordAt word, WordAt end, const coach::Phrase& phrase, coach::Language language) {
  const std::string_view text = phrase.in(language);
  const std::vector<std::string_view> wanted = split_words(text.substr(0, text.find('{')));
  return end - word >= std::ssize(wanted) && std::equal(wanted.begin(), wanted.end(), word);
}

WordAt after_sentence(WordAt word, WordAt end) {
  word = std::find_if(word, end, [](std::string_view each) { return each.ends_with('.'); });
  return word == end ? end : word + 1;
}

// The notes of version 1 have no signature. They end with a hint, its line and its result.
std::optional<WordAt> end_of_unsigned_note(WordAt start, WordAt end) {
  using namespace coach::phrases;
  constexpr std::array kLabels = {kInaccuracy, kMistake, kBlunder};
  constexpr std::array kAfterHint = {kBestPlay,        kWinsNow, kDrawsNow, kLosesNow, kWinsAfterReply,
                                     kLosesAfterReply, kWinsIn,  kLosesIn,  kWinsBy,   kLosesBy,
                                     kDraws,           kWinsTie, kLosesTie};
  for (const coach::Language language : coach::kLanguages) {
    const auto is_one_of = [&](WordAt word, const auto& phrases) {
      return std::ranges::any_of(
          phrases, [&](const coach::Phrase& phrase) { return begins_like(word, end, phrase, language); });
    };
    bool has_label = false;
    auto word = start + 1;
    for (; word != end && !starts_note(*word) && !begins_like(word, end, kHint, language); ++word)
      has_label |= is_one_of(word, kLabels);
    if (!has_label || word == end || starts_note(*word)) continue;
    word = after_sentence(word, end);
    while (is_one_of(word, kAfterHint)) word = after_sentence(word, end);
    return word;
  }
  return std::nullopt;
}

std::optional<WordAt> end_of_note(WordAt start, WordAt end) {
  const auto stop = std::find_if(
      start + 1, end, [](std::string_view word) { return word == kSignature || starts_note(word); });
  return stop != end && *stop == kSignature ? stop + 1 : end_of_unsigned_note(start, end);
}

void add_note(std::string& comment, std::string_view mark, std::string_view text) {
  comment +=
      fmt::format("{}{} {} {}", comment.empty() ? "" : " ", mark.empty() ? kNoMark : mark, text, kSignature);
}

// Our score comes first in a comment, where GGF's writer looks for it, and takes the place of any other.
std::string annotated(std::string_view comment, const Row& row) {
  constexpr std::string_view kEvaluation = "[%eval ";
  if (comment.starts_with(kEvaluation) && comment.find(']') != std::string_view::npos)
    comment.remove_prefix(comment.find(']') + 1);
  const Score& score = row.move.explanation.line.score;
  std::string text =
      fmt::format("{}{}]", kEvaluation, score.mate ? score_text(score) : hundredths(score.centi));
  text.append(comment.empty() || comment.starts_with("[%") || comment.starts_with(' ') ? "" : " ")
      .append(comment);
  if (!row.remark.empty()) add_note(text, row.mark, row.remark);
  return text;
}

}  // namespace

std::string without_notes(std::string_view comment) {
  const std::vector<std::string_view> words = split_words(comment);
  const auto offset_after = [&](std::string_view word) {
    return static_cast<std::size_t>(word.data() - comment.data()) + word.size();
  };
  std::string kept;
  std::size_t from = 0;
  for (auto word = words.begin(); word != words.end();) {
    const std::optional<WordAt> end = starts_note(*word) ? end_of_note(word, words.end()) : std::nullopt;
    if (end) {
      if (word != words.begin()) kept += comment.substr(from, offset_after(word[-1]) - from);
      from = offset_after((*end)[-1]);
    }
    word = end.value_or(word + 1);
  }
  return from == 0 ? std::string(comment) : std::string(trim(kept.append(comment.substr(from))));
}

records::Record with_notes(records::Record record, const Review& review, coach::Language language) {
  const std::vector<Row> rows = rows_of(record.game, review, language);
  record.preface = without_notes(record.preface);
  record.comments.resize(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i)
    record.comments[i] = annotated(without_notes(record.comments[i]), rows[i]);
  if (review.next) {
    const Line& best = review.next->explanation.best;
    add_note(rows.empty() ? record.preface : record.comments.back(), "",
             best_line_sentence(record.game.position().turn, best, language) + ' ' + score_text(best.score));
  }
  record.tags.add("Annotator", fmt::format("{} {}", kProgramName, version()));
  return record;
}

}  // namespace cornerstone::review
