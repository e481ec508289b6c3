func findItinerary(tickets [][]string) []string {
    slices.SortFunc(tickets, func(a, b []string) int { return cmp.Compare(a[1], b[1]) })
    g := map[string][]string{}
    for _, t := range tickets {
        g[t[0]] = append(g[t[0]], t[1])
    }
    var path []string
    var visit func(string)
    visit = func(u string) {
        for len(g[u]) > 0 {
            v := g[u][0]
            g[u] = g[u][1:]
            visit(v)
        }
        path = append(path, u)
    }
    visit("JFK")
    slices.Reverse(path)
    return path
}
