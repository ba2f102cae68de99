// Builds lists, trees and graphs from a request, and writes them into the reply.
// Nothing here recurses, since a list or a tree may be as deep as it is large.
#pragma once
#include <cstdarg>
#include <map>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "faults.hpp"
#include "shadow.hpp"
#include "values.hpp"

namespace knightschool {
namespace {

const uintptr_t heap_start = uintptr_t(sbrk(0));

struct GivenNode {
    void* node;
    int value;
};

// Every node of the current call's arguments. The solution owns them, and may free or keep them.
std::vector<GivenNode> given;

void* make_node(const NodeClass& nodes, int value) {
    return given.emplace_back(GivenNode{nodes.make(value), value}).node;
}

void build_list(const NodeClass& nodes) {
    for (void* last = nullptr; next_item();) {
        void* node = make_node(nodes, read_integer());
        if (last) nodes.attach(last, 0, node);
        last = node;
    }
}

void build_tree(const NodeClass& nodes) {
    size_t root = given.size();
    for (size_t slot = 0; next_item(); slot++) {
        if (read_null()) continue;
        void* node = make_node(nodes, read_integer());
        if (slot) nodes.attach(given[root + (slot - 1) / 2].node, (slot - 1) % 2, node);
    }
}

void build_graph(const NodeClass& nodes) {
    size_t first = given.size();
    auto numbered = [&](size_t value) {
        while (given.size() < first + value) make_node(nodes, given.size() - first + 1);
        return given[first + value - 1].node;
    };
    for (size_t value = 1; next_item(); value++) {
        void* node = numbered(value);
        open_list();
        for (size_t n = 0; next_item(); n++) nodes.attach(node, n, numbered(read_integer()));
    }
}

// An answer that cannot be written. The text goes on from "Your code returned".
struct Malformed {
    char text[200];
};

[[noreturn]] __attribute__((format(printf, 1, 2))) void malformed(const char* format, ...) {
    Malformed answer;
    va_list values;
    va_start(values, format);
    vsnprintf(answer.text, sizeof answer.text, format, values);
    va_end(values);
    throw answer;
}

// Nodes may also live in a global or in a container, so this refuses only what cannot be one.
void require_alive(const void* node, const char* whole) {
    uintptr_t address = uintptr_t(node);
    if (is_on_stack(address))
        malformed("%s that points to a local variable, which is gone once its function returns",
                  whole);
    bool in_heap = address >= heap_start && address < uintptr_t(sbrk(0));
    bool readable = address % alignof(void*) == 0 && (in_heap || is_mapped(address));
    if (readable && *shadow_of(address) == FREED)
        malformed("%s with a node that was already freed", whole);
    if (!readable || *shadow_of(address) < 0)
        malformed("%s with a pointer that was never set, or whose node was freed", whole);
}

// Numbers the nodes in the order in which they are met.
class Seen {
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<const void*, size_t> places{&memory};

public:
    bool add(const void* node) { return places.try_emplace(node, places.size()).second; }
    bool has(const void* node) const { return places.count(node); }
    size_t place(const void* node) const { return places.at(node); }
    size_t size() const { return places.size(); }
};

void write_list(const NodeClass& nodes, const void* node) {
    for (Seen seen; node; node = nodes.link(node, 0)) {
        if (!seen.add(node))
            malformed("a list that loops: the node at index %zu points back to the node at index "
                      "%zu", seen.size() - 1, seen.place(node));
        require_alive(node, "a list");
        write_integer(nodes.value(node));
    }
}

void write_tree(const NodeClass& nodes, const void* root) {
    Seen seen;
    std::vector<const void*> slots{root};
    for (size_t slot = 0, nulls = 0; slot < slots.size(); slot++) {
        const void* node = slots[slot];
        if (!node) {
            nulls++;
            continue;
        }
        require_alive(node, "a tree");
        if (!seen.add(node))
            malformed("a tree in which one node (value %lld) is reached twice", nodes.value(node));
        for (; nulls; nulls--) write_null();
        write_integer(nodes.value(node));
        for (int side : {0, 1}) slots.push_back(nodes.link(node, side));
    }
}

// The nodes that can be reached from `first`, by value. All must be copies.
std::map<long long, const void*> copies_from(const NodeClass& nodes, const void* first) {
    Seen originals, seen;
    for (GivenNode each : given) originals.add(each.node);
    std::map<long long, const void*> by_value;
    std::vector<const void*> order{first};
    seen.add(first);
    for (size_t next = 0; next < order.size(); next++) {
        const void* node = order[next];
        if (!node) malformed("a graph with a null neighbour");
        require_alive(node, "a graph");
        long long value = nodes.value(node);
        if (originals.has(node))
            malformed("a graph that holds an original node (value %lld)", value);
        if (!by_value.emplace(value, node).second)
            malformed("a graph with two nodes of value %lld", value);
        for (size_t n = 0; n < nodes.links(node); n++)
            if (seen.add(nodes.link(node, n))) order.push_back(nodes.link(node, n));
    }
    return by_value;
}

void write_graph(const NodeClass& nodes, const void* first) {
    if (!first) return;
    auto by_value = copies_from(nodes, first);
    if (nodes.value(first) != 1)
        malformed("node %lld in place of the copy of node 1", nodes.value(first));
    for (size_t value = 1; value <= by_value.size(); value++)
        if (!by_value.count(value))
            malformed("a graph in which no node of value %zu can be reached", value);
    for (auto [value, node] : by_value) {
        write_mark('[');
        for (size_t n = 0; n < nodes.links(node); n++)
            write_integer(nodes.value(nodes.link(node, n)));
        write_mark(']');
    }
}

void write_member(const NodeClass& nodes, const void* node) {
    if (!node) return write_null();
    require_alive(node, "a tree");
    write_integer(nodes.value(node));
}

}  // namespace

void write_nodes(Shape shape, const NodeClass& nodes, const void* first) {
    if (shape == Shape::MEMBER) return write_member(nodes, first);
    write_mark('[');
    if (shape == Shape::LIST) write_list(nodes, first);
    else if (shape == Shape::TREE) write_tree(nodes, first);
    else write_graph(nodes, first);
    write_mark(']');
}

}  // namespace knightschool
