// An engine shows its rules by the moves that it accepts and plays. Its searches on the way also show
// whatever is wrong with its `info` lines, and any answer too many.
#include <fmt/format.h>

#include <algorithm>

#include "core/notation.h"
#include "match/check/examiner.h"
#include "match/check/positions.h"
#include "match/check/uci_checks.h"
#include "match/clients/gtp_answer.h"

namespace cornerstone::match {
namespace {

class RuleChecker {
 public:
  explicit RuleChecker(const Examiner& examiner)
      : examiner_(examiner), spec_(examiner.quick()), rules_(examiner.request().rules) {}

  void run() {
    if (spec_.protocol == Protocol::uci) find_out_about_searchmoves();
    if (spec_.protocol != Protocol::gtp) {
      takes_set_up_ = examiner_.check("set-up", spec_, [&](Client& client) {
        for (const std::size_t plies : {2, 3, 4, 5}) {
          const Game game = ordinary_game(rules_, plies);
          probe(client, part_of(game, game.moves().size(), game.moves().size()));
        }
      });
    }
    const CheckRequest& request = examiner_.request();
    for (const PositionSet& set : positions_to_check(rules_, request.positions, request.seed))
      examiner_.report(fmt::format("rules-{}", set.name), failure_in(set));
    if (spec_.protocol == Protocol::uci) {
      report_violation("info", Violation::malformed_info);
      report_violation("pv", Violation::illegal_pv);
    }
    report_violation("one-bestmove", Violation::extra_bestmove);
  }

 private:
  // `searchmoves` shows which moves an engine has, if it heeds the list and filters its own moves by it.
  void find_out_about_searchmoves() {
    const Game start(rules_);
    const auto succeeds = [&](const auto& trial) {
      return examiner_
          .failure_of(spec_,
                      [&](Client& client) {
                        client.say("position startpos", examiner_.patience());
                        trial(client, start);
                      })
          .empty();
    };
    heeds_searchmoves_ = succeeds([&](Client& client, const Game& game) {
      for (const Move move : game.legal_moves()) require_playable(client, move);
    });
    filters_searchmoves_ = heeds_searchmoves_ && succeeds([&](Client& client, const Game& game) {
                             require_unplayable(client, game);
                           });
  }

  void require_playable(Client& client, Move move) const {
    expect(same_ignoring_case(choice_among(examiner_, client, move_text(move)), move_text(move)),
           "does not have the legal move " + move_text(move));
  }

  void require_unplayable(Client& client, const Game& game) const {
    const std::vector<std::string> illegal = illegal_moves(game);
    if (illegal.empty()) return;
    const std::string move = to_lower(choice_among(examiner_, client, join(illegal)));
    if (std::ranges::count(illegal, move) != 0) game.parse_move(move);  // throws, with the reason
  }

  void require_refused_over_gtp(Client& client, const Game& game) const {
    for (const std::string& move : illegal_moves(game)) {
      client.say(fmt::format("play {} {}", name_of(game.position().turn), move), examiner_.patience());
      if (hear_gtp_answer(client, examiner_.patience()).succeeded)
        throw Refusal("accepted the illegal move " + move);
      client.forget_said(1);
    }
  }

  void probe(Client& client, const Game& game, bool asks_for_move = true) {
    examiner_.show(client, game, spec_);
    if (spec_.protocol == Protocol::gtp) require_refused_over_gtp(client, game);
    if (asks_for_move) examiner_.require_legal_move(client, game, spec_);
    client.synchronise(examiner_.patience());
    const ViolationNotes notes = client.take_violations();
    for (std::size_t i = 0; i < notes.size(); ++i) {
      if (violations_[i].empty()) violations_[i] = notes[i];
    }
    if (heeds_searchmoves_) {
      const std::vector<Move> moves = game.legal_moves();
      for (const Move move : {longest_move(game), moves.front(), moves.back()})
        require_playable(client, move);
    }
    if (filters_searchmoves_) require_unplayable(client, game);
  }

  std::string failure_in(const PositionSet& set) {
    // GTP cannot ask for a quick search, and shows the rules without one.
    constexpr std::size_t kSearchesOverGtp = 3;
    const std::size_t first_searched =
        spec_.protocol == Protocol::gtp ? set.games.size() - std::min(set.games.size(), kSearchesOverGtp) : 0;
    std::size_t index = 0;
    const std::string failure = examiner_.failure_of(spec_, [&](Client& client) {
      for (; index < set.games.size(); ++index) probe(client, set.games[index], index >= first_searched);
    });
    return failure.empty() ? failure : shrunk(set.games[index], failure, index >= first_searched);
  }

  // Drops moves from the front, as a set-up position, and then from the end, for as long as it still fails.
  std::string shrunk(const Game& game, std::string failure, bool asks_for_move) {
    std::size_t first = 0, last = game.moves().size();
    const auto fails = [&](std::size_t from, std::size_t to) {
      const Game part = part_of(game, from, to);
      if (part.must_pass()) return false;
      const std::string found =
          examiner_.failure_of(spec_, [&](Client& client) { probe(client, part, asks_for_move); });
      if (found.empty()) return false;
      failure = found;
      first = from;
      last = to;
      return true;
    };
    for (std::size_t from = last + 1; takes_set_up_ && from-- > 0 && !fails(from, last);) continue;
    for (std::size_t to = first; to < last && !fails(first, to);) ++to;

    const std::size_t shown = takes_set_up_ ? first : last;
    const std::string moves = moves_text(std::span(game.moves()).subspan(shown, last - shown));
    return fmt::format("in {}{}{} {}", rules_->position_text(game.position_before(shown)),
                       moves.empty() ? "" : " after ", moves, failure);
  }

  void report_violation(std::string_view name, Violation violation) const {
    const std::string& note = violations_[place_of(violation)];
    examiner_.report(name, note.empty() ? note : "it " + note);
  }

  const Examiner& examiner_;
  const EngineSpec& spec_;
  RulesPtr rules_;
  bool takes_set_up_ = false;
  bool heeds_searchmoves_ = false;
  bool filters_searchmoves_ = false;
  ViolationNotes violations_;
};

}  // namespace

void check_rules(const Examiner& examiner) { RuleChecker(examiner).run(); }

}  // namespace cornerstone::match
