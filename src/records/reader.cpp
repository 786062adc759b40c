#include "records/reader.h"

#include <sstream>
#include <utility>

#include "base/files.h"
#include "records/dates.h"
#include "records/game_records.h"
#include "records/results.h"
#include "records/text/decoder.h"
#include "records/text_games.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::records {
namespace {

Error refusal_of_binary(std::string_view head) {
  const bool is_packed = head.starts_with("\x1f\x8b") || head.starts_with("PK") || head.starts_with("BZh") ||
                         head.starts_with("7z") || head.substr(1).starts_with("7zXZ");
  return {ErrorCode::bad_file,
          is_packed
              ? "it is an archive or an office document; unpack it, or save it as text"
              : "it is neither text nor a WTHOR base; if it is UTF-16, give --encoding UTF-16LE or UTF-16BE"};
}

}  // namespace

struct RecordReader::State {
  State(std::unique_ptr<std::istream> stream, const Assumed& assumed) : State(*stream, assumed) {
    own_stream = std::move(stream);
  }
  State(std::istream& stream, const Assumed& assumed) : bytes(stream), assumptions(assumed) {
    if (!assumed.encoding.empty()) check_encoding(assumed.encoding);
  }

  // Puts the file's name in front.
  Error refusal(const std::string& cause) const {
    return {ErrorCode::bad_file, path ? quoted_path(*path) + ": " + cause : cause};
  }

  void recognise() {
    const auto folder = path ? std::optional(path->parent_path()) : std::nullopt;
    const FileFormat& format = assumptions.format();
    for (const GameKind kind : all_games()) {
      if (format.form == Form::any || format.form == Form::wthor)
        binary = kind->records().open_binary(bytes, assumptions, folder);
      if (binary) return;
    }
    if (format.form == Form::wthor)
      throw Error(ErrorCode::bad_file, "it is not a WTHOR base, as --from says");
    const std::string_view block = bytes.ahead(ByteInput::kBlock);
    Decoder decoder(encoding_of(block, format.encoding));
    if (!decoder.could_be_text(block.substr(0, ByteInput::kHead))) throw refusal_of_binary(block);
    text.emplace(bytes, std::move(decoder), assumptions);
  }

  std::optional<Entry> read_entry() {
    Entry entry{games + 1};
    try {
      entry.record = text ? text->read(entry.line) : binary->read();
      if (!entry.record) return std::nullopt;
      let_board_decide(*entry.record);
      respell_date(entry.record->tags);
      if (assumptions.wants_variations() && entry.record->tags.has(kVariationsLeftOutTag))
        entry.record->doubts.emplace_back("its variations were left out; give the SGF as a file of its own");
    } catch (const Fault& fault) {
      entry.problem = {entry.number, fault.line(), fault.move(), fault.what()};
    } catch (const Error& error) {
      entry.problem = {entry.number, entry.line, 0, error.what()};
    }
    ++games;
    return entry;
  }

  std::optional<Entry> next() {
    std::optional<Entry> entry;
    try {
      if (!text && !binary) recognise();
      entry = read_entry();
    } catch (const ReadFailure& failure) {
      throw refusal(failure.what());
    } catch (const Error& error) {
      throw refusal(error.what());
    }
    if (games > 0) return entry;
    throw refusal(
        "it holds no game; the forms read are move lists, tables, JSON, PGN, GGF, SGF, WTHOR, OBF and "
        "boards");
  }

  void tell_doubts(const Entry& entry) const {
    if (!entry.record) return;
    for (const std::string& doubt : entry.record->doubts)
      assumptions.warn(Problem{entry.number, entry.line, 0, doubt}.text());
  }

  std::unique_ptr<std::istream> own_stream;
  std::optional<std::filesystem::path> path;
  ByteInput bytes;
  Assumptions assumptions;
  std::optional<TextGames> text;
  std::unique_ptr<BinaryGames> binary;
  std::size_t games = 0;
};

std::string Problem::text() const {
  std::string where = "game " + std::to_string(game);
  if (line > 0) where += ", line " + std::to_string(line);
  if (move > 0) where += ", move " + std::to_string(move);
  return where + ": " + cause;
}

RecordReader::RecordReader(const std::filesystem::path& path, const Assumed& assumed)
    : state_(std::make_unique<State>(open_stream(path), assumed)) {
  state_->path = path;
}

RecordReader::RecordReader(std::istream& stream, const Assumed& assumed)
    : state_(std::make_unique<State>(stream, assumed)) {}

RecordReader RecordReader::of_text(std::string_view text, const Assumed& assumed) {
  return RecordReader(
      std::make_unique<State>(std::make_unique<std::istringstream>(std::string(text)), assumed));
}

RecordReader::RecordReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
RecordReader::RecordReader(RecordReader&&) noexcept = default;
RecordReader::~RecordReader() = default;

std::optional<Entry> RecordReader::next() {
  std::optional<Entry> entry = state_->next();
  if (entry) state_->tell_doubts(*entry);
  return entry;
}

Record RecordReader::seek(std::size_t number) {
  while (std::optional<Entry> entry = state_->next()) {
    if (entry->number != number) continue;
    state_->tell_doubts(*entry);
    if (!entry->record) throw state_->refusal(entry->problem.text());
    return std::move(*entry->record);
  }
  throw state_->refusal("there is no game " + std::to_string(number) + "; the games are numbered from 1 to " +
                        std::to_string(state_->games));
}

Record read_record(const std::filesystem::path& path, std::size_t number, const Assumed& assumed) {
  return RecordReader(path, assumed).seek(number);
}

std::size_t count_games(const std::filesystem::path& path, std::size_t most, const Assumed& assumed) {
  std::size_t games = 0;
  try {
    Assumed quiet = assumed;
    quiet.warn = nullptr;
    RecordReader reader(path, quiet);
    while (games < most && reader.next()) ++games;
  } catch (const Error&) {
    return games;
  }
  return games;
}

Record parse_record(std::string_view text, const Assumed& assumed) {
  return RecordReader::of_text(text, assumed).seek(1);
}

}  // namespace cornerstone::records
