// What every solution sees without asking, as on LeetCode. It is precompiled.

// Clang 14 miscompiles `if consteval`, which GCC's library would then use to choose its assertions.
#if defined(__clang__) && __clang_major__ < 15
#undef __cpp_if_consteval
#endif

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
// Apple's library, libc++, has no such header.
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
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
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>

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
