// What every solution sees without asking, as on LeetCode. It is precompiled.

// Clang 14 miscompiles `if consteval`, which GCC's library would then use to choose its assertions.
#if defined(__clang__) && __clang_major__ < 15
#undef __cpp_if_consteval
#endif

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
#include <cassert>

#include "call.hpp"
#include "structures.hpp"

using namespace std;
