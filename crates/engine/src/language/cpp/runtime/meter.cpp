// Measures a call: its time, its peak extra heap and, in a counting build, its steps and stack depth.
// Only the thread that calls the solution is measured.
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <unordered_set>
#include <utility>

#include "call.hpp"
#include "worker.hpp"

// The sanitizer's interface, for which GCC ships no header.
extern "C" {
std::size_t __sanitizer_get_allocated_size(const volatile void* block);
int __sanitizer_get_ownership(const volatile void* block);
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void*, std::size_t),
                                              void (*on_free)(const volatile void*));
}

namespace judge_runtime {
namespace {

struct Meter {
    long long began, started, elapsed;
    long long live_bytes, peak_bytes, returned_bytes;
    // The largest block allocated since one was last freed.
    long long newest_bytes;
    std::size_t steps;
    std::uintptr_t stack_top, lowest_stack;
    bool replying_result;
} meter;

thread_local bool metering;
std::size_t step_limit = SIZE_MAX;
// When growth is measured, the blocks that the call allocated. Otherwise freeing an argument would hide new memory.
thread_local std::unordered_set<const volatile void*>* own_blocks;

// The set allocates too, so the hooks must be deaf while it changes.
template <class Change>
bool change_own_blocks(Change change) {
    auto* const blocks = std::exchange(own_blocks, nullptr);
    const bool was_metering = std::exchange(metering, false), changed = change(*blocks);
    metering = was_metering;
    own_blocks = blocks;
    return changed;
}

bool disown(const volatile void* block) {
    return change_own_blocks([=](auto& blocks) { return blocks.erase(block) > 0; });
}

long long size_of(const volatile void* block) {
    // A block that is freed twice has no size, and the sanitizer is about to say so.
    return __sanitizer_get_ownership(block) ? static_cast<long long>(__sanitizer_get_allocated_size(block)) : 0;
}

long long nanoseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void note_peak() { meter.peak_bytes = std::max(meter.peak_bytes, meter.live_bytes); }

void on_malloc(const volatile void* block, std::size_t bytes) {
    // A `Solution` with no members still takes one byte, which is not extra space.
    if (!metering || bytes == 1) return;
    if (own_blocks) change_own_blocks([=](auto& blocks) { return blocks.insert(block).second; });
    meter.live_bytes += static_cast<long long>(bytes);
    meter.newest_bytes = std::max(meter.newest_bytes, static_cast<long long>(bytes));
}

void on_free(const volatile void* block) {
    note_freed(const_cast<const void*>(block));
    if (!(own_blocks ? disown(block) : metering)) return;
    const long long bytes = size_of(block);
    // A container that doubles holds both blocks for a moment. Counting that would charge for the returned value.
    if ((std::exchange(meter.newest_bytes, 0) + 1) / 2 != bytes) note_peak();
    if (bytes > 1) meter.live_bytes -= bytes;
}

void charge(std::size_t steps) {
    if (!metering) return;
    meter.steps += steps;
    meter.lowest_stack = std::min(meter.lowest_stack, reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)));
    if (meter.steps > step_limit) _exit(1);
}

}  // namespace

void install_meter() {
    if (const char* limit = std::getenv("JUDGE_STEP_LIMIT")) {
        step_limit = std::strtoull(limit, nullptr, 10);
        own_blocks = new std::unordered_set<const volatile void*>;
    }
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
}

void reset_meter() {
    if (own_blocks) change_own_blocks([](auto& blocks) { return blocks.clear(), true; });
    meter = {};
    meter.stack_top = meter.lowest_stack = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    meter.began = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
}

void start_meter() {
    metering = true;
    meter.started = nanoseconds(CLOCK_MONOTONIC);
}

void stop_meter() {
    meter.elapsed += nanoseconds(CLOCK_MONOTONIC) - meter.started;
    metering = false;
    note_peak();
}

bool pause_meter() {
    if (!metering) return false;
    stop_meter();
    return true;
}

void replying_result(bool on) { meter.replying_result = on; }

void discount(const void* block) {
    if (own_blocks && meter.replying_result && disown(block)) meter.returned_bytes += size_of(block);
}

std::string figures() {
    // Time spent waiting for a core is not the solution's.
    const long long time = std::min(meter.elapsed, nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - meter.began);
    return std::to_string(time) + ' ' + std::to_string(std::max(meter.peak_bytes - meter.returned_bytes, 0LL)) + ' ' +
           std::to_string(meter.steps) + ' ' + std::to_string(meter.stack_top - meter.lowest_stack);
}

}  // namespace judge_runtime

// A counting build calls this in every block of the solution's code, the library's templates included.
extern "C" void __sanitizer_cov_trace_pc() { judge_runtime::charge(1); }

// Its linker also sends these through here, so that `erase(begin())` or `find` costs a step for each word.
#ifdef __linux__
#define JUDGE_CHARGE_FOR(name, Result, parameters, arguments, bytes) \
    extern "C" [[gnu::weak]] Result __real_##name parameters;        \
    extern "C" Result __wrap_##name parameters {                     \
        Result result = __real_##name arguments;                     \
        judge_runtime::charge(static_cast<std::size_t>(bytes) / 8);  \
        return result;                                               \
    }
#define JUDGE_CHARGE_FOR_SIZE(name, Result, Second) \
    JUDGE_CHARGE_FOR(name, Result, (void* first, Second second, std::size_t size), (first, second, size), size)

JUDGE_CHARGE_FOR_SIZE(memmove, void*, const void*)
JUDGE_CHARGE_FOR_SIZE(memcpy, void*, const void*)
JUDGE_CHARGE_FOR_SIZE(memset, void*, int)
JUDGE_CHARGE_FOR_SIZE(__asan_memmove, void*, const void*)
JUDGE_CHARGE_FOR_SIZE(__asan_memcpy, void*, const void*)
JUDGE_CHARGE_FOR_SIZE(__asan_memset, void*, int)
JUDGE_CHARGE_FOR_SIZE(memcmp, int, const void*)
JUDGE_CHARGE_FOR(memchr, char*, (char* text, int byte, std::size_t size), (text, byte, size),
                 result ? static_cast<std::size_t>(result - text) : size)
JUDGE_CHARGE_FOR(strlen, std::size_t, (const char* text), (text), result)
#endif
