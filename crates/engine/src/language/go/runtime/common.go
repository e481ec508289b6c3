package judge_runtime

// The readers and writers of the commonest types, which spare each solution the time to compile generic ones.
// `codecs.rs` knows their names.
var (
	ReadInt      = ReadInteger[int]
	ReadInts     = SliceReader(ReadInt)
	ReadIntGrid  = SliceReader(ReadInts)
	WriteInt     = WriteInteger[int]
	WriteInts    = SliceWriter(WriteInt)
	WriteIntGrid = SliceWriter(WriteInts)

	ReadBytes     = SliceReader(ReadByte)
	ReadByteGrid  = SliceReader(ReadBytes)
	WriteBytes    = SliceWriter(WriteByte)
	WriteByteGrid = SliceWriter(WriteBytes)

	ReadStrings     = SliceReader(ReadString)
	ReadStringGrid  = SliceReader(ReadStrings)
	WriteStrings    = SliceWriter(WriteString)
	WriteStringGrid = SliceWriter(WriteStrings)
)
