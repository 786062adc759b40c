#include "play/saves.h"

#include <algorithm>
#include <utility>

#include "coach/phrases.h"
#include "records/reader.h"
#include "records/writer.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

constexpr int kChoicesVersion = 4;
constexpr const char* kChoicesFile = "choices.txt";

std::string text_for(const SavedGame& saved) { return records::to_pgn(record_of(saved)); }

std::string save_file(const Choices& choices) { return choices.save_name() + ".pgn"; }

// Whether `later` has all the moves of `earlier`.
bool leads_to(const Game& earlier, const Game& later) {
  return earlier.start() == later.start() &&
         std::ranges::mismatch(earlier.moves(), later.moves()).in1 == earlier.moves().end();
}

}  // namespace

void Saves::load_choices(Choices& choices) {
  folder_.load(kChoicesFile, kChoicesVersion, [&](std::string_view text) {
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
  stored_game_ = saved ? text_for(*saved) : "";
  backup_ = Backup::not_failed;
  return saved;
}

std::optional<SavedGame> Saves::read_game(const std::string& name, const Choices& choices) {
  std::optional<SavedGame> saved;
  folder_.load(name, kSavedGameVersion, [&](std::string_view text) {
    const records::Record record = records::parse_record(text);
    require_intact(record.game.kind() == choices.game());
    saved = saved_game_in(record);
    // The file's name settles who plays on, so a copy from another opponent's save cannot count.
    if (std::exchange(saved->terms.opponent, choices.opponent()) != choices.opponent()) {
      saved->terms.is_rated = false;
      saved->terms.computer_elo = 0;
    }
  });
  return saved;
}

void Saves::store_choices(const Choices& choices) {
  std::string text = std::string(kVersionName) + " " + std::to_string(kChoicesVersion) + "\n";
  for (const Setting& setting : settings()) {
    if (setting.scope != Scope::this_run)
      text.append(setting.name).append(" ").append(choices.value(setting.name)).append("\n");
  }
  if (text != stored_choices_ && folder_.store(kChoicesFile, text)) stored_choices_ = text;
}

bool Saves::store_game(const Choices& choices, const SavedGame& saved) {
  const std::string text = text_for(saved);
  if (backup_ == Backup::given_up || !folder_.store(save_file(choices), text)) return false;
  stored_game_ = text;
  return true;
}

bool Saves::make_room(const Choices& choices, const SavedGame& current) {
  if (keep_games(choices, current) || !folder_.has(save_file(choices))) {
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
  notes_.add(Tone::warning, kPlayingUnsaved, {folder_.shown_path(save_file(choices))});
  return true;
}

bool Saves::keep_games(const Choices& choices, const SavedGame& current) {
  const std::string previous_file = choices.save_name() + ".previous.pgn";
  const std::optional<SavedGame> on_disk = read_game(save_file(choices), choices);
  if (on_disk && text_for(*on_disk) != stored_game_) {
    if (on_disk->has_been_played()) {
      const bool is_played_on = current.has_been_played() && leads_to(current.game, on_disk->game);
      if (is_played_on) return keep_other_game(previous_file, *on_disk);
      if (!keep_other_game(folder_.unused_name(choices.save_name() + ".other-", ".pgn"), *on_disk))
        return false;
    }
    // The other window may have played this game further before it began a new one.
    const std::optional<SavedGame> previous = read_game(previous_file, choices);
    if (previous && leads_to(current.game, previous->game)) return true;
  }
  return !current.has_been_played() || folder_.store(previous_file, text_for(current));
}

bool Saves::keep_other_game(const std::string& name, const SavedGame& other) {
  if (!folder_.store(name, text_for(other))) return false;
  notes_.add(Tone::warning, kOtherGameKept, {folder_.shown_path(name)});
  return true;
}

}  // namespace cornerstone::play
