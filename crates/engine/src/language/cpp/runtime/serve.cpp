// The worker loop. `process/worker.rs` describes the protocol.
#include <pthread.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "call.hpp"
#include "structures.hpp"
#include "worker.hpp"

namespace judge_runtime {
namespace {

constexpr int request_descriptor = 3;
constexpr int reply_descriptor = 4;
constexpr std::string_view end_of_prints = "\x1e\x01" "end of case\x02\x1e";

FILE* requests;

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
    reset_meter();
    judge_answer();
    send_reply("ok " + figures() + ' ' + answer_text() + '\n');
}

void* answer_requests(void*) {
    watch_stack(stack_bytes());
    install_meter();
    requests = fdopen(request_descriptor, "r");
    char* request = nullptr;
    for (std::size_t capacity = 0; requests && getline(&request, &capacity, requests) > 0;) answer_request(request);
    // A solution's destructors and exit handlers have nothing to add.
    _exit(0);
}

}  // namespace

void send_reply(std::string_view line) {
    // After `sync_with_stdio(false)` the streams have buffers of their own.
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    write_all(STDOUT_FILENO, end_of_prints);
    write_all(reply_descriptor, line);
}

const char* consult(std::string_view line) {
    static char* answer_line;
    static std::size_t capacity;
    if (!requests) crash("the solution asked a question before its call began");
    write_all(reply_descriptor, line);
    // The judge has gone, or has refused the question.
    if (getline(&answer_line, &capacity, requests) <= 0) _exit(1);
    return answer_line;
}

}  // namespace judge_runtime

int main() {
    using namespace judge_runtime;
    static char printed[BUFSIZ];
    std::fflush(stdout);
    std::setvbuf(stdout, printed, _IOLBF, sizeof printed);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes());
    // Wider than any likely frame, so that an overflow cannot step over it.
    pthread_attr_setguardsize(&attributes, std::size_t{16} << 20);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, answer_requests, nullptr) == 0) pthread_join(thread, nullptr);
    return 1;
}
