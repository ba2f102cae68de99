// What every solution sees before its first line, and the typed half of the driver.
// All of it is read before the solution, so the solution's macros cannot change it.
#include <bits/stdc++.h>
using namespace std;

class Solution;

namespace knightschool {

void answer_case();

// Defined in driver/values.hpp.
void open_list();
bool next_item();
long long read_integer();
double read_real();
std::string read_text();
void write_mark(char mark);
void write_bool(bool value);
void write_integer(long long value);
void write_unsigned(unsigned long long value);
void write_real(double value);
void write_text(const char* text, std::size_t size);

template <class... T> struct Types {};

// Whether a trait of this form can be worked out for T.
template <template <class> class Trait, class T, class = void> constexpr bool has = false;
template <template <class> class Trait, class T>
constexpr bool has<Trait, T, std::void_t<Trait<T>>> = true;

template <class T> using Items = decltype(std::declval<T&>().begin());
template <class T> using Growth = decltype(&T::pop_back);
template <class T> using Fields = decltype(std::tuple_size<T>::value);
template <class T> using Size = char[sizeof(T)];

// What a parameter's value is kept in during the call.
template <class T> struct Holder { using type = T; };
template <> struct Holder<std::string_view> { using type = std::string; };
template <class T> using Held = typename Holder<std::decay_t<T>>::type;

// Whether T can be read from a value that the starter code spells as Usual.
template <class T, class Usual> constexpr bool fits() {
    if constexpr (std::is_same_v<T, Usual>) return true;
    else if constexpr (std::is_arithmetic_v<Usual>) return std::is_arithmetic_v<T>;
    else if constexpr (std::is_same_v<Usual, std::string>) return std::is_same_v<T, char>;
    else if constexpr (std::is_same_v<T, std::string>) return false;
    else if constexpr (has<Items, T> && (has<Growth, T> || has<Fields, T>))
        return fits<typename T::value_type, typename Usual::value_type>();
    else return has<Fields, T>;
}

template <class T, class Usual> T read() {
    if constexpr (std::is_same_v<Usual, std::string>) {
        if constexpr (std::is_same_v<T, char>) return read_text()[0];
        else return read_text();
    } else if constexpr (std::is_floating_point_v<Usual>) {
        return static_cast<T>(read_real());
    } else if constexpr (std::is_integral_v<Usual>) {
        return static_cast<T>(read_integer());
    } else {
        using Item = typename Usual::value_type;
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

template <class T> void write(const T& value) {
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
        for (const auto& item : value) write<typename T::value_type>(item);
        write_mark(']');
    } else if constexpr (has<Fields, T>) {
        write_mark('[');
        std::apply([](const auto&... fields) { (knightschool::write(fields), ...); }, value);
        write_mark(']');
    } else {
        static_assert(!sizeof(T), "knightschool:result");
    }
}

// The declared parameters of a method, or nothing if it is overloaded or a template.
template <class R, class C, class... A> Types<A...> parameters(R (C::*)(A...));
template <class R, class C, class... A> Types<A...> parameters(R (C::*)(A...) const);
template <class R, class... A> Types<A...> parameters(R (*)(A...));

// Reads one argument after another, then calls. `Call` is made from the problem's signature.
template <class Call, class S, class... Declared, class... Read>
void call(Types<>, Types<Declared...>, Read&... read) {
    if constexpr (!std::is_invocable_v<Call, S&, Read&...>) {
        static_assert(!sizeof(S), "knightschool:method");
    } else if constexpr (std::is_void_v<std::invoke_result_t<Call, S&, Read&...>>) {
        static_assert(!sizeof(S), "knightschool:result");
    } else {
        // On the heap and zeroed, since solutions keep large tables as members.
        struct Instance {
            void* memory = std::calloc(1, sizeof(S) + alignof(S));
            S* made = nullptr;
            ~Instance() {
                if (made) made->~S();
                std::free(memory);
            }
        } instance;
        if (!instance.memory) throw std::bad_alloc();
        auto place = (reinterpret_cast<std::uintptr_t>(instance.memory) | (alignof(S) - 1)) + 1;
        instance.made = ::new (reinterpret_cast<void*>(place)) S;
        knightschool::write(Call{}(*instance.made, read...));
    }
}

template <class Call, class S, class Usual, class... Rest, class... Read>
void call(Types<Usual, Rest...>, Types<>, Read&...) {
    static_assert(!sizeof(S), "knightschool:method");
}

template <class Call, class S, class Usual, class... Rest, class T, class... More, class... Read>
void call(Types<Usual, Rest...>, Types<T, More...>, Read&... earlier) {
    if constexpr (fits<Held<T>, Usual>()) {
        next_item();
        Held<T> value = read<Held<T>, Usual>();
        knightschool::call<Call, S>(Types<Rest...>{}, Types<More...>{}, earlier..., value);
    } else {
        static_assert(!sizeof(S), "knightschool:method");
    }
}

// The compiler instantiates this at the end of the file, when Solution is complete.
template <class Call, class S, class Usual> void answer() {
    if constexpr (!has<Size, S>) {
        static_assert(!sizeof(Call), "knightschool:class");
    } else if constexpr (!std::is_default_constructible_v<S>) {
        static_assert(!sizeof(S), "knightschool:constructor");
    } else if constexpr (has<Call::template Declared, S>) {
        knightschool::call<Call, S>(Usual{}, typename Call::template Declared<S>{});
    } else {
        knightschool::call<Call, S>(Usual{}, Usual{});
    }
}

}  // namespace knightschool
