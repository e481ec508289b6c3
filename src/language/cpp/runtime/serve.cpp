// The worker loop, and the measurement of a call. `process/worker.rs` describes the protocol.
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>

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

constexpr int request_descriptor = 3;
constexpr int reply_descriptor = 4;
constexpr std::string_view end_of_prints = "\x1e\x01" "end of case\x02\x1e";

std::atomic<bool> metering;
std::atomic<long long> live_bytes, peak_bytes;
long long started, elapsed;

long long nanoseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// Loaded and stored rather than added to atomically, which blurs the figure only for a solution with threads.
void count(long long change) {
    // A `Solution` with no members still takes one byte, which is not extra space.
    if (change == 1 || change == -1) return;
    constexpr auto relaxed = std::memory_order_relaxed;
    const long long live = live_bytes.load(relaxed) + change;
    live_bytes.store(live, relaxed);
    peak_bytes.store(std::max(live, peak_bytes.load(relaxed)), relaxed);
}

void on_malloc(const volatile void*, std::size_t bytes) {
    if (metering) count(static_cast<long long>(bytes));
}

void on_free(const volatile void* block) {
    // A block that is freed twice has no size, and the sanitizer is about to say so.
    if (!metering || !__sanitizer_get_ownership(block)) return;
    count(-static_cast<long long>(__sanitizer_get_allocated_size(block)));
}

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0) return;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

std::size_t stack_bytes() {
    const char* setting = std::getenv("JUDGE_STACK_BYTES");
    return setting ? std::strtoull(setting, nullptr, 10) : std::size_t{1} << 27;
}

void answer_request(const char* request) {
    begin_request(request);
    live_bytes = peak_bytes = elapsed = 0;
    const long long began = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
    judge_answer();
    // Time spent waiting for a core is not the solution's.
    const long long time = std::min(elapsed, nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - began);
    send_reply("ok " + std::to_string(time) + ' ' + std::to_string(peak_bytes) + " 0 0 " + answer_text() + '\n');
}

void* answer_requests(void*) {
    watch_stack(stack_bytes());
    FILE* requests = fdopen(request_descriptor, "r");
    char* request = nullptr;
    for (std::size_t capacity = 0; requests && getline(&request, &capacity, requests) > 0;) answer_request(request);
    // A solution's destructors and exit handlers have nothing to add.
    _exit(0);
}

}  // namespace

void start_meter() {
    metering = true;
    started = nanoseconds(CLOCK_MONOTONIC);
}

void stop_meter() {
    elapsed += nanoseconds(CLOCK_MONOTONIC) - started;
    metering = false;
}

void send_reply(std::string_view line) {
    // After `sync_with_stdio(false)` the streams have buffers of their own.
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    write_all(STDOUT_FILENO, end_of_prints);
    write_all(reply_descriptor, line);
}

}  // namespace judge_runtime

int main() {
    using namespace judge_runtime;
    static char printed[BUFSIZ];
    std::fflush(stdout);
    std::setvbuf(stdout, printed, _IOLBF, sizeof printed);
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes());
    // Wider than any likely frame, so that an overflow cannot step over it.
    pthread_attr_setguardsize(&attributes, std::size_t{16} << 20);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, answer_requests, nullptr) == 0) pthread_join(thread, nullptr);
    return 1;
}
