// Describes a class of nodes to the driver. Any class with LeetCode's public fields will do.
namespace knightschool {

// Whether a trait of this form can be worked out for T.
template <template <class> class Trait, class T, class = void> constexpr bool has = false;
template <template <class> class Trait, class T>
constexpr bool has<Trait, T, std::void_t<Trait<T>>> = true;

template <class N> using ListFields = decltype(+std::declval<N&>().val, std::declval<N&>().next);
template <class N>
using TreeFields =
    decltype(+std::declval<N&>().val, std::declval<N&>().left, std::declval<N&>().right);
template <class N>
using GraphFields = decltype(+std::declval<N&>().val, std::declval<N&>().neighbors.size());

template <class T> using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;

template <Shape shape, class T> constexpr bool points_to_node() {
    if constexpr (!std::is_pointer_v<T>) return false;
    else if constexpr (shape == Shape::LIST) return has<ListFields, Pointee<T>>;
    else if constexpr (shape == Shape::GRAPH) return has<GraphFields, Pointee<T>>;
    else return has<TreeFields, Pointee<T>>;
}

template <Shape shape, class N> struct Described {
    static N* construct(int value) {
        if constexpr (std::is_constructible_v<N, int>) return new N(value);
        else if constexpr (std::is_constructible_v<N, int, N*>) return new N(value, nullptr);
        else if constexpr (std::is_constructible_v<N, int, N*, N*>)
            return new N(value, nullptr, nullptr);
        else if constexpr (std::is_constructible_v<N, int, std::vector<N*>>)
            return new N(value, std::vector<N*>());
        else return new N();
    }

    static void* make(int value) {
        N* node = construct(value);
        node->val = value;
        if constexpr (shape == Shape::LIST) node->next = nullptr;
        else if constexpr (shape != Shape::GRAPH) node->left = node->right = nullptr;
        return node;
    }

    static void attach(void* to, std::size_t index, void* what) {
        N *node = static_cast<N*>(to), *other = static_cast<N*>(what);
        if constexpr (shape == Shape::LIST) node->next = other;
        else if constexpr (shape == Shape::GRAPH) node->neighbors.push_back(other);
        else (index ? node->right : node->left) = other;
    }

    static long long value(const void* node) { return static_cast<const N*>(node)->val; }

    static std::size_t links(const void* node) {
        if constexpr (shape == Shape::GRAPH) return static_cast<const N*>(node)->neighbors.size();
        else return shape == Shape::LIST ? 1 : 2;
    }

    static const void* link(const void* from, std::size_t index) {
        const N* node = static_cast<const N*>(from);
        if constexpr (shape == Shape::LIST) return node->next;
        else if constexpr (shape == Shape::GRAPH) return node->neighbors.begin()[index];
        else return index ? node->right : node->left;
    }

    static constexpr NodeClass nodes{make, attach, value, links, link};
};

}  // namespace knightschool
