#include "play/saves.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "coach/phrases.h"
#include "records/reader.h"
#include "records/results.h"
#include "records/writer.h"

namespace cornerstone::play {
namespace {

namespace fs = std::filesystem;
using namespace coach::phrases;

constexpr int kGameVersion = 1;
constexpr int kChoicesVersion = 3;
constexpr std::array<std::string_view, 3> kCauses = {"resignation", "time forfeit", "agreement"};
constexpr std::string_view kVersionName = "SaveVersion";
constexpr std::size_t kMaxSaveBytes = 32 << 20;  // room for the longest game
constexpr const char* kChoicesFile = "choices.txt";

// Found without parsing the rest, whose form a newer version may have changed.
std::optional<std::int64_t> version_in(std::string_view text) {
  const std::size_t name = text.find(kVersionName);
  if (name == std::string_view::npos) return std::nullopt;
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \"", name + kVersionName.size())));
  return parse_integer(text.substr(0, text.find_first_not_of("0123456789")));
}

void require_intact(bool is_intact) {
  if (!is_intact) throw Error(ErrorCode::bad_file, "the save is damaged");
}

std::string final_position(const Game& game) { return game.rules().position_text(game.position()); }

std::string text_for(const Choices& choices, const SavedGame& saved) {
  records::Record record = {saved.game, {}, {}, {}, {}, {}};
  const std::string opponent = choices.has_computer() ? "Cornerstone " + choices.opponent() : "Player";
  record.tags.set("White", saved.player == Side::white ? "Player" : opponent);
  record.tags.set("Black", saved.player == Side::black ? "Player" : opponent);
  record.tags.set(kVersionName, std::to_string(kGameVersion));
  record.tags.set("PlayerSide", name_of(saved.player));
  // A file cut short would otherwise pass for a shorter game.
  record.tags.set("FinalPosition", final_position(saved.game));
  saved.clock.write_to(record);
  if (saved.concession) {
    record.declare({saved.concession->winner});
    record.tags.set(records::kTerminationTag, kCauses[saved.concession->cause]);
  }
  return records::to_pgn(record);
}

std::optional<Concession> concession_in(const records::Record& record) {
  const auto cause = std::ranges::find(kCauses, record.tags.get(records::kTerminationTag));
  if (!record.declared || cause == kCauses.end()) return std::nullopt;
  return Concession{static_cast<Concession::Cause>(cause - kCauses.begin()), record.declared->winner};
}

// As the XDG rules ask, each folder that has to be made is for its owner alone.
void make_private_folders(const fs::path& folder, std::error_code& problem) {
  if (fs::is_directory(folder, problem)) return;
  if (folder.has_relative_path() && folder.has_parent_path())
    make_private_folders(folder.parent_path(), problem);
  std::error_code ignored;  // not every file system has permissions
  if (fs::create_directory(folder, problem)) fs::permissions(folder, fs::perms::owner_all, ignored);
}

std::string save_file(const Choices& choices) { return choices.save_name() + ".pgn"; }

// Whether `later` has all the moves of `earlier`.
bool leads_to(const Game& earlier, const Game& later) {
  return earlier.start() == later.start() &&
         std::ranges::mismatch(earlier.moves(), later.moves()).in1 == earlier.moves().end();
}

}  // namespace

bool SavedGame::has_been_played(const Choices& choices) const {
  for (std::size_t i = 0; i < game.moves().size(); ++i) {
    const bool is_persons_turn = !choices.has_computer() || game.position_before(i).turn == player;
    if (is_persons_turn && !game.moves()[i].is_pass()) return true;
  }
  return false;
}

Saves::Saves(std::optional<fs::path> folder, Notes& notes) : notes_(notes), folder_(std::move(folder)) {
  if (!folder_) notes_.add(Tone::warning, kNowhereToSave);
}

void Saves::load_choices(Choices& choices) {
  load(kChoicesFile, [&](std::string_view text) {
    Choices remembered = choices;
    for (const std::string_view line : split(text, '\n')) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty() || words[0] == kVersionName) continue;
      const Setting* const setting = find_setting(words[0]);
      require_intact(setting != nullptr && words.size() == 2);
      remembered.set(*setting, words[1]);
    }
    choices = remembered;
    stored_choices_ = text;
  });
}

std::optional<SavedGame> Saves::load_game(const Choices& choices) {
  std::optional<SavedGame> saved = read_game(save_file(choices), choices);
  stored_game_ = saved ? text_for(choices, *saved) : "";
  backup_ = Backup::not_failed;
  return saved;
}

