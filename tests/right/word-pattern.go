import "strings"

func wordPattern(pattern string, s string) bool {
	words := strings.Split(s, " ")
	if len(words) != len(pattern) {
		return false
	}
	byLetter := map[byte]int{}
	byWord := map[string]int{}
	for i, w := range words {
		if byLetter[pattern[i]] != byWord[w] {
			return false
		}
		byLetter[pattern[i]] = i + 1
		byWord[w] = i + 1
	}
	return true
}
