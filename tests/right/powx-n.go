func myPow(x float64, n int) float64 {
    if n < 0 {
        return 1 / myPow(x, -n)
    }
    if n == 0 {
        return 1
    }
    h := myPow(x, n/2)
    if n%2 == 1 {
        return h * h * x
    }
    return h * h
}
