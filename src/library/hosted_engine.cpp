#include "library/hosted_engine.h"

#include <fmt/format.h>

#include "library/flags.h"
#include "protocol/loop.h"

namespace cornerstone::library {
namespace {

Ceilings ceilings_for(const protocol::ServerSettings& settings) {
  constexpr int kMegabytesOnTheWeb = 1024;  // half of all that WebAssembly can have
  Ceilings ceilings{.allows_files = !settings.refuses_files};
  if (kIsWeb) ceilings.hash_megabytes = kMegabytesOnTheWeb;
  if (kIsWeb) ceilings.threads = 1;
  return ceilings;
}

}  // namespace

HostedEngine::HostedEngine(Words flags) {
  const auto serve_with_flags =
      [this, words = std::vector<std::string>(flags.begin(), flags.end())](int /*index*/) {
        try {
          serve(words);
        } catch (...) {
          // There was no memory even for the message. The host learns that the engine has ended.
        }
        inbox_->abandon();
        outbox_.close();
      };
  if (thread_.start(1, serve_with_flags) == 0) throw Error(ErrorCode::no_memory, "cannot start a thread");
}

void HostedEngine::serve(const std::vector<std::string>& flags) {
  ignore_broken_pipes_on_this_thread();
  protocol::Output output([this](std::string_view text) { outbox_.put(text); });
  try {
    const protocol::ServerSettings settings =
        settings_from(std::vector<std::string_view>(flags.begin(), flags.end()));
    Engine engine(ceilings_for(settings), &shutdown_);
    protocol::configure(engine, settings);
    protocol::run_loop({engine, output, settings.is_batch, settings.encoding}, settings.dialect, inbox_);
  } catch (const Error& error) {
    output.line(fmt::format("error {}: {}", name_of(error.code()), error.what()));
  } catch (const std::bad_alloc&) {
    output.line("error no-memory: out of memory");
  }
}

bool HostedEngine::send(std::string_view lines) {
  protocol::LineReader reader([&lines](std::span<char> buffer) {
    const std::size_t size = lines.copy(buffer.data(), buffer.size());
    lines.remove_prefix(size);
    return size;
  });
  while (std::optional<protocol::InputLine> line = reader.next()) {
    if (kIsWeb && !inbox_->has_room()) return false;
    inbox_->post(std::move(*line));
  }
  return true;
}

}  // namespace cornerstone::library
