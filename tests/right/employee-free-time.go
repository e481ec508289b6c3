package intervals

import "sort"

// Interval is a span of working time.
type Interval struct {
	Start int
	End   int
}

func employeeFreeTime(schedule [][]*Interval) []*Interval {
	var all, free []*Interval
	for _, e := range schedule {
		all = append(all, e...)
	}
	sort.Slice(all, func(i, j int) bool { return all[i].Start < all[j].Start })
	end := all[0].End
	for _, iv := range all[1:] {
		if iv.Start > end {
			free = append(free, &Interval{Start: end, End: iv.Start})
		}
		if iv.End > end {
			end = iv.End
		}
	}
	return free
}
