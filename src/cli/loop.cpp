#include <memory>
#include <string>

#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "protocol/flags.h"
#include "protocol/server.h"

namespace cornerstone::cli {

void add_loop(CLI::App& app) {
  const auto settings = std::make_shared<protocol::ServerSettings>();
  settings->warn = tell;
  for (const protocol::Flag& flag : protocol::loop_flags()) {
    const auto apply = [settings, &flag](std::string_view value) { flag.apply(*settings, value); };
    if (flag.values.empty()) {
      app.add_flag_callback(
          flag.name, [apply] { apply({}); }, flag.help);
      continue;
    }
    CLI::Option* const option = app.add_option(flag.name)->description(flag.help)->type_name(flag.values);
    if (flag.is_repeatable) option->take_all();
    option->check(read_by(apply));
  }
  app.add_option("--log", settings->log, "Append the dialogue to this file")->type_name("FILE");

  app.callback([&app, settings] {
    if (!app.get_subcommands().empty()) return;
    const bool all_succeeded = apply_flags([&] { return protocol::serve(*settings); });
    if (settings->is_batch && !all_succeeded) throw CLI::RuntimeError(kExitFailure);
  });
}

}  // namespace cornerstone::cli
