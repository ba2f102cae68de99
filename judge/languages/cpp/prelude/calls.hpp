// Makes the solution's object and calls it. joining.py describes each method in a `Call`:
//
//     Wires      the problem's types for its parameters, with any that are not passed
//     Usual      the starter's types for those that are passed
//     Answer     the problem's type for the answer, or void
//     changes    which passed argument holds the answer, or -1
//     refuse     fails the compilation with a mark that diagnostics.py puts into words
//
// The compiler instantiates all this at the end of the file, when the solution's class is complete.
namespace knightschool {

template <class... T> struct Types {};
enum class Unfit { PARAMETERS, RESULT };

// The declared parameters of a method, or nothing if it is overloaded or a template.
template <class R, class C, class... A> Types<A...> parameters(R (C::*)(A...));
template <class R, class C, class... A> Types<A...> parameters(R (C::*)(A...) const);
template <class R, class... A> Types<A...> parameters(R (*)(A...));

// Reads one argument after another, and hands them all to `use`. Declared parameters that are left
// over may have default values.
template <class Call, class Wires, class Declared> struct Arguments {
    template <class... Any> static void pass(Any&...) {
        Call::template refuse<Unfit::PARAMETERS>();
    }
};

template <class Call, class Declared> struct Arguments<Call, Types<>, Declared> {
    template <class Use, class... Read> static void pass(Use& use, Read&... read) {
        close_arguments();
        use(read...);
    }
};

template <class Call, int within, class... Wires, class Declared>
struct Arguments<Call, Types<Cycle<within>, Wires...>, Declared> {
    template <class Use, class... Read> static void pass(Use& use, Read&... earlier) {
        next_argument();
        read_cycle(within);
        Arguments<Call, Types<Wires...>, Declared>::pass(use, earlier...);
    }
};

template <class Call, class Wire, class... Wires, class T, class... More>
    requires(readable<Held<T>, Wire>())
struct Arguments<Call, Types<Wire, Wires...>, Types<T, More...>> {
    template <class Use, class... Read> static void pass(Use& use, Read&... earlier) {
        using Rest = Arguments<Call, Types<Wires...>, Types<More...>>;
        next_argument();
        if constexpr (has<Within, Wire>) {
            Held<T> member = nullptr;
            read_member(Wire::within, &member);
            Rest::pass(use, earlier..., member);
        } else {
            Held<T> value = read<Held<T>, Wire>();
            Rest::pass(use, earlier..., value);
        }
    }
};

template <class Call, class S, class... Read> void call_with(S& solution, Read&... read) {
    using Answer = typename Call::Answer;
    if constexpr (!std::is_invocable_v<Call, S&, Read&...>) {
        Call::template refuse<Unfit::PARAMETERS>();
    } else if constexpr (Call::changes >= 0) {
        Call{}(solution, read...);
        knightschool::write<Answer>(std::get<Call::changes>(std::tie(read...)));
    } else if constexpr (std::is_void_v<Answer>) {
        Call{}(solution, read...);
        write_null();
    } else if constexpr (writable<std::decay_t<decltype(Call{}(solution, read...))>, Answer>()) {
        knightschool::write<Answer>(Call{}(solution, read...));
    } else {
        Call::template refuse<Unfit::RESULT>();
    }
}

template <class Call, class S> auto declared() {
    if constexpr (has<Call::template Declared, S>) return typename Call::template Declared<S>{};
    else return typename Call::Usual{};
}

template <class Call, class S> void call(S& solution) {
    auto use = [&](auto&... read) { knightschool::call_with<Call>(solution, read...); };
    open_arguments();
    Arguments<Call, typename Call::Wires, decltype(declared<Call, S>())>::pass(use);
}

// On the heap and zeroed, since solutions keep large tables as members.
template <class S> struct Instance {
    void* memory = std::calloc(1, sizeof(S) + alignof(S));
    S* made = nullptr;

    template <class... Read> S& make(Read&... read) {
        if (!memory) throw std::bad_alloc();
        auto address = (reinterpret_cast<std::uintptr_t>(memory) | (alignof(S) - 1)) + 1;
        void* place = reinterpret_cast<void*>(address);
        // `S()` would write its own zeros, and so take memory for all of a table.
        if constexpr (sizeof...(Read) == 0) return *(made = ::new (place) S);
        else return *(made = ::new (place) S(read...));
    }

    ~Instance() {
        if (made) made->~S();
        std::free(memory);
    }
};

template <class T> using Size = char[sizeof(T)];

template <class Call, class S> void answer_call() {
    if constexpr (!has<Size, S>) {
        static_assert(!sizeof(Call), "knightschool:class");
    } else if constexpr (!std::is_default_constructible_v<S>) {
        static_assert(!sizeof(S), "knightschool:constructor");
    } else {
        Instance<S> instance;
        knightschool::call<Call>(instance.make());
    }
}

// The constructor's arguments last for the whole case, since it may keep references to them.
template <class S, class... Calls, class... Read> void run_script(Types<Calls...>, Read&... read) {
    if constexpr (!std::is_constructible_v<S, Read&...>) {
        static_assert(!sizeof(S), "knightschool:constructor");
    } else {
        Instance<S> instance;
        S& solution = instance.make(read...);
        write_mark('[');
        write_null();
        while (next_call())
            ((call_is(Calls::name) && (knightschool::call<Calls>(solution), true)) || ...);
        write_mark(']');
    }
}

template <class Constructor, class Calls, class S> void answer_script() {
    if constexpr (has<Size, S>) {
        auto use = [](auto&... read) { knightschool::run_script<S>(Calls{}, read...); };
        open_script();
        open_arguments();
        Arguments<Constructor, typename Constructor::Wires, typename Constructor::Usual>::pass(use);
    } else {
        static_assert(!sizeof(Calls), "knightschool:class");
    }
}

// People call any class Solution.
template <class Named, class Constructor, class... Calls> void answer() {
    using S = std::conditional_t<has<Size, Named>, Named, Solution>;
    if constexpr (std::is_void_v<Constructor>) answer_call<Calls..., S>();
    else answer_script<Constructor, Types<Calls...>, S>();
}

}  // namespace knightschool
