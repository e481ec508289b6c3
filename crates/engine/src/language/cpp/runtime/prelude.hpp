// What every solution sees without asking, as on LeetCode. It is precompiled.

// Clang 14 miscompiles `if consteval`, which GCC's library would then use to choose its assertions.
#if defined(__clang__) && __clang_major__ < 15
#undef __cpp_if_consteval
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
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
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#if __has_include(<ranges>)
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

#if defined(JUDGE_USUAL_HEADERS)
// The others would double the time of each build with GCC. A file that needs them is built again.
#elif __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
// Apple's library, libc++, has no such header.
#include <any>
#include <atomic>
#include <charconv>
#include <chrono>
#include <complex>
#include <condition_variable>
#include <mutex>
#include <regex>
#include <thread>
#include <valarray>

// Two internal functions of GCC's library that solutions often call.
namespace std {
template <class Number>
constexpr Number judge_gcd(Number a, Number b) { return b == 0 ? a : judge_gcd<Number>(b, a % b); }
template <class Number>
constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
}  // namespace std
#define __gcd judge_gcd
#endif
#include <cassert>

#include "call.hpp"
#include "structures.hpp"

using namespace std;
