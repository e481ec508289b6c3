package offlinejudge.values;

import java.lang.reflect.Field;

/** A linked list, which travels as its values. */
final class ListCodec extends NodeCodec {
    private final Field next;

    ListCodec(Class<?> type) throws Misfit {
        super(type);
        next = Fields.link(type, "next");
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        Object head = null;
        Object tail = null;
        in.open();
        while (in.nextItem()) {
            Object node = readNode(in);
            if (tail == null) {
                head = node;
            } else {
                next.set(tail, node);
            }
            tail = node;
        }
        return head;
    }

    @Override
    void writeTaken(Object head, StringBuilder out) throws ReflectiveOperationException {
        int start = out.length();
        // A cycle leads back to the landmark, which moves each time the length doubles.
        Object landmark = null;
        int length = 0;
        out.append('[');
        for (Object node = head; node != null; node = next.get(node)) {
            if (node == landmark) {
                out.setLength(start);
                writeEndless(head, out, next);
                return;
            }
            length++;
            if (Integer.bitCount(length) == 1) {
                landmark = node;
            }
            JsonWriter.separate(out);
            writeValue(node, out);
        }
        out.append(']');
    }
}
