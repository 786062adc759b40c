// Runs lines in the dialect that the first of them picks. Until one does, errors are given as in UCI.
#pragma once

#include <new>

#include "core/notation.h"
#include "protocol/dialects.h"
#include "protocol/line_reader.h"
#include "protocol/sentences.h"

namespace cornerstone::protocol {

class Interpreter {
 public:
  Interpreter(const Context& context, std::optional<DialectKind> kind)
      : context_(context),
        dialect_(make_dialect(kind.value_or(DialectKind::uci), context)),
        is_chosen_(kind) {}

  bool has_failed() const { return has_failed_; }

  Timing timing_of(const InputLine& line) const {
    const Timing timing = dialect_->timing_of(split_words(line.text));
    return line.is_too_long && timing != Timing::in_turn ? Timing::reads_only : timing;
  }

  // Returns false after a command that quits.
  bool run(const InputLine& line) {
    context_.output.log_command(line.text);
    const std::vector<std::string_view> command = split_words(line.text);
    if (!is_chosen_) choose_dialect(command);
    guarded(command, [&] {
      if (line.is_too_long) throw Error(ErrorCode::too_long, "a line may be 1 MiB long at most");
      dialect_->execute(command);
    });
    return line.is_too_long || dialect_->timing_of(command) != Timing::quits;
  }

  void finish_search() {
    static constexpr std::string_view kGo = "go";
    guarded({&kGo, 1}, [&] { context_.engine.background().finish(); });
  }

 private:
  void choose_dialect(Words command) {
    const std::optional<DialectKind> kind = recognise_dialect(command);
    if (kind) dialect_ = make_dialect(*kind, context_);
    is_chosen_ = kind.has_value();
  }

  template <class Action>
  void guarded(Words command, Action action) {
    try {
      return action();
    } catch (const IllegalMove& illegal) {
      dialect_->refuse(command, translated(context_.engine, illegal));
    } catch (const Error& error) {
      dialect_->refuse(command, error);
    } catch (const std::bad_alloc&) {
      dialect_->refuse(command,
                       Error(ErrorCode::no_memory, "out of memory; try a smaller Hash or fewer Threads"));
    }
    has_failed_ = true;
  }

  Context context_;
  std::unique_ptr<Dialect> dialect_;
  bool is_chosen_;
  bool has_failed_ = false;
};

}  // namespace cornerstone::protocol
