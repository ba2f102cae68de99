#include "@FILE@"
struct Solution { int twice(int n) { return 2 * n; } };
