package main

import (
	"fmt"
	"strconv"
	"strings"
)

type Codec struct{}

// Encodes a list of strings to a single string.
func (codec *Codec) Encode(strs []string) string {
	var b strings.Builder
	for _, s := range strs {
		b.WriteString(strconv.Itoa(len(s)) + "#" + s)
	}
	return b.String()
}

// Decodes a single string to a list of strings.
func (codec *Codec) Decode(strs string) []string {
	var out []string
	for strs != "" {
		head, rest, _ := strings.Cut(strs, "#")
		n, _ := strconv.Atoi(head)
		out = append(out, rest[:n])
		strs = rest[n:]
	}
	return out
}

func main() {
	var c Codec
	fmt.Printf("%q\n", c.Decode(c.Encode([]string{"a#", ""})))
}
