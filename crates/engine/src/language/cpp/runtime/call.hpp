// What a generated driver calls: it takes arguments from the request, and puts values in the reply.
// The node types belong to the solution, so all that touches them is a template. None of it recurses.
#ifndef JUDGE_CALL_HPP
#define JUDGE_CALL_HPP

#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

// The driver. It answers the current request.
void judge_answer();

namespace judge_runtime {

using integer_type = int;
using long_type = long long;
using double_type = double;
using boolean_type = bool;
using character_type = char;
using string_type = std::string;
template <class Item>
using array_type = std::vector<Item>;

// A list or tree with more nodes than this is taken to hold a cycle.
constexpr std::size_t most_nodes = 2000000;

void start_meter();
void stop_meter();
// While the returned value is being written, the blocks that hold it are taken off the extra memory.
void replying_result(bool on);
void discount(const void* block);

// Moves to the next call of a design case, if there is one.
bool next_call();
bool is_call(const char* name);

void enter_array();
void leave_array();
// Leaves the array if it has no more items.
bool has_item();
bool take_null();
void take(int& value);
void take(long long& value);
void take(double& value);
void take(bool& value);
void take(char& value);
void take(std::string& value);

void open_list();
void close_list();
void reply_null();
void reply(int value);
void reply(long long value);
void reply(double value);
void reply(bool value);
void reply(char value);
void reply(const std::string& value);
// A list or a tree that has no end goes as its nodes and their links, from which the judge tells where the cycle is.
// Opening starts a walk at the first node, and a link adds to it any node that is new.
void open_links(const void* first);
void reply_link(const void* node);
void close_links();

// Memory for a walk over nodes, kept here so that no solution has to compile a container for it.
void clear_walk();
void add_to_walk(const void* node);
void drop_from_walk();
std::size_t walk_length();
void* walk_at(std::size_t index);

template <class Node, class = void>
struct is_tree : std::false_type {};
template <class Node>
struct is_tree<Node, std::void_t<decltype(Node::left)>> : std::true_type {};

// By a constructor if there is one, and then by field. That suits most node types that files define.
template <class Node>
Node* take_node() {
    if (take_null()) return nullptr;
    int value = 0;
    take(value);
    Node* node = nullptr;
    if constexpr (std::is_constructible_v<Node, int>) {
        node = new Node(value);
    } else {
        node = new Node();
    }
    node->val = value;
    if constexpr (is_tree<Node>::value) {
        node->left = node->right = nullptr;
    } else {
        node->next = nullptr;
    }
    return node;
}

template <class Node>
void take(Node*& first) {
    enter_array();
    first = nullptr;
    if constexpr (is_tree<Node>::value) {
        clear_walk();
        for (std::size_t index = 0; has_item(); ++index) {
            Node* node = take_node<Node>();
            Node* parent = index == 0 ? nullptr : static_cast<Node*>(walk_at((index - 1) / 2));
            (!parent ? first : index % 2 == 1 ? parent->left : parent->right) = node;
            if (node) add_to_walk(node);
        }
    } else {
        for (Node** link = &first; has_item(); link = &(*link)->next) *link = take_node<Node>();
    }
}

template <class Item>
void take(std::vector<Item>& items) {
    for (enter_array(); has_item();) {
        Item item{};
        take(item);
        items.push_back(std::move(item));
    }
    // So that the sanitizer sees a pointer go past the end.
    items.shrink_to_fit();
}

// Walks a tree level by level, missing children included. False if it has a cycle.
template <class Node>
bool walk_tree(const Node* root) {
    clear_walk();
    add_to_walk(root);
    for (std::size_t index = 0; index < walk_length(); ++index) {
        if (index > 2 * most_nodes) return false;
        if (const auto* node = static_cast<const Node*>(walk_at(index))) {
            add_to_walk(node->left);
            add_to_walk(node->right);
        }
    }
    return true;
}

template <class Node>
void reply_node(const Node* node) {
    discount(node);
    node ? reply(static_cast<long long>(node->val)) : reply_null();
}

template <class Node>
[[gnu::cold]] void reply_links(const Node* first) {
    open_links(first);
    for (std::size_t index = 0; index < walk_length(); ++index) {
        const auto* node = static_cast<const Node*>(walk_at(index));
        open_list();
        reply(static_cast<long long>(node->val));
        if constexpr (is_tree<Node>::value) {
            reply_link(node->left);
            reply_link(node->right);
        } else {
            reply_link(node->next);
        }
        close_list();
    }
    close_links();
}

template <class Node>
void reply(Node* first) {
    if constexpr (is_tree<Node>::value) {
        if (!walk_tree(first)) return reply_links(first);
        while (walk_length() > 0 && !walk_at(walk_length() - 1)) drop_from_walk();
    } else {
        clear_walk();
        for (const Node* node = first; node; node = node->next) {
            if (walk_length() > most_nodes) return reply_links(first);
            add_to_walk(node);
        }
    }
    open_list();
    for (std::size_t index = 0; index < walk_length(); ++index) reply_node(static_cast<const Node*>(walk_at(index)));
    close_list();
}

template <class Item>
void reply(const std::vector<Item>& items) {
    if constexpr (!std::is_same_v<Item, bool>) discount(items.data());
    open_list();
    for (std::size_t index = 0; index < items.size(); ++index) reply(items[index]);
    close_list();
}

template <class Value>
Value take_argument() {
    Value value{};
    has_item();
    take(value);
    return value;
}

template <class Node>
Node* take_node_of(Node* root) {
    const int value = take_argument<int>();
    walk_tree(root);
    for (std::size_t index = 0; index < walk_length(); ++index) {
        auto* node = static_cast<Node*>(walk_at(index));
        if (node && node->val == value) return node;
    }
    return nullptr;
}

// Converts a result to the problem's type, as LeetCode does. So `uint32_t` serves for an integer.
template <class Declared>
void reply_as(const Declared& value) {
    reply(value);
}

// Stands in for a lambda's `this auto&& self`, on a compiler that lacks it: `Recursive{} + lambda` passes itself.
template <class Lambda = int>
struct Recursive {
    mutable Lambda lambda;

    template <class Other>
    Recursive<Other> operator+(Other other) const {
        return {std::move(other)};
    }

    template <class... Arguments>
    decltype(auto) operator()(Arguments&&... arguments) const {
        return lambda(*this, std::forward<Arguments>(arguments)...);
    }
};

// The runtime has these already, which spares each solution the time to compile them.
#define JUDGE_ARRAYS_OF(linkage, Item)                                \
    linkage template void take(std::vector<Item>&);                   \
    linkage template void take(std::vector<std::vector<Item>>&);      \
    linkage template void reply(const std::vector<Item>&);            \
    linkage template void reply(const std::vector<std::vector<Item>>&);
#define JUDGE_ARRAYS(linkage)             \
    JUDGE_ARRAYS_OF(linkage, int)         \
    JUDGE_ARRAYS_OF(linkage, char)        \
    JUDGE_ARRAYS_OF(linkage, std::string)

JUDGE_ARRAYS(extern)

}  // namespace judge_runtime

#endif
