// What the parts of the runtime share. A solution sees none of it.
#ifndef JUDGE_WORKER_HPP
#define JUDGE_WORKER_HPP

#include <cstddef>
#include <string>
#include <string_view>

namespace judge_runtime {

// values.cpp
void begin_request(const char* request);
const std::string& answer_text();
// The index of the design call that is running, or -1.
long running_call();
// How many rows the table has that comes next in the request.
std::size_t count_rows();
void append_text(std::string_view text, std::string& out);

// table.cpp
void note_freed(const void* block);

// meter.cpp
void install_meter();
void reset_meter();
// Stops the meter if it is running on this thread, and says whether it was.
bool pause_meter();
// Nanoseconds, heap bytes, steps and stack bytes.
std::string figures();

// serve.cpp
void send_reply(std::string_view line);
// Sends a question to the oracle, and gives the line that answers it.
const char* consult(std::string_view line);

// crashes.cpp
void watch_stack(std::size_t bytes);

}  // namespace judge_runtime

#endif
