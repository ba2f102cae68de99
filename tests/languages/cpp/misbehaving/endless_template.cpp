template <int N> struct Grow : Grow<N + 1> {};
Grow<0> grown;
struct Solution { int twice(int n) { return 2 * n; } };
