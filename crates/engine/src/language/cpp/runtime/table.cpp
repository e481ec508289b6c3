// The table in which a traced call's nodes travel. A node is known by its address, and a link is an index in the table.
#include <algorithm>
#include <functional>
#include <unordered_map>

#include "structures.hpp"
#include "worker.hpp"

extern "C" int __asan_address_is_poisoned(const volatile void* address);

namespace judge_runtime {
namespace {

struct Given {
    const void* node;
    std::size_t index;
};

// The request's nodes, and then those that the answer has reached. One that the solution deleted is null.
std::vector<const void*> table;
// The request's nodes by address. It is searched while a block is freed, when nothing may be allocated.
std::vector<Given> given;
std::unordered_map<const void*, std::size_t> new_nodes;
std::size_t next_row;
// Only the thread that calls the solution has it set.
thread_local bool is_watching_frees;

bool comes_before(const Given& left, const Given& right) { return std::less<>()(left.node, right.node); }

const Given* find_given(const void* node) {
    const auto found = std::lower_bound(given.begin(), given.end(), Given{node, 0}, comes_before);
    return found != given.end() && found->node == node ? &*found : nullptr;
}

}  // namespace

void make_table(void* (*make_node)()) {
    is_watching_frees = false;
    table.clear();
    given.clear();
    new_nodes.clear();
    const std::size_t rows = count_rows();
    for (std::size_t index = 0; index < rows; ++index) {
        table.push_back(make_node());
        given.push_back({table.back(), index});
    }
    std::sort(given.begin(), given.end(), comes_before);
    next_row = 0;
    enter_array();
}

void* next_node_to_take() {
    if (next_row > 0) leave_array();
    if (!has_item()) {
        next_row = 0;
        is_watching_frees = true;
        return nullptr;
    }
    enter_array();
    return const_cast<void*>(table[next_row++]);
}

void* take_index() {
    has_item();
    if (take_null()) return nullptr;
    return const_cast<void*>(table[static_cast<std::size_t>(take_argument<long long>())]);
}

void note_freed(const void* block) {
    if (!is_watching_frees) return;
    if (const Given* node = find_given(block)) table[node->index] = nullptr;
}

void reply_index(const void* node) {
    if (!node) return reply_null();
    const Given* old = find_given(node);
    // The place of a deleted node is poisoned, until a new one is put there.
    if (old && (table[old->index] || __asan_address_is_poisoned(node))) return reply(static_cast<long long>(old->index));
    const auto [entry, is_new] = new_nodes.emplace(node, table.size());
    if (is_new) {
        // The table is about to free its old memory, and must not be touched meanwhile.
        const bool was_watching = std::exchange(is_watching_frees, false);
        table.push_back(node);
        is_watching_frees = was_watching;
        discount(node);
    }
    reply(static_cast<long long>(entry->second));
}

const void* next_node_to_reply() {
    if (next_row > 0) close_list();
    while (next_row < table.size()) {
        if (const void* node = table[next_row++]) {
            open_list();
            return node;
        }
        reply_null();
    }
    is_watching_frees = false;
    return nullptr;
}

}  // namespace judge_runtime
