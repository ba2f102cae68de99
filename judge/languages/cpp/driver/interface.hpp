// What the prebuilt half of the driver does for the typed half, which is in ../prelude.
#include <cstddef>
#include <string>

namespace knightschool {

// Made from the problem's signature, by joining.py.
void answer_case();

// values.hpp
void open_list();
bool next_item();
long long read_integer();
double read_real();
std::string read_text();
std::string read_bytes();
void write_mark(char mark);
void write_null();
void write_bool(bool value);
void write_integer(long long value);
void write_unsigned(unsigned long long value);
void write_real(double value);
void write_text(const char* text, std::size_t size);
void write_bytes(const char* bytes, std::size_t size);

// nodes.hpp
enum class Shape { LIST, TREE, GRAPH, MEMBER };

// A class of nodes, which may be the solution's own. Links are next, left and right, or neighbors.
struct NodeClass {
    void* (*make)(int value);
    void (*attach)(void* node, std::size_t index, void* other);
    long long (*value)(const void* node);
    std::size_t (*links)(const void* node);
    const void* (*link)(const void* node, std::size_t index);
};

void write_nodes(Shape shape, const NodeClass& nodes, const void* first);

// calls.hpp
void open_arguments();
void next_argument();
void* read_nodes(Shape shape, const NodeClass& nodes);
// These two take effect in close_arguments, since the argument at `within` may come later.
void read_member(int within, void* pointer_to_set);
void read_cycle(int within);
void close_arguments();
void open_script();
bool next_call();
bool call_is(const char* name);

}  // namespace knightschool
