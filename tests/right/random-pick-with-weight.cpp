#pragma once
#include <random>
#include <vector>

namespace lc528 {

class Solution {
 public:
  explicit Solution(const std::vector<int>& w) : dist_(w.begin(), w.end()) {}
  int pickIndex() { return dist_(gen_); }

 private:
  std::mt19937 gen_{std::random_device{}()};
  std::discrete_distribution<int> dist_;
};

}  // namespace lc528
