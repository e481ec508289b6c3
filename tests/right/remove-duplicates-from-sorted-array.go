func removeDuplicates(nums []int) int {
    return len(slices.Compact(nums))
}
