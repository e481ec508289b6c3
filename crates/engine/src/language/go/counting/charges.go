package judge_counting

// The work that built-ins and the library hide. Each function here gives back the value that it is charged for.

import (
	"math/bits"
	"slices"
	"strings"
	"unsafe"
)

// Memory is copied a block at a time, so this many elements cost one step.
const movedInOneStep = 16

// length is for a slice or a string, which both have it as their second word. No constraint admits just those.
func length[Sequence any](sequence Sequence) int {
	return (*[2]int)(unsafe.Pointer(&sequence))[1]
}

// Read charges for each element of a slice or a string.
func Read[Sequence any](sequence Sequence) Sequence {
	charge(length(sequence))
	return sequence
}

// ReadMap charges for each entry of a map.
func ReadMap[Map ~map[Key]Value, Key comparable, Value any](entries Map) Map {
	charge(len(entries))
	return entries
}

// Moved charges for copying a slice or a string.
func Moved[Sequence any](sequence Sequence) Sequence {
	Copied(length(sequence))
	return sequence
}

// Copied charges for the elements that `copy` has copied.
func Copied(count int) int {
	charge(count / movedInOneStep)
	return count
}

// Joined charges for adding to a variable, if it is a string. Go then copies all of it.
func Joined[Value any](value Value) {
	if text, isString := any(value).(string); isString {
		Copied(len(text))
	}
}

// Sorted charges for sorting a slice.
func Sorted[Slice any](items Slice) Slice {
	count := length(items)
	if count > 1 {
		// The logarithm, with a straight line between powers of two, so that the cost has no jumps.
		whole := bits.Len(uint(count)) - 1
		charge(count*whole + 2*(count-1<<whole))
	}
	return items
}

// Halved charges for a binary search of a slice.
func Halved[Slice any](items Slice) Slice {
	charge(bits.Len(uint(length(items))))
	return items
}

// searched charges for the elements up to the match, or for all of them if there is none.
func searched(index, count int) int {
	if index >= 0 {
		count = index
	}
	charge(count)
	return index
}

// SlicesIndex stands for slices.Index.
func SlicesIndex[Slice ~[]Item, Item comparable](items Slice, wanted Item) int {
	return searched(slices.Index(items, wanted), len(items))
}

// SlicesContains stands for slices.Contains.
func SlicesContains[Slice ~[]Item, Item comparable](items Slice, wanted Item) bool {
	return SlicesIndex(items, wanted) >= 0
}

// StringsIndex stands for strings.Index.
func StringsIndex(text, wanted string) int {
	return searched(strings.Index(text, wanted), len(text))
}

// StringsIndexByte stands for strings.IndexByte.
func StringsIndexByte(text string, wanted byte) int {
	return searched(strings.IndexByte(text, wanted), len(text))
}

// StringsIndexRune stands for strings.IndexRune.
func StringsIndexRune(text string, wanted rune) int {
	return searched(strings.IndexRune(text, wanted), len(text))
}

// StringsContains stands for strings.Contains.
func StringsContains(text, wanted string) bool {
	return StringsIndex(text, wanted) >= 0
}

// StringsContainsRune stands for strings.ContainsRune.
func StringsContainsRune(text string, wanted rune) bool {
	return StringsIndexRune(text, wanted) >= 0
}
