#include <fmt/format.h>

#include <algorithm>

#include "base/checksum.h"
#include "base/files.h"
#include "base/random.h"
#include "core/notation.h"
#include "match/game_match.h"
#include "match/openings.h"
#include "records/reader.h"

namespace cornerstone::match {
namespace {

class OpeningFile final : public Openings {
 public:
  OpeningFile(records::RecordReader& reader, RulesPtr rules, std::uint64_t seed, const OpeningChoice& choice)
      : rules_(std::move(rules)), choice_(choice) {
    while (const std::optional<records::Entry> entry = reader.next()) {
      if (!entry->record) throw Error(ErrorCode::bad_file, entry->problem.text());
      try {
        add(entry->record->game);
      } catch (const Error& error) {
        throw Error(ErrorCode::bad_file,
                    fmt::format("game {}, line {}: {}", entry->number, entry->line, error.what()));
      }
    }
    if (openings_.empty()) throw Error(ErrorCode::bad_file, "it holds no game or position");
    if (choice.start > std::ssize(openings_)) {
      throw Error(ErrorCode::bad_file,
                  fmt::format("it holds {}, so there is no opening {}", openings_.size(), choice.start));
    }
    if (!choice.is_sequential) Random(seed).shuffle(openings_);
  }

  Game for_round(std::int64_t round) override {
    const Opening& opening =
        openings_[static_cast<std::size_t>(choice_.start - 1 + round) % openings_.size()];
    Game game(rules_, opening.start);
    for (const Move move : opening.moves) game.play(move);
    return game;
  }

  std::string description() const override {
    std::string text = fmt::format("{} from a file, hash {:016x}", openings_.size(), hash_);
    if (choice_.is_sequential) text += ", in order";
    if (choice_.start != 1) text += fmt::format(", from number {}", choice_.start);
    return text;
  }
  std::optional<std::int64_t> size() const override { return std::ssize(openings_); }
  bool has_set_up_positions() const override { return has_set_up_positions_; }

 private:
  struct Opening {
    Position start;
    std::vector<Move> moves;
  };

  // Or else the match would say that it is of one game, and play another.
  void require_same_game(const Game& written) const {
    if (written.kind() != rules_->kind()) {
      throw Error(ErrorCode::bad_file, fmt::format("it is {}, but the match is {}", name_of(written.kind()),
                                                   name_of(rules_->kind())));
    }
    const bool has_other_army = !written.kind()->match().has_army_of(*rules_, written.start());
    if (has_other_army || (!written.is_set_up() && written.start() != rules_->start())) {
      throw Error(ErrorCode::bad_file, "its army or its start is not that of the match's rules, '" +
                                           rules_->settings_text() + "'");
    }
  }

  void add(const Game& written) {
    require_same_game(written);
    const std::string start = written.rules().position_text(written.start());
    const std::span<const Move> moves =
        std::span(written.moves())
            .first(std::min(written.moves().size(), static_cast<std::size_t>(choice_.plies)));
    Game game(rules_, rules_->parse_position(start));
    for (const Move move : moves) game.play(game.parse_move(move_text(move)));
    if (game.is_over())
      throw Error(ErrorCode::bad_file, "that game is over, and an opening must leave moves to play");
    openings_.push_back({game.start(), game.moves()});
    has_set_up_positions_ |= game.is_set_up();
    hash_ = checksum(fmt::format("{} {} {}", hash_, start, moves_text(moves)));
  }

  RulesPtr rules_;
  OpeningChoice choice_;
  std::vector<Opening> openings_;
  bool has_set_up_positions_ = false;
  std::uint64_t hash_ = 0;
};

}  // namespace

std::unique_ptr<Openings> read_openings(const std::filesystem::path& path, const records::Assumed& assumed,
                                        std::uint64_t seed, const OpeningChoice& choice) {
  records::RecordReader reader(path, assumed);
  try {
    return std::make_unique<OpeningFile>(reader, assumed.rules, seed, choice);
  } catch (const Error& error) {
    throw Error(error.code(), fmt::format("openings {}: {}", quoted_path(path), error.what()));
  }
}

}  // namespace cornerstone::match
