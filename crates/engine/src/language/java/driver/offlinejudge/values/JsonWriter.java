package offlinejudge.values;

/** Writes scalars and strings by what they are, since a raw {@code List} may hold anything. */
public final class JsonWriter {
    private JsonWriter() {}

    public static void scalar(Object value, StringBuilder out) {
        if (value == null || value instanceof Integer || value instanceof Long || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof String || value instanceof Character) {
            checkedString(value.toString(), out);
        } else if (value instanceof Double || value instanceof Float) {
            fraction(((Number) value).doubleValue(), out);
        } else {
            foreign(value, out);
        }
    }

    private static void fraction(double number, StringBuilder out) {
        if (Double.isFinite(number)) {
            out.append(number);
        } else {
            found(Double.toString(number), out);
        }
    }

    private static void checkedString(String text, StringBuilder out) {
        int at = 0;
        while (at < text.length()) {
            int point = text.codePointAt(at);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                found("half of a surrogate pair", out);
                return;
            }
            at += Character.charCount(point);
        }
        string(text, out);
    }

    public static void string(String text, StringBuilder out) {
        out.append('"');
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter == '"' || letter == '\\') {
                out.append('\\').append(letter);
            } else if (letter < ' ') {
                out.append("\\u00").append(letter / 16).append(Character.forDigit(letter % 16, 16));
            } else {
                out.append(letter);
            }
        }
        out.append('"');
    }

    /** For a value that is not of the type that is due. */
    static void foreign(Object value, StringBuilder out) {
        String name = value.getClass().getSimpleName();
        if (name.isEmpty()) {
            name = "object";
        }
        found(("AEIOaeio".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name, out);
    }

    /** No type is written as an object, so this is wrong for all of them. */
    private static void found(String words, StringBuilder out) {
        out.append("{\"found\":");
        string(words, out);
        out.append('}');
    }

    /** Goes before each item of an array. */
    public static void separate(StringBuilder out) {
        if (out.charAt(out.length() - 1) != '[') {
            out.append(',');
        }
    }
}
