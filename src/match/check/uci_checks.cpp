#include "match/check/uci_checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "match/clients/uci_message.h"

namespace cornerstone::match {
namespace {

// Returns the move. `on_message` is shown what comes before it.
template <class OnMessage>
std::string await_move(Client& client, Deadline deadline, OnMessage on_message) {
  while (true) {
    const UciMessage message(client.hear(deadline));
    if (message.command() == "bestmove" && message.starts_line())
      return std::string(message.word_after("bestmove"));
    on_message(message);
  }
}

std::string await_move(Client& client, Deadline deadline) {
  return await_move(client, deadline, [](const UciMessage&) {});
}

bool gives_move_within(Client& client, double seconds) {
  try {
    await_move(client, deadline_in(seconds));
    return true;
  } catch (const NoResponse& silence) {
    if (!silence.timed_out()) throw;
    return false;
  }
}

void require_sound(const UciOption& option, std::string_view line) {
  const std::optional<std::int64_t> number = parse_integer(option.default_value);
  const auto is_default = [&](const std::string& choice) {
    return same_ignoring_case(choice, option.default_value);
  };
  const bool is_sound = option.type == "spin" ? number && *number >= option.min && *number <= option.max
                        : option.type == "check" || option.type == "combo"
                            ? std::ranges::any_of(option.choices, is_default)
                            : option.type == "string" || option.type == "button";
  expect(is_sound,
         fmt::format("sent '{}', whose type is unknown or does not allow its default", printable(line)));
}

void try_introduction(const Examiner& examiner, Client& client) {
  const Deadline deadline = examiner.patience();
  client.say("uci", deadline);
  bool has_name = false;
  for (UciMessage message(client.hear(deadline)); message.command() != "uciok";
       message = UciMessage(client.hear(deadline))) {
    has_name |= message.command() == "id" && !message.word_after("name").empty();
  }
  expect(has_name, "sent no 'id name' before 'uciok'");
}

void try_options(const Examiner& examiner, Client& client) {
  const Deadline deadline = examiner.patience();
  client.say("uci", deadline);
  for (UciMessage message(client.hear(deadline)); message.command() != "uciok";
       message = UciMessage(client.hear(deadline))) {
    if (message.command() != "option" || !message.starts_line()) continue;
    UciOptions one;
    one.note(message.text());
    const UciOption* const option = one.find(one.names());
    require_sound(option != nullptr ? *option : UciOption{}, message.text());
  }
}

void start_endless_search(const Examiner& examiner, Client& client) {
  client.say({"position startpos", "go infinite"}, examiner.patience());
}

void try_stop(const Examiner& examiner, Client& client) {
  constexpr double kSearchSeconds = 0.2, kStopSeconds = 1;
  start_endless_search(examiner, client);
  expect(!gives_move_within(client, kSearchSeconds), "ended an infinite search before 'stop'");
  client.say("stop", examiner.patience());
  Game(examiner.request().rules).parse_move(await_move(client, deadline_in(kStopSeconds)));
}

void try_depth(const Examiner& examiner, Client& client) {
  client.say({"position startpos", "go depth 2"}, examiner.patience());
  await_move(client, examiner.patience(), [](const UciMessage& message) {
    const std::int64_t depth = message.number_after("depth").value_or(0);
    expect(depth <= 2, fmt::format("went on to depth {}", depth));
  });
}

void try_nodes(const Examiner& examiner, Client& client) {
  constexpr std::int64_t kMostNodes = 100'000;  // engines look at their limits only now and then
  client.say({"position startpos", "go nodes 1000"}, examiner.patience());
  await_move(client, examiner.patience(), [](const UciMessage& message) {
    const std::int64_t nodes = message.number_after("nodes").value_or(0);
    expect(nodes <= kMostNodes, fmt::format("went on to {} nodes", nodes));
  });
}

// A copy may come late, or only with a later search. Empty if none comes, whatever else goes wrong.
std::string failure_by_copies(const Examiner& examiner) {
  constexpr int kSearches = 3;
  constexpr double kListenSeconds = 0.25;
  bool has_copy = false;
  const std::string failure = examiner.failure_of(examiner.quick(), [&](Client& client) {
    for (int i = 0; i < kSearches; ++i) {
      client.say({"position startpos", "go depth 1 movetime 50"}, examiner.patience());
      await_move(client, examiner.patience());
    }
    client.synchronise(examiner.patience());
    has_copy = !client.take_violations()[place_of(Violation::extra_bestmove)].empty() ||
               gives_move_within(client, kListenSeconds);
    expect(!has_copy, "sent a second bestmove for one go, so no later answer can be checked");
  });
  return has_copy ? failure : "";
}

}  // namespace

bool check_uci(const Examiner& examiner) {
  const EngineSpec& spec = examiner.quick();
  const auto with = [&](void (*trial)(const Examiner&, Client&)) {
    return [&examiner, trial](Client& client) { trial(examiner, client); };
  };
  const std::string silence = examiner.failure_of(spec, [](Client&) {});
  if (!silence.empty()) return examiner.report("handshake", silence);
  examiner.report("handshake", examiner.failure_of_ungreeted(spec, with(try_introduction)));
  examiner.report("options", examiner.failure_of_ungreeted(spec, with(try_options)));
  if (const std::string failure = failure_by_copies(examiner); !failure.empty())
    return examiner.report("one-bestmove", failure);
  examiner.check("unknown-command", spec, [&](Client& client) {
    client.say("no-such-command", examiner.patience());
    client.synchronise(examiner.patience());
  });
  examiner.check("stop", spec, with(try_stop));
  examiner.check("isready", spec, [&](Client& client) {
    start_endless_search(examiner, client);
    client.synchronise(examiner.patience());
  });
  examiner.check("idle-stop", spec, [&](Client& client) {
    client.say("stop", examiner.patience());
    client.synchronise(examiner.patience());
    expect(client.take_violations()[place_of(Violation::extra_bestmove)].empty(),
           "sent a bestmove with no go");
  });
  examiner.check("depth", spec, with(try_depth));
  examiner.check("nodes", spec, with(try_nodes));
  return true;
}

std::string choice_among(const Examiner& examiner, Client& client, std::string_view moves) {
  client.synchronise(examiner.patience());
  client.say(fmt::format("go depth 1 movetime 50 searchmoves {}", moves), examiner.patience());
  return await_move(client, examiner.patience());
}

}  // namespace cornerstone::match
