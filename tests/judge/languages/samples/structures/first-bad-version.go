package versions

// The judge's oracle takes the place of this.
func isBadVersion(version int) bool { return false }

func firstBadVersion(n int) int {
	return sort.Search(n, func(index int) bool { return isBadVersion(index + 1) }) + 1
}
