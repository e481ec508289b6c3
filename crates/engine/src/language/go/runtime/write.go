package judge_runtime

import (
	"strconv"
	"unicode/utf8"
)

// The answer so far, as JSON.
var reply []byte

// nextValue gives the reply, with a comma if one is due.
func nextValue() []byte {
	if len(reply) > 0 && reply[len(reply)-1] != '[' {
		return append(reply, ',')
	}
	return reply
}

// OpenList begins an array.
//
//go:noinline
func OpenList() {
	reply = append(nextValue(), '[')
}

// CloseList ends it.
//
//go:noinline
func CloseList() {
	reply = append(reply, ']')
}

// WriteNull writes the result of a call that has none.
//
//go:noinline
func WriteNull() {
	reply = append(nextValue(), "null"...)
}

// WriteInteger writes the number as it is. The judge says so if that is too large for the problem's type.
func WriteInteger[Number Integer](number Number) {
	if number < 0 {
		reply = strconv.AppendInt(nextValue(), int64(number), 10)
	} else {
		reply = strconv.AppendUint(nextValue(), uint64(number), 10)
	}
}

// WriteFloat writes a double.
func WriteFloat(number float64) {
	if isFinite := number-number == 0; !isFinite {
		// JSON has no NaN or infinity.
		reply = append(nextValue(), `{"found":"`+strconv.FormatFloat(number, 'g', -1, 64)+`"}`...)
		return
	}
	reply = strconv.AppendFloat(nextValue(), number, 'g', -1, 64)
}

// WriteBool writes a boolean.
//
//go:noinline
func WriteBool(truth bool) {
	reply = strconv.AppendBool(nextValue(), truth)
}

// WriteByte writes a character.
func WriteByte(letter byte) {
	WriteString(string([]byte{letter}))
}

// WriteRune writes a character.
func WriteRune(letter rune) {
	WriteString(string(letter))
}

// WriteString writes a string.
//
//go:noinline
func WriteString(text string) {
	reply = appendString(nextValue(), text)
}

func appendString(json []byte, text string) []byte {
	const hexDigits = "0123456789abcdef"
	json = append(json, '"')
	for len(text) > 0 {
		letter, length := utf8.DecodeRuneInString(text)
		switch {
		case letter == utf8.RuneError && length == 1:
			json = utf8.AppendRune(json, rawByteBase+rune(text[0]))
		case letter == '"' || letter == '\\':
			json = append(json, '\\', text[0])
		case letter == '\n':
			json = append(json, '\\', 'n')
		case letter < ' ':
			json = append(json, '\\', 'u', '0', '0', hexDigits[letter/16], hexDigits[letter%16])
		default:
			json = append(json, text[:length]...)
		}
		text = text[length:]
	}
	return append(json, '"')
}

// SliceWriter gives the function that writes an array of what writeItem writes. A nil slice is an empty array.
//
//go:noinline
func SliceWriter[Item any](writeItem func(Item)) func([]Item) {
	return func(items []Item) {
		OpenList()
		for _, item := range items {
			writeItem(item)
		}
		CloseList()
	}
}
