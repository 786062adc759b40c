// One response of a GTP engine.
#pragma once

#include <string>

#include "match/clients/client.h"

namespace cornerstone::match {

struct GtpAnswer {
  bool succeeded = false;
  std::string first_line;  // after its = or ?
};

// Skips whatever comes before it.
GtpAnswer hear_gtp_answer(Client& client, Deadline deadline);

}  // namespace cornerstone::match
