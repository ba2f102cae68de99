// Steps through a case's calls and each call's arguments, as judge/languages/wire.py lays them out.
#pragma once
#include <algorithm>
#include <cstring>
#include <string_view>
#include <vector>

#include "nodes.hpp"
#include "values.hpp"

namespace knightschool {
namespace {

// Its nodes are given[first] to given[last - 1].
struct Argument {
    size_t first, last;
    const NodeClass* nodes;
};

// A member if there is a pointer to set, and otherwise a cycle.
struct Reference {
    int within;
    long long number;
    void* pointer_to_set;
};

std::vector<Argument> arguments;
std::vector<Reference> references;
const char* names_cursor;
std::string_view call_name;

void resolve(const Reference& reference) {
    auto [first, last, nodes] = arguments[reference.within];
    if (reference.pointer_to_set) {
        auto found = std::find_if(given.begin() + first, given.begin() + last,
                                  [&](GivenNode each) { return each.value == reference.number; });
        memcpy(reference.pointer_to_set, &found->node, sizeof(void*));
    } else if (reference.number >= 0) {
        nodes->attach(given[last - 1].node, 0, given[first + reference.number].node);
    }
}

}  // namespace

void open_arguments() {
    given.clear(), arguments.clear(), references.clear();
    open_list();
}

void next_argument() {
    next_item();
    arguments.push_back({given.size(), given.size(), nullptr});
}

void* read_nodes(Shape shape, const NodeClass& nodes) {
    size_t first = given.size();
    open_list();
    (shape == Shape::LIST ? build_list : shape == Shape::TREE ? build_tree : build_graph)(nodes);
    arguments.back().last = given.size(), arguments.back().nodes = &nodes;
    return first < given.size() ? given[first].node : nullptr;
}

void read_member(int within, void* pointer_to_set) {
    references.push_back({within, read_integer(), pointer_to_set});
}

void read_cycle(int within) { references.push_back({within, read_integer(), nullptr}); }

void close_arguments() {
    next_item();
    for (const Reference& each : references) resolve(each);
}

// The names are identifiers, so they hold no bracket, quote or escape.
void open_script() {
    names_cursor = cursor + strlen("[[");
    cursor = strchr(cursor, ']') + strlen("],[");
    next_call();
}

bool next_call() {
    if (!next_item()) return false;
    const char* name = strchr(names_cursor, '"') + 1;
    call_name = {name, size_t(strchr(name, '"') - name)};
    names_cursor = name + call_name.size() + 1;
    return true;
}

bool call_is(const char* name) { return call_name == name; }

}  // namespace knightschool
