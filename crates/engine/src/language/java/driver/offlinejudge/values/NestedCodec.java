package offlinejudge.values;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** A {@code NestedInteger}, which travels as an integer or an array. Its class is always the judge's own. */
final class NestedCodec extends Codec {
    private static final int DEEPEST = 1000;

    private final Class<?> type;
    private final Maker maker;
    private final Field integer;
    private final Field list;

    NestedCodec(Class<?> type) throws Misfit {
        this.type = type;
        maker = new Maker(type);
        integer = Fields.named(type, "integer");
        list = Fields.named(type, "list");
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        Object nested = maker.make();
        if (!in.isAtArray()) {
            integer.set(nested, (int) in.readLong());
            return nested;
        }
        List<Object> items = new ArrayList<>();
        in.open();
        while (in.nextItem()) {
            items.add(read(in));
        }
        list.set(nested, items);
        return nested;
    }

    @Override
    boolean takes(Object value) {
        return type.isInstance(value);
    }

    @Override
    void writeTaken(Object value, StringBuilder out) throws IllegalAccessException {
        writeAtDepth(value, 0, out);
    }

    private void writeAtDepth(Object nested, int depth, StringBuilder out) throws IllegalAccessException {
        if (depth > DEEPEST) {
            throw new IllegalStateException("a NestedInteger of the answer holds itself, or is over 1,000 deep");
        }
        if (nested == null) {
            out.append("null");
        } else if (!takes(nested)) {
            JsonWriter.foreign(nested, out);
        } else if (integer.get(nested) != null) {
            out.append(integer.get(nested));
        } else {
            out.append('[');
            for (Object item : (List<?>) list.get(nested)) {
                JsonWriter.separate(out);
                writeAtDepth(item, depth + 1, out);
            }
            out.append(']');
        }
    }
}
