func subsetsWithDup(nums []int) [][]int {
    sort.Ints(nums)
    var res [][]int
    var dfs func(int, []int)
    dfs = func(s int, cur []int) {
        res = append(res, append([]int(nil), cur...))
        for i := s; i < len(nums); i++ {
            if i == s || nums[i] != nums[i-1] {
                dfs(i+1, append(cur, nums[i]))
            }
        }
    }
    dfs(0, nil)
    return res
}
