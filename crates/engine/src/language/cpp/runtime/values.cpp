// Reads a request, which is canonical JSON of the right types, and writes the answer as JSON.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>

#include "call.hpp"
#include "structures.hpp"
#include "worker.hpp"

namespace judge_runtime {
namespace {

const char* unread = "";
long call_index = -1;
std::string call_name;
std::string answer;
std::vector<const void*> walk;
std::map<const void*, long long> places_in_walk;

// What a question to the oracle has put aside, until it is answered.
struct {
    std::mutex turn;
    const char* unread = "";
    std::string answer;
    bool was_metering = false;
} question;

// A string may hold any bytes, as a serialised tree often does, and JSON may not. A byte that is no
// part of UTF-8 travels as the private character U+10FF00 plus its value, which starts like this.
constexpr std::string_view raw_byte_start = "\xf4\x8f";

bool skip(std::string_view expected) {
    const bool found = std::strncmp(unread, expected.data(), expected.size()) == 0;
    if (found) unread += expected.size();
    return found;
}

bool skip(char expected) {
    if (*unread != expected) return false;
    ++unread;
    return true;
}

char take_escaped() {
    const char letter = *unread++;
    if (letter != 'u') return letter == 'n' ? '\n' : letter;
    // Only control characters are written by number.
    int code = 0;
    unread = std::from_chars(unread, unread + 4, code, 16).ptr;
    return static_cast<char>(code);
}

char take_byte() {
    if (skip('\\')) return take_escaped();
    if (*unread != raw_byte_start[0] || unread[1] != raw_byte_start[1] || (unread[2] & 0xfe) != 0xbe) return *unread++;
    unread += 4;
    return static_cast<char>((unread[-2] & 3) << 6 | (unread[-1] & 0x3f));
}

// The length of the UTF-8 character that `text` starts with, or 0 if it is not one.
std::size_t character_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    const int first = byte(0);
    if (first < 0x80) return 1;
    const int lowest = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    const int highest = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
    if (first < 0xc2 || first > 0xf4 || byte(1) < lowest || byte(1) > highest) return 0;
    const std::size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    for (std::size_t at = 2; at < length; ++at) {
        if ((byte(at) & 0xc0) != 0x80) return 0;
    }
    return length;
}

std::string& next_value() {
    if (!answer.empty() && answer.back() != '[') answer += ',';
    return answer;
}

}  // namespace

void begin_request(const char* request) {
    unread = request + 1;
    call_index = -1;
    answer.clear();
}

const std::string& answer_text() { return answer; }
long running_call() { return call_index; }

bool next_call() {
    if (call_index >= 0) skip(']');
    if (!has_item()) return false;
    ++call_index;
    enter_array();
    take(call_name);
    return true;
}

bool is_call(const char* name) { return call_name == name; }

void open_question(const char* method) {
    // Waiting for the judge is neither the solution's time nor its memory.
    const bool was_metering = pause_meter();
    question.turn.lock();
    question.was_metering = was_metering;
    question.unread = unread;
    answer.swap(question.answer);
    answer = "ask [";
    append_text(method, answer);
}

void send_question() { unread = consult(answer += "]\n") + 1; }

void close_question() {
    const bool was_metering = question.was_metering;
    unread = question.unread;
    answer.swap(question.answer);
    question.turn.unlock();
    if (was_metering) start_meter();
}

// A table holds no strings, so its brackets tell all.
std::size_t count_rows() {
    std::size_t rows = 0;
    int depth = 1;
    for (const char* letter = unread + 1; depth > 0; ++letter) {
        if (*letter == '[' && ++depth == 2) ++rows;
        if (*letter == ']') --depth;
    }
    return rows;
}

void enter_array() { skip('['); }
void leave_array() { skip(']'); }
bool is_at_array() { return *unread == '['; }
bool has_item() { return skip(',') || !skip(']'); }
bool take_null() { return skip("null"); }

void take(int& value) { unread = std::from_chars(unread, unread + 12, value).ptr; }
void take(long long& value) { unread = std::from_chars(unread, unread + 21, value).ptr; }
void take(bool& value) { value = !skip("false") && skip("true"); }

void take(double& value) {
    char* end = nullptr;
    value = std::strtod(unread, &end);
    unread = end;
}

void take(char& value) {
    skip('"');
    value = take_byte();
    if (!skip('"')) crash("this case has a character outside ASCII, which does not fit in a C++ char");
}

void take(std::string& value) {
    value.clear();
    for (skip('"'); !skip('"');) value += take_byte();
}

void append_text(std::string_view text, std::string& out) {
    out += '"';
    while (!text.empty()) {
        const std::size_t length = character_length(text);
        const auto first = static_cast<unsigned char>(text[0]);
        if (length == 0) {
            out.append(raw_byte_start) += {static_cast<char>(0xbc | first >> 6), static_cast<char>(first & 0xbf)};
        } else if (first == '"' || first == '\\' || first == '\n') {
            out += {'\\', first == '\n' ? 'n' : text[0]};
        } else if (first < ' ') {
            out.append("\\u00") += {"01"[first / 16], "0123456789abcdef"[first % 16]};
        } else {
            out.append(text.substr(0, length));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    out += '"';
}

void open_list() { next_value() += '['; }
void close_list() { answer += ']'; }
void reply_null() { next_value() += "null"; }
void reply(bool value) { next_value() += value ? "true" : "false"; }
void reply(int value) { reply(static_cast<long long>(value)); }
void reply(char value) { append_text({&value, 1}, next_value()); }

void open_links(const void* first) {
    walk = {first};
    places_in_walk = {{first, 0}};
    next_value() += "{\"nodes\":[";
}

void reply_link(const void* node) {
    if (!node) return reply_null();
    const auto [place, is_new] = places_in_walk.emplace(node, static_cast<long long>(walk.size()));
    if (is_new) walk.push_back(node);
    reply(place->second);
}

void close_links() { answer += "]}"; }

void reply(const std::string& value) {
    discount(value.data());
    append_text(value, next_value());
}

void reply(long long value) {
    char digits[24] = {};
    next_value().append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
}

void reply(double value) {
    char digits[32] = {};
    // JSON has no NaN or infinity. As strings they stay readable, and match no number.
    std::snprintf(digits, sizeof digits, std::isfinite(value) ? "%.17g" : "\"%g\"", value);
    next_value() += digits;
}

void clear_walk() { walk.clear(); }
void add_to_walk(const void* node) { walk.push_back(node); }
void drop_from_walk() { walk.pop_back(); }
std::size_t walk_length() { return walk.size(); }
void* walk_at(std::size_t index) { return const_cast<void*>(walk[index]); }

JUDGE_ARRAYS()

}  // namespace judge_runtime
