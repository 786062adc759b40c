// Saves one game to a file that the user names, under the rule of base/outputs.h.
#pragma once

#include <filesystem>

#include "records/assumed.h"
#include "records/record.h"
#include "records/warn.h"

namespace cornerstone::records {

// Writes PGN in place of one game in PGN. Any other record is first copied to a backup, which `tell` names.
// Throws a bad-file Error, also for a file that is no record.
void save_record(const std::filesystem::path& path, const Record& record, const Assumed& assumed,
                 const Warn& tell);

}  // namespace cornerstone::records
