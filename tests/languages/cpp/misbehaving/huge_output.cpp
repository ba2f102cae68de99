asm(".data\n.fill 80000000, 1, 1\n.text");
struct Solution { int twice(int n) { return 2 * n; } };
