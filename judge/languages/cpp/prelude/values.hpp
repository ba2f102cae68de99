// Reads and writes a value as the type that the solution declares. `Wire` is the problem's type:
// as the starter code spells it, or one of the tags below, or a vector of either.
namespace knightschool {

struct Encoded {};
template <Shape of> struct Nodes { static constexpr Shape shape = of; };
// `position` is that of the argument which it points into.
template <int position> struct Member : Nodes<Shape::MEMBER> {
    static constexpr int within = position;
};
template <int position> struct Cycle { using Unpassed = void; };

template <class T> using Shaped = decltype(T::shape);
template <class T> using Within = decltype(T::within);
template <class T> using Unpassed = typename T::Unpassed;
template <class T> using Items = decltype(std::declval<T&>().begin());
template <class T> using Growth = decltype(&T::pop_back);
template <class T> using Fields = decltype(std::tuple_size<T>::value);

// What a parameter's value is kept in during the call.
template <class T> struct Holder { using type = T; };
template <> struct Holder<std::string_view> { using type = std::string; };
template <class T> using Held = typename Holder<std::decay_t<T>>::type;

template <class T>
constexpr bool is_text = std::is_same_v<T, std::string> || std::is_same_v<T, char>;

// Whether only certain types can stand for it, as they can for nodes.
template <class Wire> constexpr bool is_tagged = has<Shaped, Wire> || std::is_same_v<Wire, Encoded>;
template <class Wire> constexpr bool is_tagged<std::vector<Wire>> = is_tagged<Wire>;

template <class T, class Wire> constexpr bool readable() {
    if constexpr (std::is_same_v<T, Wire>) return true;
    else if constexpr (has<Unpassed, Wire>) return false;
    else if constexpr (has<Shaped, Wire>) return points_to_node<Wire::shape, T>();
    else if constexpr (std::is_same_v<Wire, Encoded>) return std::is_same_v<T, std::string>;
    else if constexpr (is_text<Wire>) return is_text<T>;
    else if constexpr (std::is_arithmetic_v<Wire>) return std::is_arithmetic_v<T>;
    else if constexpr (std::is_same_v<T, std::string>) return false;
    else if constexpr (has<Items, T> && (has<Growth, T> || has<Fields, T>))
        return readable<typename T::value_type, typename Wire::value_type>();
    else return has<Fields, T>;
}

template <class T, class Wire> T read() {
    if constexpr (has<Shaped, Wire>) {
        return static_cast<T>(read_nodes(Wire::shape, Described<Wire::shape, Pointee<T>>::nodes));
    } else if constexpr (std::is_same_v<Wire, Encoded>) {
        return read_bytes();
    } else if constexpr (is_text<Wire>) {
        if constexpr (std::is_same_v<T, char>) return read_text()[0];
        else return read_text();
    } else if constexpr (std::is_floating_point_v<Wire>) {
        return static_cast<T>(read_real());
    } else if constexpr (std::is_integral_v<Wire>) {
        return static_cast<T>(read_integer());
    } else {
        using Item = typename Wire::value_type;
        T list{};
        open_list();
        if constexpr (has<Growth, T>) {
            while (next_item()) list.push_back(read<typename T::value_type, Item>());
        } else {
            bool more = next_item();
            auto fill = [&](auto& field) {
                if (!more) throw std::length_error("a list has too few items for its parameter");
                field = read<std::decay_t<decltype(field)>, Item>();
                more = next_item();
            };
            std::apply([&](auto&... fields) { (fill(fields), ...); }, list);
            if (more) throw std::length_error("a list has too many items for its parameter");
        }
        return list;
    }
}

// A plain value of the wrong type is written as it is, and the host says what is wrong with it.
template <class T, class Wire> constexpr bool writable() {
    constexpr bool text = std::is_convertible_v<T, std::string_view>;
    if constexpr (has<Shaped, Wire>) return points_to_node<Wire::shape, T>();
    else if constexpr (std::is_same_v<Wire, Encoded>) return text;
    else if constexpr (!is_tagged<Wire>)
        return std::is_arithmetic_v<T> || text || has<Items, T> || has<Fields, T>;
    else if constexpr (has<Items, T>)
        return writable<typename T::value_type, typename Wire::value_type>();
    else return false;
}

template <class T> void write_plain(const T& value) {
    if constexpr (std::is_same_v<T, bool>) write_bool(value);
    else if constexpr (std::is_same_v<T, char>) write_text(&value, 1);
    else if constexpr (std::is_floating_point_v<T>) write_real(value);
    else if constexpr (std::is_unsigned_v<T>) write_unsigned(value);
    else if constexpr (std::is_integral_v<T>) write_integer(value);
    else if constexpr (std::is_convertible_v<T, std::string_view>) {
        std::string_view text = value;
        write_text(text.data(), text.size());
    } else if constexpr (has<Items, T>) {
        write_mark('[');
        for (const auto& item : value) write_plain<typename T::value_type>(item);
        write_mark(']');
    } else if constexpr (has<Fields, T>) {
        write_mark('[');
        std::apply([](const auto&... each) { (knightschool::write_plain(each), ...); }, value);
        write_mark(']');
    } else {
        static_assert(!sizeof(T), "knightschool:result");
    }
}

template <class Wire, class T> void write(const T& value) {
    if constexpr (has<Shaped, Wire>) {
        write_nodes(Wire::shape, Described<Wire::shape, Pointee<T>>::nodes, value);
    } else if constexpr (std::is_same_v<Wire, Encoded>) {
        std::string_view bytes = value;
        write_bytes(bytes.data(), bytes.size());
    } else if constexpr (is_tagged<Wire>) {
        write_mark('[');
        for (const auto& item : value) knightschool::write<typename Wire::value_type>(item);
        write_mark(']');
    } else if constexpr (std::is_same_v<Wire, int> && std::is_same_v<T, std::uint32_t>) {
        // Solutions to bit puzzles use it for an int's 32 bits.
        write_integer(static_cast<int>(value));
    } else {
        knightschool::write_plain(value);
    }
}

}  // namespace knightschool
