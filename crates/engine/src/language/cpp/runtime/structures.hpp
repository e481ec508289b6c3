// What a driver calls for a table of nodes, records, nested integers and an oracle. A problem that has none of them
// compiles none of this.
#ifndef JUDGE_STRUCTURES_HPP
#define JUDGE_STRUCTURES_HPP

#include "call.hpp"

namespace judge_runtime {

[[noreturn]] void crash(const char* what, const char* detail = "");

// Makes a node for each row of the request's table, since a row may link to a later one.
void make_table(void* (*make_node)());
// The node whose fields come next in the request, or null after the last.
void* next_node_to_take();
void* take_index();

// A node that is new gets the next index, and so a row of its own.
void reply_index(const void* node);
// The node whose fields go next in the reply, or null after the last.
const void* next_node_to_reply();

// A question's arguments are written with `reply`. Once it is sent, its answer is read with `take`.
void open_question(const char* method);
void send_question();
void close_question();

// A file's own class may have any of LeetCode's constructors. The fields are all set afterwards.
template <class Node>
void* new_node() {
    if constexpr (std::is_default_constructible_v<Node>) {
        return new Node();
    } else if constexpr (std::is_constructible_v<Node, int>) {
        return new Node(0);
    } else if constexpr (std::is_constructible_v<Node, int, std::nullptr_t>) {
        return new Node(0, nullptr);
    } else if constexpr (std::is_constructible_v<Node, int, std::nullptr_t, std::nullptr_t>) {
        return new Node(0, nullptr, nullptr);
    } else {
        return new Node(false, false);
    }
}

template <class Record, class... Fields>
Record new_record(const Fields&... fields) {
    if constexpr (std::is_default_constructible_v<Record>) {
        return Record();
    } else {
        return Record(fields...);
    }
}

template <class TakeItem>
auto take_array(TakeItem take_item) {
    std::vector<decltype(take_item())> items;
    has_item();
    for (enter_array(); has_item();) items.push_back(take_item());
    items.shrink_to_fit();
    return items;
}

bool is_at_array();

template <class Nested>
Nested take_nested() {
    has_item();
    if (!is_at_array()) return Nested(take_argument<int>());
    return Nested(take_array(take_nested<Nested>));
}

template <class Nested>
void reply_nested(const Nested& nested, int depth = 0) {
    if (nested.isInteger()) return reply(nested.getInteger());
    if (depth > 1000) crash("the answer has a NestedInteger that is nested over 1,000 deep");
    discount(nested.getList().data());
    open_list();
    for (const Nested& item : nested.getList()) reply_nested(item, depth + 1);
    close_list();
}

template <class Result, class... Arguments>
Result ask(const char* method, const Arguments&... arguments) {
    open_question(method);
    (reply(arguments), ...);
    send_question();
    if constexpr (std::is_void_v<Result>) {
        close_question();
    } else {
        Result result = take_argument<Result>();
        close_question();
        return result;
    }
}

}  // namespace judge_runtime

#endif
