// How every form's reader keeps the tags that it meets.
#pragma once

#include <string>

#include "records/fault.h"
#include "records/limits.h"
#include "records/record.h"

namespace cornerstone::records {

// A tag that is given twice keeps both values. `count` says which of the game's tags this is.
inline void add_read_tag(Tags& tags, const Tag& tag, std::size_t count, std::size_t line) {
  if (count > kMaxTags)
    throw Fault(line, "the game is over the limit of " + std::to_string(kMaxTags) + " tags");
  const std::string_view earlier = tags.get(tag.name);
  if (earlier.empty() || earlier == tag.value) return tags.set(tag.name, tag.value);
  tags.set(tag.name, std::string(earlier).append("; ").append(tag.value));
}

}  // namespace cornerstone::records
