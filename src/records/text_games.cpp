#include "records/text_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "records/lists/tokens.h"
#include "records/pgn/pgn_reader.h"
#include "records/trees/properties.h"

namespace cornerstone::records {
namespace {

struct FormName {
  std::string_view name;
  Form form;
  std::string_view title;
};

constexpr FormName kForms[] = {{"moves", Form::list, "a list of moves or boards"},
                               {"obf", Form::list, ""},
                               {"table", Form::table, "a table with a header"},
                               {"csv", Form::table, ""},
                               {"tsv", Form::table, ""},
                               {"json", Form::json, "JSON"},
                               {"pgn", Form::pgn, "PGN"},
                               {"ggf", Form::tree, "GGF or SGF"},
                               {"sgf", Form::tree, ""},
                               {"wthor", Form::wthor, "WTHOR"}};

std::string_view title_of(Form form) { return std::ranges::find(kForms, form, &FormName::form)->title; }

}  // namespace

Form form_named(std::string_view name) {
  const auto found = std::ranges::find(kForms, to_lower(name), &FormName::name);
  if (found != std::end(kForms)) return found->form;
  throw Error(ErrorCode::bad_argument, fmt::format("use {}, not {}", kFormNames, in_quotes(name)));
}

TextGames::TextGames(ByteInput& bytes, Decoder decoder, const Assumptions& assumptions)
    : assumptions_(assumptions),
      decoder_(std::move(decoder)),
      input_(bytes, decoder_, [&assumptions](const std::string& warning) { assumptions.warn(warning); }),
      lines_(input_, assumptions, [this] { return form_ahead() != Form::list; }),
      lists_(lines_, assumptions),
      json_(assumptions) {}

std::optional<Record> TextGames::read(std::size_t& line) {
  if (recover_ != nullptr) std::exchange(recover_, nullptr)(input_);
  while (true) {
    if (json_.has_more()) return read_in(Form::json, line);
    if (const GameLine* first = lines_.peek()) {
      line = first->line;
      Record record = lists_.read();
      require_form(Form::list, line);
      return record;
    }
    lines_.drop_captions();
    if (input_.at_end()) break;
    const Form form = form_ahead();
    if (form != Form::table) input_.skip_spaces();
    line = input_.line();
    input_.begin_game();
    if (form == Form::json) {
      json_.scan(input_);
      if (!json_.has_more()) lines_.note_title(line);
    } else if (std::optional<Record> record = read_in(form, line)) {
      return record;
    }
  }
  lines_.warn_of_titles();
  return std::nullopt;
}

// The input is at the start of a line, or after a game.
Form TextGames::form_ahead() {
  const Form told = assumptions_.format().form;
  if (told == Form::list) return told;
  if (table_ && table_->has_row_next(input_)) return Form::table;
  if (input_.peek() != '\t' || !Table::ahead(input_, assumptions_)) input_.skip_spaces();
  if (told != Form::table) {
    if (starts_pgn(input_)) return Form::pgn;
    if (starts_json(input_) || (told == Form::json && holds("[{", input_.ahead(1)))) return Form::json;
    if (distance_to_tree(input_)) return Form::tree;
    if (told == Form::pgn && parse_list_line(input_.peek_line_head()).has_moves) return Form::pgn;
  }
  std::optional<Table> table = Table::ahead(input_, assumptions_);
  if (!table) return Form::list;
  table_.emplace(std::move(*table));
  return Form::table;
}

std::optional<Record> TextGames::read_in(Form form, std::size_t& line) {
  lines_.expect_no_more_titles();
  std::optional<Record> record;
  if (form == Form::pgn) {
    recover_ = skip_rest_of_pgn;
    PgnGame game = scan_pgn(input_);
    recover_ = nullptr;
    record = record_of(std::move(game), assumptions_);
  } else if (form == Form::tree) {
    record = read_tree();
  } else {
    try {
      record = form == Form::json ? json_.read(line) : table_->read(input_);
    } catch (const Fault& fault) {
      throw Fault(line, fault.what(), fault.move());  // its own line counts from the start of a value
    }
  }
  if (record) require_form(form, line);
  return record;
}

Record TextGames::read_tree() {
  const std::size_t distance = distance_to_tree(input_).value_or(0);
  const std::string before(input_.ahead(distance));
  input_.skip(distance);
  recover_ = skip_to_next_tree;
  Properties properties(input_, assumptions_.wants_variations());
  recover_ = nullptr;
  const std::string declared(properties.is_ascii() ? "" : properties.declared_encoding());
  Record record = record_of(std::move(properties), assumptions_);
  if (squares_in(before) > 1) record.doubts.emplace_back("the moves before its ( were left out");
  if (!declared.empty() && assumptions_.format().encoding.empty() &&
      usual_name_of(declared) != decoder_.encoding()) {
    record.doubts.push_back(
        fmt::format("it declares {}, but the file is read as {}; --encoding names another",
                    in_quotes(declared), decoder_.encoding()));
  }
  return record;
}

void TextGames::require_form(Form form, std::size_t line) const {
  const Form told = assumptions_.format().form;
  if (told == Form::any || told == form) return;
  throw Fault(line, fmt::format("this is {}, but --from says {}", title_of(form), title_of(told)));
}

}  // namespace cornerstone::records