std::optional<SavedGame> Saves::read_game(const std::string& name, const Choices& choices) {
  std::optional<SavedGame> saved;
  load(name, [&](std::string_view text) {
    const records::Record record = records::parse_record(text);
    const std::string_view side = record.tags.get("PlayerSide");
    require_intact(record.game.kind() == choices.game() && (side == "white" || side == "black") &&
                   record.tags.get("FinalPosition") == final_position(record.game));
    saved = {record.game, side == "white" ? Side::white : Side::black, GameClock::of(record),
             concession_in(record)};
  });
  return saved;
}

void Saves::store_choices(const Choices& choices) {
  std::string text = std::string(kVersionName) + " " + std::to_string(kChoicesVersion) + "\n";
  for (const Setting& setting : settings()) {
    if (setting.scope != Scope::this_run)
      text.append(setting.name).append(" ").append(choices.value(setting.name)).append("\n");
  }
  if (text != stored_choices_ && store(kChoicesFile, text)) stored_choices_ = text;
}

bool Saves::store_game(const Choices& choices, const SavedGame& saved) {
  const std::string text = text_for(choices, saved);
  if (backup_ == Backup::given_up || !store(save_file(choices), text)) return false;
  stored_game_ = text;
  return true;
}

bool Saves::make_room(const Choices& choices, const SavedGame& current) {
  std::error_code ignored;
  if (!folder_ || keep_games(choices, current) || !fs::exists(*folder_ / save_file(choices), ignored)) {
    backup_ = Backup::not_failed;
    return true;
  }
  if (backup_ == Backup::not_failed) {
    backup_ = Backup::failed;
    notes_.add(Tone::warning, kNoBackup);
    return false;
  }
  backup_ = Backup::given_up;
  stored_game_.clear();  // from now on the save holds another game than the current one
  notes_.add(Tone::warning, kPlayingUnsaved, {printable(text_of(*folder_ / save_file(choices)))});
  return true;
}

bool Saves::keep_games(const Choices& choices, const SavedGame& current) {
  const std::string previous_file = choices.save_name() + ".previous.pgn";
  const std::optional<SavedGame> on_disk = read_game(save_file(choices), choices);
  if (on_disk && text_for(choices, *on_disk) != stored_game_) {
    if (on_disk->has_been_played(choices)) {
      const bool is_played_on = current.has_been_played(choices) && leads_to(current.game, on_disk->game);
      if (is_played_on) return keep_other_game(previous_file, choices, *on_disk);
      if (!keep_other_game(unused_name(choices.save_name() + ".other-", ".pgn"), choices, *on_disk))
        return false;
    }
    // The other window may have played this game further before it began a new one.
    const std::optional<SavedGame> previous = read_game(previous_file, choices);
    if (previous && leads_to(current.game, previous->game)) return true;
  }
  return !current.has_been_played(choices) || store(previous_file, text_for(choices, current));
}

bool Saves::keep_other_game(const std::string& name, const Choices& choices, const SavedGame& other) {
  if (!store(name, text_for(choices, other))) return false;
  notes_.add(Tone::warning, kOtherGameKept, {printable(text_of(*folder_ / name))});
  return true;
}

std::string Saves::unused_name(const std::string& before, const std::string& after) const {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    std::string name = before + std::to_string(number) + after;
    if (!fs::exists(*folder_ / name, ignored)) return name;
  }
}

void Saves::load(const std::string& name, const std::function<void(std::string_view)>& parse) {
  std::error_code ignored;
  if (!folder_ || !fs::exists(*folder_ / name, ignored)) return;
  try {
    const std::string text = read_file(*folder_ / name, kMaxSaveBytes);
    const std::optional<std::int64_t> version = version_in(text);
    if (version > (name == kChoicesFile ? kChoicesVersion : kGameVersion)) return set_aside(name, true);
    require_intact(version >= 1);
    parse(text);
  } catch (const Error&) {
    set_aside(name, false);
  }
}

void Saves::set_aside(const std::string& name, bool is_newer) {
  const std::string new_name = unused_name(name + (is_newer ? ".newer-" : ".damaged-"));
  std::error_code problem;
  fs::rename(*folder_ / name, *folder_ / new_name, problem);
  if (problem) untouchable_.insert(name);
  notes_.add(
      Tone::warning,
      notes_.say(is_newer ? kNewer : kDamaged, {printable(text_of(*folder_ / name))}) + " " +
          (problem ? notes_.say(kCannotSetAside, {problem.message()}) : notes_.say(kSetAside, {new_name})));
}

bool Saves::store(const std::string& name, std::string_view text) {
  if (!folder_ || untouchable_.contains(name)) return false;
  std::error_code problem;
  make_private_folders(*folder_, problem);
  std::string cause = problem.message();
  try {
    if (!problem) {
      write_file_atomically(*folder_ / name, text);
      return true;
    }
  } catch (const Error& error) {
    cause = trim(split(error.what(), ':').back());
  }
  notes_.add(Tone::warning, kCannotSave, {printable(text_of(*folder_ / name)), cause});
  return false;
}

}  // namespace cornerstone::play
