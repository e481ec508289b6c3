package backtracking

import "fmt"

func generateParenthesis(n int) []string {
	if n == 0 {
		return []string{""}
	}
	var out []string
	for i := 0; i < n; i++ {
		for _, a := range generateParenthesis(i) {
			for _, b := range generateParenthesis(n - 1 - i) {
				out = append(out, fmt.Sprintf("(%s)%s", a, b))
			}
		}
	}
	return out
}

func Example_generateParenthesis() {
	fmt.Println(generateParenthesis(1))
	// Output: [()]
}
