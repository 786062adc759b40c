#include "match/check/examiner.h"
#include "match/clients/gtp_answer.h"

namespace cornerstone::match {

bool check_gtp(const Examiner& examiner) {
  const EngineSpec& spec = examiner.quick();
  const auto answer_to = [&](Client& client, const std::string& command) {
    client.say(command, examiner.patience());
    return hear_gtp_answer(client, examiner.patience());
  };
  const std::string silence = examiner.failure_of(spec, [](Client&) {});
  if (!silence.empty()) return examiner.report("handshake", silence);
  examiner.check("handshake", spec, [&](Client& client) {
    const std::string version = answer_to(client, "protocol_version").first_line;
    expect(version == "2", "gave the protocol version " + in_quotes(version));
    for (const char* const command : {"name", "version", "list_commands"})
      expect(answer_to(client, command).succeeded, "refused " + in_quotes(command));
    expect(answer_to(client, "known_command genmove").first_line == "true",
           "did not say that it knows genmove");
  });
  examiner.check("ids", spec, [&](Client& client) {
    const std::string answer = answer_to(client, "17 name").first_line;
    expect(split_once(answer, ' ').first == "17", "did not repeat the command's number");
  });
  examiner.check("unknown-command", spec, [&](Client& client) {
    expect(!answer_to(client, "no_such_command").succeeded, "answered with '=' in place of '?'");
    client.synchronise(examiner.patience());
  });
  return true;
}

}  // namespace cornerstone::match
