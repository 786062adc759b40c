#include "core/web/fetched_file.h"

#include <emscripten/emscripten.h>

#include <map>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/threads.h"

namespace cornerstone {
namespace {

struct alignas(64) FileBlock {
  char bytes[64];
};

struct Download {
  bool is_under_way = false;
  bool is_checked = false;
  std::vector<FileBlock> blocks;
  std::string_view file;
  std::string failure;
};

}  // namespace

extern "C" {

// JavaScript fills what this returns, before any thread has another turn. Null if the file is too large.
EMSCRIPTEN_KEEPALIVE char* room_for_part(Download* download, std::size_t size, std::size_t expected_size) {
  constexpr std::size_t kMostBytes = 256 << 20;
  const std::size_t before = download->file.size();
  if (before + size > kMostBytes) return nullptr;
  try {
    download->blocks.reserve(expected_size / sizeof(FileBlock) + 1);
    download->blocks.resize((before + size) / sizeof(FileBlock) + 1);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
  char* const start = reinterpret_cast<char*>(download->blocks.data());
  download->file = {start, before + size};
  return start + before;
}

// The cause is null if all went well.
EMSCRIPTEN_KEEPALIVE void end_fetch(Download* download, const char* cause) {
  if (cause != nullptr || download->file.empty())
    *download = {.failure = cause != nullptr ? cause : "it is empty"};
  download->is_under_way = false;
  Condition::notify_all();
}

// clang-format off
EM_JS(void, fetch_file, (const char* name, void* download), { Module['fetchFile'](UTF8ToString(name), download); })
// clang-format on
}

std::string_view fetched_file(const std::string& name, void (*check)(std::string_view content)) {
  static std::map<std::string, Download> downloads;
  Download& download = downloads[name];
  if (download.is_checked) return download.file;
  if (!download.is_under_way && download.blocks.empty()) {
    download = {.is_under_way = true};
    fetch_file(name.c_str(), &download);
  }
  std::unique_lock<std::mutex> none;
  Condition::wait(none, [&] { return !download.is_under_way; });
  try {
    if (download.blocks.empty()) throw Error(ErrorCode::bad_file, download.failure);
    check(download.file);
  } catch (const Error& error) {
    download = {.failure = error.what()};
    throw Error(ErrorCode::bad_file, "cannot load " + name + ": " + error.what());
  }
  download.is_checked = true;
  return download.file;
}

}  // namespace cornerstone
