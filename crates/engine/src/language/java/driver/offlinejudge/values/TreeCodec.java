package offlinejudge.values;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** A binary tree, which travels as its values in level order. */
public final class TreeCodec extends NodeCodec {
    /** An answer may share subtrees, so only its size shows that it has no end. */
    private static final int MOST_NODES = 1 << 20;

    private final Field left;
    private final Field right;

    TreeCodec(Class<?> type) throws Misfit {
        super(type);
        left = Fields.link(type, "left");
        right = Fields.link(type, "right");
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        in.open();
        // Places 1 and 2 are the children of the first node, 3 and 4 those of the second, and so on.
        for (int place = 0; in.nextItem(); place++) {
            if (in.takeNull()) {
                continue;
            }
            Object node = readNode(in);
            nodes.add(node);
            if (place > 0) {
                Field side = place % 2 == 1 ? left : right;
                side.set(nodes.get((place - 1) / 2), node);
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** Reads a value, and gives the node under {@code root} that has it. */
    public Object readNodeOf(Object root, JsonReader in) throws IllegalAccessException {
        if (in.takeNull()) {
            return null;
        }
        long wanted = in.readLong();
        for (Object node : levelOrder(root)) {
            if (node != null && ((Number) value.get(node)).longValue() == wanted) {
                return node;
            }
        }
        return null;
    }

    /** For a function that returns a node of its input. */
    public void writeValueOf(Object node, StringBuilder out) throws IllegalAccessException {
        if (takes(node)) {
            writeValue(node, out);
        } else if (node == null) {
            out.append("null");
        } else {
            JsonWriter.foreign(node, out);
        }
    }

    @Override
    void writeTaken(Object root, StringBuilder out) throws IllegalAccessException {
        List<Object> nodes = levelOrder(root);
        if (nodes.size() > 2 * MOST_NODES) {
            writeEndless(root, out, left, right);
            return;
        }
        while (nodes.get(nodes.size() - 1) == null) {
            nodes.remove(nodes.size() - 1);
        }
        out.append('[');
        for (Object node : nodes) {
            JsonWriter.separate(out);
            writeValueOf(node, out);
        }
        out.append(']');
    }

    /** With null for each missing child. It stops once it is past the limit. */
    private List<Object> levelOrder(Object root) throws IllegalAccessException {
        List<Object> nodes = new ArrayList<>();
        nodes.add(root);
        for (int index = 0; index < nodes.size() && nodes.size() <= 2 * MOST_NODES; index++) {
            Object node = nodes.get(index);
            if (node != null) {
                nodes.add(left.get(node));
                nodes.add(right.get(node));
            }
        }
        return nodes;
    }
}
