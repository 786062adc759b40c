#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "match/check/examiner.h"
#include "match/check/positions.h"
#include "match/clients/uci_message.h"

namespace cornerstone::match {
namespace {

// "search PV EVAL 0 DEPTH" or "book PV EVAL GAMES DEPTH", in which the moves may run together.
void require_sound_hint(const Game& game, std::string_view line) {
  constexpr std::size_t kMoveLength = 2;
  const std::vector<std::string_view> words = split_words(line);
  expect(words.size() >= 5, fmt::format("sent '{}', which lacks a field", printable(line)));
  std::vector<std::string_view> moves;
  for (const std::string_view part : split(words[1], '-')) {
    for (std::size_t at = 0; at < part.size(); at += kMoveLength)
      moves.push_back(part.substr(at, kMoveLength));
  }
  const std::string why = illegality_of_line(game, moves);
  expect(why.empty(), fmt::format("sent '{}': {}", printable(line), why));
}

}  // namespace

bool check_nboard(const Examiner& examiner) {
  const EngineSpec& spec = examiner.quick();
  if (!examiner.check("handshake", spec, [](Client&) {})) return false;
  const Game game = ordinary_game(examiner.request().rules, 14);
  examiner.check("unknown-command", spec, [&](Client& client) {
    client.say("no-such-command", examiner.patience());
    client.synchronise(examiner.patience());
  });
  examiner.check("stop", spec, [&](Client& client) {
    examiner.show(client, game, spec);
    client.say({"set depth 60", "go"}, examiner.patience());
    std::this_thread::sleep_for(std::chrono::milliseconds(500));  // so that the search has begun
    client.synchronise(examiner.patience());
  });
  examiner.check("keeps-position", spec, [&](Client& client) {
    examiner.show(client, game, spec);
    for (int times = 0; times < 4; ++times) examiner.require_legal_move(client, game, spec);
  });
  examiner.check("hint", spec, [&](Client& client) {
    examiner.show(client, game, spec);
    const Deadline deadline = examiner.patience();
    client.say("hint 1", deadline);
    std::string_view line = client.hear(deadline);
    while (!line.starts_with("search ") && !line.starts_with("book ")) line = client.hear(deadline);
    require_sound_hint(game, line);
  });
  return true;
}

}  // namespace cornerstone::match
