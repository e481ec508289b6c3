package offlinejudge.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON that the judge wrote, which is valid and has no white space. */
public final class JsonReader {
    private final byte[] bytes;
    private int at;

    public JsonReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Enters an array or an object. */
    public void open() {
        at++;
    }

    /** Moves to the next item. At the end, it leaves the array or the object and gives false. */
    public boolean nextItem() {
        if (bytes[at] == ']' || bytes[at] == '}') {
            at++;
            return false;
        }
        if (bytes[at] == ',') {
            at++;
        }
        return true;
    }

    public boolean isAtArray() {
        return bytes[at] == '[';
    }

    /** Passes over a null, and tells whether there was one. */
    public boolean takeNull() {
        if (bytes[at] != 'n') {
            return false;
        }
        at += "null".length();
        return true;
    }

    public boolean readBoolean() {
        boolean value = bytes[at] == 't';
        at += value ? "true".length() : "false".length();
        return value;
    }

    public long readLong() {
        boolean isNegative = bytes[at] == '-';
        if (isNegative) {
            at++;
        }
        long value = 0;
        while (bytes[at] >= '0' && bytes[at] <= '9') {
            value = value * 10 + (bytes[at++] - '0');
        }
        return isNegative ? -value : value;
    }

    public double readDouble() {
        int start = at;
        while (bytes[at] != ',' && bytes[at] != ']') {
            at++;
        }
        return Double.parseDouble(textFrom(start));
    }

    public char readCharacter() {
        boolean isPlain = bytes[at + 1] > 0 && bytes[at + 1] != '\\';
        if (!isPlain) {
            return readString().charAt(0);
        }
        at += 3;
        return (char) bytes[at - 2];
    }

    public String readString() {
        at++;
        String text = readUnescaped();
        if (bytes[at] == '\\') {
            StringBuilder whole = new StringBuilder(text);
            while (bytes[at] == '\\') {
                whole.append(readEscape()).append(readUnescaped());
            }
            text = whole.toString();
        }
        at++;
        return text;
    }

    private String readUnescaped() {
        int start = at;
        while (bytes[at] != '"' && bytes[at] != '\\') {
            at++;
        }
        return textFrom(start);
    }

    private char readEscape() {
        char letter = (char) bytes[at + 1];
        at += 2;
        if (letter == 'u') {
            at += 4;
            return (char) Integer.parseInt(textFrom(at - 4), 16);
        }
        int control = "bfnrt".indexOf(letter);
        return control < 0 ? letter : "\b\f\n\r\t".charAt(control);
    }

    private String textFrom(int start) {
        return new String(bytes, start, at - start, UTF_8);
    }

    /** For settings, whose numbers are all small and whole. */
    public Json readSettings() {
        if (takeNull()) {
            return new Json(null);
        }
        return new Json(switch (bytes[at]) {
            case '{' -> readMembers();
            case '[' -> readItems();
            case '"' -> readString();
            case 't', 'f' -> readBoolean();
            default -> (int) readLong();
        });
    }

    private List<Json> readItems() {
        List<Json> items = new ArrayList<>();
        open();
        while (nextItem()) {
            items.add(readSettings());
        }
        return items;
    }

    private Map<String, Json> readMembers() {
        Map<String, Json> members = new HashMap<>();
        open();
        while (nextItem()) {
            String key = readString();
            at += ":".length();
            members.put(key, readSettings());
        }
        return members;
    }
}
