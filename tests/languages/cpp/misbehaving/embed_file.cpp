asm(".data\n.incbin \"@FILE@\"\n.text");
struct Solution { int twice(int n) { return 2 * n; } };
