// What the readers and writers need of a game. The defaults go by its Rules alone, and are enough for PGN and
// move lists.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "core/game_module.h"
#include "records/record.h"

namespace cornerstone::records {

class Assumptions;
class ByteInput;
class Properties;

enum class TreeForm { ggf, sgf };

// A position as another program or a person wrote it.
struct WrittenPosition {
  GameKind kind;
  std::string text;   // for Rules::parse_position
  std::size_t size;   // of the text that it was read from
  std::string fault;  // what is wrong with it, if anything
};

// The games of a file that is not text.
class BinaryGames {
 public:
  virtual ~BinaryGames() = default;
  // Empty at the end. Throws a Fault for a bad game, and the next call reads the one after it.
  virtual std::optional<Record> read() = 0;
};

struct GameRecords {
  virtual ~GameRecords() = default;

  // Telling which game a record is of.

  // Where moves are legal in several games, the one with the highest precedence is taken.
  virtual int precedence() const { return 0; }
  // Whether a Variant tag, in lower case, means this game. Its name and alias always do.
  virtual bool is_variant(std::string_view /*name*/) const { return false; }
  // Whether that tag also names these settings.
  virtual bool is_named_by(const Rules& /*rules*/, std::string_view /*variant*/) const { return false; }
  // For a record that states no settings, likeliest first. An empty text stands for the defaults.
  virtual std::vector<std::string> settings_to_try() const { return {""}; }
  // Whether those settings are worth trying for a game that starts here.
  virtual bool suits(const Rules& /*rules*/, const Position& /*start*/) const { return true; }
  // How much the shape of a record's first word speaks for this game: as much as so many legal moves.
  virtual int resemblance(std::string_view /*word*/) const { return 0; }

  // Moves. Readers try lines out, so failing should be cheap, and the reason is asked for separately.

  // Plays as much of a word as is legal, with any forced pass that was left out, and returns the rest.
  virtual std::string_view play_word(Game& game, std::string_view word) const;
  virtual std::string reason_against(const Game& game, std::string_view move) const;
  // The plies before the game's start, from which its moves are numbered.
  virtual int plies_before(const Game& game) const { return game.start().ply; }

  // Positions.

  // Empty if `text` does not start like a position of this game, which is `kind`.
  virtual std::optional<WrittenPosition> position_at_start_of(std::string_view text, GameKind kind) const;
  // Whether this line may be the first of a position that takes several.
  virtual bool starts_diagram(std::string_view /*line*/) const { return false; }

  // Results.

  // The side that has won in "1-0".
  virtual Side named_first() const { return Side::white; }
  // Two scores such as "34-30". Empty if they cannot show this result's margin.
  virtual std::optional<std::string> scores_text(const Result& /*result*/) const { return std::nullopt; }
  // Declares the result that was written "FIRST-SECOND".
  virtual void declare_scores(Record& record, int first, int second) const;

  // Forms that only some games have.

  // What GM[] holds for this game in GGF and SGF. If there is anything, the next two must be overridden.
  virtual std::vector<std::string_view> tree_names() const { return {}; }
  // These throw an Error.
  virtual Record read_tree(const Properties& properties, const Assumptions& assumptions) const;
  virtual std::string write_tree(const Record& record, TreeForm form) const;
  // Null, with nothing consumed, unless the input starts as a binary form of this game does. `folder` is
  // where the file lies. Throws a bad-file Error.
  virtual std::unique_ptr<BinaryGames> open_binary(
      ByteInput& /*input*/, const Assumptions& /*assumptions*/,
      const std::optional<std::filesystem::path>& /*folder*/) const {
    return nullptr;
  }
};

inline const GameRecords& records_of(const Game& game) { return game.kind()->records(); }

// Every game's capitalised name, with "or" between them.
std::string all_titles();

}  // namespace cornerstone::records
