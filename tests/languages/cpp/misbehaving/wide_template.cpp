// Shallow enough for the depth limit, and two million classes wide.
template <int N, class T> struct Tree : Tree<N - 1, T*>, Tree<N - 1, T (*)[1]> {};
template <class T> struct Tree<0, T> {};
Tree<20, int> tree;
struct Solution { int twice(int n) { return 2 * n; } };
