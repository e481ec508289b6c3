// Turns each way of crashing into a reply that names the solution's line. The sanitizers call in
// before they print, so their long reports never reach the solution's output.
#include <signal.h>
#include <unistd.h>
#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <utility>

#include "structures.hpp"
#include "worker.hpp"

extern "C" {
// The sanitizers' interface.
const char* __asan_get_report_description();
void __sanitizer_symbolize_pc(void* address, const char* format, char* out, std::size_t size);
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file, unsigned* line,
                                     unsigned* column, char** address);

// GCC's libbacktrace, which is linked only where the sanitizer cannot find lines itself.
#ifdef __linux__
using OnBacktraceError = void (*)(void*, const char*, int);
using OnBacktraceLine = int (*)(void*, std::uintptr_t, const char*, int, const char*);
[[gnu::weak]] void* backtrace_create_state(const char* file, int threaded, OnBacktraceError, void* data);
[[gnu::weak]] int backtrace_pcinfo(void* state, std::uintptr_t address, OnBacktraceLine, OnBacktraceError, void* data);
#endif
}

namespace judge_runtime {
namespace {

constexpr std::string_view alias = "solution.cpp";
constexpr std::string_view neighbours_folder = "neighbours/";
constexpr int deepest_search = 200;

std::uintptr_t stack_top, stack_size;

// The innermost lines of the user's code that led to a crash. A line of 0 is unknown.
struct Place {
    int line = 0;
    // Only for a crash inside a neighbour, which `line` has called.
    int neighbour_line = 0;
    char neighbour[512] = {};

