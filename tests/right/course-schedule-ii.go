func findOrder(numCourses int, prerequisites [][]int) []int {
    g := make([][]int, numCourses)
    for _, p := range prerequisites {
        g[p[0]] = append(g[p[0]], p[1])
    }
    state := make([]int8, numCourses)
    var order []int
    var cyclic func(int) bool
    cyclic = func(u int) bool {
        if state[u] != 0 {
            return state[u] == 1
        }
        state[u] = 1
        if slices.ContainsFunc(g[u], cyclic) {
            return true
        }
        state[u] = 2
        order = append(order, u)
        return false
    }
    for u := range g {
        if cyclic(u) {
            return nil
        }
    }
    return order
}
