#include "match/clients/gtp_answer.h"

#include <algorithm>

namespace cornerstone::match {
namespace {

// GTP has control characters dropped, except that a tab is a space.
std::string hear_cleaned(Client& client, Deadline deadline) {
  std::string line(client.hear(deadline));
  std::ranges::replace(line, '\t', ' ');
  std::erase_if(line, [](unsigned char byte) { return byte < ' ' || byte == '\x7f'; });
  return std::string(trim(line));
}

}  // namespace

GtpAnswer hear_gtp_answer(Client& client, Deadline deadline) {
  std::string line = hear_cleaned(client, deadline);
  while (!line.starts_with('=') && !line.starts_with('?')) line = hear_cleaned(client, deadline);
  GtpAnswer answer{line.front() == '=', std::string(trim(std::string_view(line).substr(1)))};
  while (!line.empty()) line = hear_cleaned(client, deadline);
  return answer;
}

}  // namespace cornerstone::match