    // Takes frames from the innermost outwards.
    void note(std::string_view file, int number) {
        if (line != 0) return;
        while (file.substr(0, 2) == "./") file.remove_prefix(2);
        if (file.substr(0, neighbours_folder.size()) == neighbours_folder) {
            if (neighbour_line != 0) return;
            neighbour_line = number;
            file.copy(neighbour, sizeof neighbour - 1);
        } else if (file.size() >= alias.size() && file.substr(file.size() - alias.size()) == alias) {
            line = number;
        }
    }
};

// Notes the frames at an instruction, through any inlining.
void note_frames(std::uintptr_t address, Place& place) {
#ifdef __linux__
    if (backtrace_pcinfo && backtrace_create_state) {
        const auto ignore = [](void*, const char*, int) {};
        static void* const state = backtrace_create_state(nullptr, 0, ignore, nullptr);
        const auto note = [](void* found, std::uintptr_t, const char* file, int number, const char*) {
            if (file) static_cast<Place*>(found)->note(file, number);
            return 0;
        };
        backtrace_pcinfo(state, address, note, ignore, &place);
        return;
    }
#endif
    // It takes a return address, and gives each frame as a string of its own.
    char frames[1 << 14] = {};
    __sanitizer_symbolize_pc(reinterpret_cast<void*>(address + 1), "%l %s", frames, sizeof frames - 2);
    for (const char* frame = frames; *frame; frame += std::strlen(frame) + 1) {
        if (const char* space = std::strchr(frame, ' ')) place.note(space + 1, std::atoi(frame));
    }
}

// Completes what is known of a place from the stack.
Place place_on_stack(const Place& known) {
    // If the search itself crashes, the verdict goes without a line.
    static bool searching;
    if (known.line != 0 || std::exchange(searching, true)) return known;
    struct Search {
        Place place;
        int depth;
    } search{known, 0};
    const auto visit = [](_Unwind_Context* frame, void* data) {
        auto& [place, depth] = *static_cast<Search*>(data);
        int interrupted = 0;
        const std::uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
        note_frames(interrupted ? address : address - 1, place);
        return place.line == 0 && ++depth < deepest_search ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(visit, &search);
    return search.place;
}

// Reserved early, because a crash may come from inside the allocator.
std::string& last_reply() {
    static auto* const reply = new std::string(1 << 14, ' ');
    return *reply;
}

[[noreturn]] void crash_at(const Place& place, const char* what, const char* detail) {
    char where[544] = {}, caller[48] = {}, message[2048] = {}, call[24] = "-";
    if (place.neighbour_line > 0) {
        std::snprintf(where, sizeof where, "%s:%d: ", place.neighbour, place.neighbour_line);
        if (place.line > 0) std::snprintf(caller, sizeof caller, "\ncalled from %s:%d", alias.data(), place.line);
    } else if (place.line > 0) {
        std::snprintf(where, sizeof where, "%s:%d: ", alias.data(), place.line);
    }
    std::snprintf(message, sizeof message, "%s%s%s%s", where, what, detail, caller);
    if (running_call() >= 0) std::snprintf(call, sizeof call, "%ld", running_call());
    append_text(message, last_reply().assign("err ").append(call).append(" "));
    send_reply(last_reply() += '\n');
    _exit(1);
}

// The judge knows the limit, and words this one.
[[noreturn]] void run_out_of_memory() {
    std::fputs("out of memory\n", stderr);
    _exit(1);
}

void on_signal(int number, siginfo_t* details, void*) {
    const std::uintptr_t depth = stack_top - reinterpret_cast<std::uintptr_t>(details->si_addr);
    if (number == SIGABRT) crash("the solution aborted, as a failed assertion does");
    if (number == SIGFPE) crash("arithmetic error, such as a division by zero");
    if (number == SIGILL || number == SIGTRAP) crash("the solution met a failed check");
    if (depth > stack_size / 2 && depth < stack_size * 2) {
        crash_at({}, "stack overflow: the recursion is too deep, or never ends", "");
    }
    crash("segmentation fault: the solution used memory that is not its own");
}

// Nothing catches, so the stack is still that of the throw.
[[noreturn]] void on_terminate() {
    try {
        if (const auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        run_out_of_memory();
    } catch (const std::exception& error) {
        crash("uncaught exception: ", error.what());
    } catch (...) {
        crash("uncaught exception");
    }
    crash("the solution called terminate");
}

// Before the solution's own globals are initialised.
[[gnu::constructor(101)]] void catch_crashes() {
    last_reply();
    std::set_terminate(on_terminate);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(number, &action, nullptr);
}

}  // namespace

void watch_stack(std::size_t bytes) {
    static char handler_stack[1 << 20];
    stack_t alternate = {};
    alternate.ss_sp = handler_stack;
    alternate.ss_size = sizeof handler_stack;
    sigaltstack(&alternate, nullptr);
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_size = bytes;
}

void crash(const char* what, const char* detail) { crash_at(place_on_stack({}), what, detail); }

}  // namespace judge_runtime

// Options in the environment are ignored without /proc, and the leak checker fails without it.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:quarantine_size_mb=16:malloc_context_size=0:detect_stack_use_after_return=0:"
           "detect_container_overflow=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
           "external_symbolizer_path=";
}

extern "C" void __asan_on_error() {
    const std::string_view kind = __asan_get_report_description();
    if (kind == "out-of-memory" || kind == "allocation-size-too-big") judge_runtime::run_out_of_memory();
    judge_runtime::crash("AddressSanitizer: ", kind.data());
}

extern "C" void __ubsan_on_report() {
    const char *kind = "", *message = "", *file = "";
    unsigned line = 0, column = 0;
    char* address = nullptr;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    judge_runtime::Place place;
    place.note(file, static_cast<int>(line));
    judge_runtime::crash_at(judge_runtime::place_on_stack(place), "undefined behaviour: ", message);
}

// What the library's assertions call, from GCC 12 on. Its own version prints a line of template names.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
namespace std {
void __glibcxx_assert_fail(const char*, int, const char* function, const char* condition) noexcept {
    const bool is_index = function && std::strstr(function, "operator[]");
    judge_runtime::crash(is_index ? "index out of bounds: the library requires " : "the standard library requires ",
                         condition ? condition : "something else");
}
}  // namespace std
#endif
