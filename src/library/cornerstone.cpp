// The C interface. Nothing may be thrown across it.
#if defined(_WIN32)
#define CORNERSTONE_API __declspec(dllexport)
#else
#define CORNERSTONE_API __attribute__((visibility("default")))
#endif

#include "library/cornerstone.h"

#include <string>
#include <vector>

#include "base/version.h"
#include "library/hosted_engine.h"

struct cornerstone_engine {
  explicit cornerstone_engine(cornerstone::Words flags) : hosted(flags) {}

  cornerstone::library::HostedEngine hosted;
  std::string last_line;
};

const char* cornerstone_version() { return cornerstone::version().data(); }

cornerstone_engine* cornerstone_create(const char* const* flags) try {
  std::vector<std::string_view> words;
  for (; flags != nullptr && *flags != nullptr; ++flags) words.emplace_back(*flags);
  return new cornerstone_engine(words);
} catch (...) {
  return nullptr;
}

int cornerstone_send(cornerstone_engine* engine, const char* lines) try {
  if (engine == nullptr) return CORNERSTONE_FAILED;
  if (engine->hosted.has_ended()) return CORNERSTONE_ENDED;
  if (lines == nullptr) {
    engine->hosted.end_input();
    return CORNERSTONE_OK;
  }
  return engine->hosted.send(lines) ? CORNERSTONE_OK : CORNERSTONE_FAILED;
} catch (...) {
  return CORNERSTONE_FAILED;
}

int cornerstone_receive(cornerstone_engine* engine, const char** line, int timeout_ms) try {
  using cornerstone::library::Outbox;
  if (line != nullptr) *line = nullptr;
  if (engine == nullptr || line == nullptr) return CORNERSTONE_FAILED;
  const auto patience = timeout_ms < 0 ? std::nullopt : std::optional(std::chrono::milliseconds(timeout_ms));
  const Outbox::News news = engine->hosted.outbox().take(engine->last_line, patience);
  if (news != Outbox::News::line) return news == Outbox::News::none ? CORNERSTONE_TIMEOUT : CORNERSTONE_ENDED;
  *line = engine->last_line.c_str();
  return CORNERSTONE_OK;
} catch (...) {
  return CORNERSTONE_FAILED;
}

void cornerstone_destroy(cornerstone_engine* engine) { delete engine; }
