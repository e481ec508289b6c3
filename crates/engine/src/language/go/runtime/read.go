package judge_runtime

import (
	"strconv"
	"unicode/utf8"
	"unsafe"
)

// A string may hold any bytes, as a serialised tree often does, and JSON may not. A byte that is no part of UTF-8
// travels as the private character that has this number plus the byte's.
const rawByteBase = 0x10FF00

// The rest of the request. It is canonical JSON of the right types, so nothing here checks it.
var unread []byte

// Which call of a design case is running, or -1.
var callIndex int

// Integer is what a solution may use for a whole number.
type Integer interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64
}

func skip(mark byte) bool {
	if unread[0] != mark {
		return false
	}
	unread = unread[1:]
	return true
}

// EnterArray moves to the first item of the array that comes next.
//
//go:noinline
func EnterArray() {
	skip(',')
	skip('[')
}

// HasItem leaves the array if it has no more items.
func HasItem() bool {
	return !skip(']')
}

// LeaveArray is for an array whose items have all been read.
//
//go:noinline
func LeaveArray() {
	skip(']')
}

// NextCall moves to the arguments of a design case's next call, and gives its name. After the last it gives "".
func NextCall() string {
	if callIndex >= 0 {
		LeaveArray()
	}
	if !HasItem() {
		callIndex = -1
		return ""
	}
	callIndex++
	EnterArray()
	return ReadString()
}

// readWord reads a number, a boolean or null.
func readWord() string {
	skip(',')
	length := 0
	for unread[length] != ',' && unread[length] != ']' {
		length++
	}
	word := unsafe.String(&unread[0], length)
	unread = unread[length:]
	return word
}

// SkipNull reads null, if that comes next.
func SkipNull() bool {
	skip(',')
	if unread[0] != 'n' {
		return false
	}
	readWord()
	return true
}

func readInt64() int64 {
	number, _ := strconv.ParseInt(readWord(), 10, 64)
	return number
}

// ReadInteger reads an integer or a long.
func ReadInteger[Number Integer]() Number {
	return Number(readInt64())
}

// ReadFloat reads a double.
func ReadFloat() float64 {
	number, _ := strconv.ParseFloat(readWord(), 64)
	return number
}

// ReadBool reads a boolean.
func ReadBool() bool {
	return readWord() == "true"
}

// ReadByte reads a character as LeetCode gives it.
func ReadByte() byte {
	letter := ReadRune()
	if letter >= utf8.RuneSelf {
		fail("this case has a character outside ASCII, which does not fit in a Go byte; take a rune")
	}
	return byte(letter)
}

// ReadRune reads any character.
func ReadRune() rune {
	skip(',')
	skip('"')
	letter := readLetter()
	skip('"')
	return letter
}

// ReadString reads a string.
func ReadString() string {
	skip(',')
	skip('"')
	var text []byte
	for !skip('"') {
		letter := readLetter()
		if letter >= rawByteBase+utf8.RuneSelf {
			text = append(text, byte(letter-rawByteBase))
		} else {
			text = utf8.AppendRune(text, letter)
		}
	}
	keep(unsafe.Pointer(unsafe.SliceData(text)))
	return unsafe.String(unsafe.SliceData(text), len(text))
}

func readLetter() rune {
	isEscaped := skip('\\')
	if isEscaped && skip('n') {
		return '\n'
	}
	if isEscaped && skip('u') {
		// Only control characters are written by number.
		code, _ := strconv.ParseUint(string(unread[:4]), 16, 16)
		unread = unread[4:]
		return rune(code)
	}
	letter, length := utf8.DecodeRune(unread)
	unread = unread[length:]
	return letter
}

// SliceReader gives the function that reads an array of what readItem reads. An empty array is not nil.
//
//go:noinline
func SliceReader[Item any](readItem func() Item) func() []Item {
	return func() []Item {
		items := []Item{}
		for EnterArray(); HasItem(); {
			items = append(items, readItem())
		}
		keep(unsafe.Pointer(unsafe.SliceData(items)))
		// With no spare capacity, slicing past the end panics.
		return items[:len(items):len(items)]
	}
}
