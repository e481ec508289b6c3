package offlinejudge.values;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What lists and trees share. */
abstract class NodeCodec extends Codec {
    final Field value;
    private final Class<?> type;
    private final Maker maker;

    NodeCodec(Class<?> type) throws Misfit {
        this.type = type;
        value = Fields.value(type);
        maker = new Maker(type);
    }

    @Override
    public final void write(Object first, StringBuilder out) throws ReflectiveOperationException {
        if (first == null) {
            out.append("[]");
        } else {
            super.write(first, out);
        }
    }

    @Override
    final boolean takes(Object node) {
        return type.isInstance(node);
    }

    final Object readNode(JsonReader in) throws ReflectiveOperationException {
        Object node = maker.make();
        value.set(node, (int) in.readLong());
        return node;
    }

    /** A value of null must not pass for a missing node. */
    final void writeValue(Object node, StringBuilder out) throws IllegalAccessException {
        Object held = value.get(node);
        if (held == null) {
            JsonWriter.foreign(node, out);
        } else {
            JsonWriter.scalar(held, out);
        }
    }

    /** A list or a tree that has no end goes as its nodes and their links, in which the judge finds the cycle. */
    final void writeEndless(Object first, StringBuilder out, Field... links) throws IllegalAccessException {
        List<Object> nodes = new ArrayList<>(List.of(first));
        Map<Object, Integer> indices = new IdentityHashMap<>(Map.of(first, 0));
        out.append("{\"nodes\":[");
        for (int index = 0; index < nodes.size(); index++) {
            Object node = nodes.get(index);
            JsonWriter.separate(out);
            out.append('[');
            JsonWriter.scalar(value.get(node), out);
            for (Field link : links) {
                Object target = link.get(node);
                if (target != null && indices.putIfAbsent(target, nodes.size()) == null) {
                    nodes.add(target);
                }
                out.append(',').append(indices.get(target));
            }
            out.append(']');
        }
        out.append("]}");
    }
}
