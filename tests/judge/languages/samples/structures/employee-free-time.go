func employeeFreeTime(schedule [][]*Interval) (free []*Interval) {
	var busy []*Interval
	for _, intervals := range schedule {
		busy = append(busy, intervals...)
	}
	sort.Slice(busy, func(i, j int) bool { return busy[i].Start < busy[j].Start })
	end := busy[0].End
	for _, interval := range busy {
		if interval.Start > end {
			free = append(free, &Interval{end, interval.Start})
		}
		end = max(end, interval.End)
	}
	return free
}
