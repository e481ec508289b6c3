func findInMountainArray(target int, mountainArr *MountainArray) int {
	length := mountainArr.length()
	peak := sort.Search(length-1, func(i int) bool { return mountainArr.get(i) > mountainArr.get(i+1) })
	rising := sort.Search(peak, func(i int) bool { return mountainArr.get(i) >= target })
	if mountainArr.get(rising) == target {
		return rising
	}
	falling := peak + sort.Search(length-1-peak, func(i int) bool { return mountainArr.get(peak+i) <= target })
	if mountainArr.get(falling) == target {
		return falling
	}
	return -1
}
