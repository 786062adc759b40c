#include "review/game_range.h"

#include <fmt/format.h>

#include <exception>
#include <map>
#include <mutex>

#include "base/thread_pool.h"

namespace cornerstone::review {

GameRange parse_range(std::string_view text) {
  if (same_ignoring_case(text, "all")) return {};
  const auto [from, to] = split_once(text, '-');
  const std::int64_t first = parse_integer(from).value_or(0);
  const std::int64_t last = from.size() == text.size() ? first : parse_integer(to).value_or(0);
  if (first >= 1 && last >= first) return {static_cast<std::size_t>(first), static_cast<std::size_t>(last)};
  throw Error(ErrorCode::bad_argument,
              "it needs a number from 1 on, a range such as 3-10, or all, not " + in_quotes(text));
}

void work_through(records::RecordReader& reader, const GameRange& range, int threads,
                  const std::function<Delivery(const records::Entry&, int thread)>& work,
                  const std::function<void(const std::string&)>& complain) {
  std::mutex mutex;
  std::size_t read = 0, due = range.first;
  std::map<std::size_t, Delivery> waiting;
  std::exception_ptr failure;

  const auto next_entry = [&]() -> std::optional<records::Entry> {
    const std::lock_guard lock(mutex);
    while (!failure && read < range.last) {
      std::optional<records::Entry> entry = reader.next();
      if (!entry || ++read >= range.first) return entry;
    }
    return std::nullopt;
  };
  const auto delivery_for = [&](const records::Entry& entry, int thread) -> Delivery {
    try {
      if (entry.record) return work(entry, thread);
      return [&complain, text = entry.problem.text()] { complain(text); };
    } catch (const Error& error) {
      return [&complain, text = records::Problem{entry.number, entry.line, 0, error.what()}.text()] {
        complain(text);
      };
    }
  };
  const auto serve = [&](int thread) {
    try {
      while (const std::optional<records::Entry> entry = next_entry()) {
        Delivery delivery = delivery_for(*entry, thread);
        const std::lock_guard lock(mutex);
        waiting[entry->number] = std::move(delivery);
        while (waiting.contains(due)) waiting.extract(due++).mapped()();
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      failure = std::current_exception();
    }
  };

  ThreadPool helpers;
  helpers.start(threads - 1, [&](int index) { serve(index + 1); });
  serve(0);
  helpers.wait();
  if (failure) std::rethrow_exception(failure);
  if (read < range.first)
    throw Error(ErrorCode::bad_file,
                fmt::format("there is no game {}, since the file holds {}", range.first, read));
}

}  // namespace cornerstone::review
