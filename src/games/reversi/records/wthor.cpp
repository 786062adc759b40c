#include "games/reversi/records/wthor.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/files.h"
#include "base/square.h"
#include "games/reversi/records/disc_counts.h"
#include "games/reversi/records/written_moves.h"
#include "games/reversi/rules.h"
#include "records/moves/playing.h"
#include "records/results.h"
#include "records/text/decoder.h"

namespace cornerstone::reversi {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHeaderBytes = 16, kGameBytes = 68, kPlayerBytes = 20, kTournamentBytes = 26;

struct Field {
  std::size_t offset;
  std::size_t size;

  std::size_t in(std::string_view bytes) const {
    std::size_t value = 0;
    for (std::size_t i = size; i-- > 0;) value = value << 8 | static_cast<unsigned char>(bytes[offset + i]);
    return value;
  }
};

constexpr Field kCentury{0, 1}, kGameCount{4, 4}, kNameCount{8, 2}, kYear{10, 2}, kBoardSize{12, 1};
constexpr Field kTournament{0, 2}, kBlack{2, 2}, kWhite{4, 2}, kBlackDiscs{6, 1}, kBestBlackDiscs{7, 1};
constexpr std::size_t kMovesOffset = 8;

// WTHOR.JOU or WTH.JOU, in any case. The first is preferred.
std::optional<fs::path> list_of_names(const fs::path& folder, std::string_view extension) {
  std::optional<fs::path> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    const std::string name = to_lower(text_of(entry.path().filename()));
    if (!name.ends_with(extension) || !entry.is_regular_file(ignored)) continue;
    if (name.starts_with("wthor.")) return entry.path();
    if (name.starts_with("wth.")) found = entry.path();
  }
  return found;
}

std::vector<std::string> read_names(const fs::path& folder, std::string_view extension,
                                    std::size_t name_bytes, records::Decoder& decoder) {
  constexpr std::size_t kMostNames = 1 << 16;
  const std::optional<fs::path> path = list_of_names(folder, extension);
  const std::string bytes = path ? read_file(*path, kHeaderBytes + kMostNames * name_bytes) : "";
  std::vector<std::string> names;
  for (std::size_t at = kHeaderBytes; at + name_bytes <= bytes.size(); at += name_bytes) {
    const std::string_view padded = std::string_view(bytes).substr(at, name_bytes);
    std::string_view name = trim(padded.substr(0, padded.find('\0')));
    decoder.decode(name, true, names.emplace_back());
  }
  return names;
}

// Without its list, a name is its number.
std::string name_in(const std::vector<std::string>& names, std::size_t id) {
  return id < names.size() ? names[id] : '#' + std::to_string(id);
}

bool starts_with_opening_move(std::string_view head) {
  constexpr std::array<char, 4> kOpeningMoves = {34, 43, 56, 65};
  return head.size() > kHeaderBytes + kMovesOffset &&
         std::ranges::count(kOpeningMoves, head[kHeaderBytes + kMovesOffset]) > 0;
}

void play_coded_moves(Game& game, std::string_view moves) {
  // Edax fills a short game up with 92.
  constexpr std::string_view kFillers("\0\x5c", 2);
  for (const char byte : moves.substr(0, moves.find_last_not_of(kFillers) + 1)) {
    const int code = static_cast<unsigned char>(byte), file = code % 10 - 1, rank = code / 10 - 1;
    if (!on_board(file, rank)) {
      throw records::Fault(0, "the byte " + std::to_string(code) + " is not a square",
                           records::next_move_number(game));
    }
    const Square square = square_at(file, rank);
    if (!try_disc(game, square)) throw records::refusal_of(game, square_name(square), 0);
  }
}

}  // namespace

// The header has no magic number, but no text has these zeros. Other binary files may, but seldom with a date
// too.
bool is_wthor(std::string_view head) {
  if (head.size() < kHeaderBytes) return false;
  const std::size_t games = kGameCount.in(head), size = kBoardSize.in(head);
  const bool is_dated = kCentury.in(head) >= 19 && kCentury.in(head) <= 21;
  const bool lists_games = kNameCount.in(head) == 0 && games < 1 << 24 &&
                           (is_dated || (games > 0 && starts_with_opening_move(head)));
  return (lists_games || (is_dated && games == 0)) && (size == 0 || size == 8 || size == 10);
}

WthorReader::WthorReader(records::ByteInput& input, RulesPtr rules, const std::optional<fs::path>& folder,
                         const std::string& encoding)
    : input_(input), rules_(std::move(rules)) {
  const std::string_view header = input_.ahead(kHeaderBytes);
  if (kNameCount.in(header) > 0) {
    throw Error(ErrorCode::bad_file, "it is a WTHOR list of names; the games are in the .wtb files");
  }
  if (kBoardSize.in(header) == 10) throw Error(ErrorCode::bad_file, "the board is 10x10; only 8x8 is played");
  games_promised_ = kGameCount.in(header);
  year_ = std::to_string(kYear.in(header));
  input_.skip(kHeaderBytes);
  if (!folder) return;
  records::Decoder decoder(encoding.empty() ? "Latin-1" : encoding);
  players_ = read_names(*folder, ".jou", kPlayerBytes, decoder);
  tournaments_ = read_names(*folder, ".trn", kTournamentBytes, decoder);
}

std::optional<records::Record> WthorReader::read() {
  if (input_.ahead(1).empty() && games_read_ >= games_promised_) return std::nullopt;
  const std::string_view bytes = input_.ahead(kGameBytes);
  input_.skip(bytes.size());
  if (bytes.size() < kGameBytes) {
    throw records::Fault(0, "the file is cut short after " + std::to_string(games_read_) +
                                " games; its header counts " +
                                std::to_string(std::exchange(games_promised_, 0)));
  }
  ++games_read_;
  records::Record record{Game(rules_, ReversiRules().start())};
  play_coded_moves(record.game, bytes.substr(kMovesOffset));
  record.tags.set("Event", name_in(tournaments_, kTournament.in(bytes)));
  record.tags.set("Date", year_);
  record.tags.set("Black", name_in(players_, kBlack.in(bytes)));
  record.tags.set("White", name_in(players_, kWhite.in(bytes)));
  record.tags.set("TheoreticalScore", std::to_string(kBestBlackDiscs.in(bytes)));
  const auto black_discs = static_cast<int>(kBlackDiscs.in(bytes));
  // What Edax writes for an unfinished game.
  if (static_cast<std::int8_t>(black_discs) == kSquares / 2 - records::kNoMargin / 2) return record;
  if (black_discs > kSquares)
    throw records::Fault(0, "black has " + std::to_string(black_discs) + " discs, of 64");
  // Older files do not give the empty squares to the winner.
  if (!record.game.is_over() || black_discs != count(record.game.position().men(Side::black))) {
    declare_black_lead(record, 2 * black_discs - kSquares);
  }
  return record;
}

}  // namespace cornerstone::reversi
