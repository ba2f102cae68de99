// What every solution sees before its first line. The other headers of this folder follow it, and
// are the typed half of the driver. All are read first, so a solution's macros cannot change them.
#include <bits/stdc++.h>
// Newer versions of g++ leave this out of the header above.
#include <cassert>
using namespace std;

class Solution;
