#include "base/web/green_threads.h"

#include <emscripten/emscripten.h>
#include <emscripten/fiber.h>

#include <algorithm>
#include <array>
#include <vector>

namespace cornerstone {

struct Fiber {
  static constexpr std::size_t kStackBytes = 1 << 20;

  emscripten_fiber_t context{};
  std::function<void()> work;
  bool is_waiting = false;
  bool has_ended = false;
  alignas(64) std::array<char, kStackBytes> stack;
  // Of WebAssembly's own stack, between turns. A search of 46 plies takes about 7 KB.
  std::array<char, kStackBytes / 4> saved_frames;
};

namespace {

// A message waits for so long at most.
constexpr double kSliceMs = 10;

std::vector<std::shared_ptr<Fiber>> fibers;
Fiber* running = nullptr;
emscripten_fiber_t scheduler;
double slice_ends = 0;

void end_turn() { emscripten_fiber_swap(&running->context, &scheduler); }

void begin(void* /*unused*/) {
  running->work();
  running->has_ended = true;
  Condition::notify_all();
  end_turn();
}

bool is_runnable(const std::shared_ptr<Fiber>& fiber) { return !fiber->is_waiting && !fiber->has_ended; }

}  // namespace

// The stacks are not cleared, so that the pages that they never reach take no memory.
Thread::Thread(std::function<void()> work)
    : fiber_(fibers.emplace_back(std::make_unique_for_overwrite<Fiber>())) {
  fiber_->work = std::move(work);
  emscripten_fiber_init(&fiber_->context, begin, nullptr, fiber_->stack.data(), fiber_->stack.size(),
                        fiber_->saved_frames.data(), fiber_->saved_frames.size());
}

void Thread::join() {
  std::unique_lock<std::mutex> none;
  Condition::wait(none, [this] { return fiber_->has_ended; });
}

void Condition::wait(std::unique_lock<std::mutex>& /*lock*/, const std::function<bool()>& is_met) {
  while (!is_met()) {
    running->is_waiting = true;
    end_turn();
  }
}

// There are few threads, so each may look at its own condition again.
void Condition::notify_all() {
  for (const std::shared_ptr<Fiber>& fiber : fibers) fiber->is_waiting = false;
}

void let_others_run() {
  if (running != nullptr && emscripten_get_now() >= slice_ends) end_turn();
}

void run_threads() {
  static std::array<char, 4096> saved_frames;
  emscripten_fiber_init_from_current_context(&scheduler, saved_frames.data(), saved_frames.size());
  slice_ends = emscripten_get_now() + kSliceMs;
  do {
    // A turn may start more threads.
    for (std::size_t i = 0; i < fibers.size(); ++i) {
      if (!is_runnable(fibers[i])) continue;
      running = fibers[i].get();
      emscripten_fiber_swap(&scheduler, &running->context);
      running = nullptr;
    }
  } while (has_runnable_thread() && emscripten_get_now() < slice_ends);
}

bool has_runnable_thread() { return std::ranges::any_of(fibers, is_runnable); }

}  // namespace cornerstone
