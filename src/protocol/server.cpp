#include "protocol/server.h"

#include "base/error.h"
#include "base/files.h"
#include "base/outputs.h"
#include "engine/options.h"
#include "protocol/loop.h"
#include "protocol/standard_streams.h"

namespace cornerstone::protocol {
namespace {

// A dialect may yet pick the game, so unless one is named the rules go to each game that has them.
void apply_rules(Engine& engine, const ServerSettings& settings) {
  const bool is_game_named = settings.flagged.contains("game") || engine.game().kind() != default_game();
  std::optional<Error> refusal;
  bool is_accepted = false;
  for (const GameKind kind : all_games()) {
    if (is_game_named && kind != engine.game().kind()) continue;
    try {
      engine.change_rules(kind, split_words(settings.rules));
      is_accepted = true;
    } catch (const Error& error) {
      if (!refusal) refusal = error;
    }
  }
  if (!is_accepted) throw Error(ErrorCode::bad_argument, std::string("--rules: ") + refusal->what());
}

// A quoted letter begins as a log does, but has neither a command nor the refusal of one.
void check_log(const std::filesystem::path& path) {
  constexpr std::size_t kEnough = 1 << 16;
  check_output(path, FileKind::transcript);
  if (!would_replace(path)) return;
  const std::string start = read_start(path, kEnough);
  for (const std::string_view line : split(start, '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (line.starts_with("error ") ||
        (words.size() > 1 && words[0] == ">" && recognise_dialect(Words(words).subspan(1))))
      return;
  }
  throw file_error("write", path, "it holds other text, not a log of the protocol; give another file");
}

}  // namespace

void configure(Engine& engine, const ServerSettings& settings) {
  engine.set(&EngineSettings::is_repeatable, settings.is_batch);
  engine.set(&EngineSettings::seed, 0);
  for (const Option& option : engine_options()) {
    if (!settings.flagged.contains(option.flag)) continue;
    option.set(engine, settings.flagged.at(option.flag));
    if (option.gate != nullptr) engine.set(option.gate, true);
  }
  for (const std::string_view option : settings.options) {
    const auto [name, value] = split_once(option, '=');
    set_option(engine, option_named(name), value, SetBy::flag);
  }
  apply_rules(engine, settings);
}

bool serve(const ServerSettings& settings) {
  Engine engine(Ceilings{.allows_files = !settings.refuses_files});
  configure(engine, settings);
  Output output(write_output_or_exit);
  if (!settings.log.empty()) {
    check_log(path_from_text(settings.log));
    output.log_to(path_from_text(settings.log));
  }
  exit_when_output_closes();
  return run_loop({engine, output, settings.is_batch, settings.encoding, settings.warn}, settings.dialect,
                  read_input);
}

}  // namespace cornerstone::protocol
