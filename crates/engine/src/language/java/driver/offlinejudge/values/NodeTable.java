package offlinejudge.values;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The nodes of a traced call. As a codec, it carries one node as its index in the table. */
public final class NodeTable extends Codec {
    private record Column(Field field, Codec codec) {}

    private final List<Column> columns = new ArrayList<>();
    private final List<Object> nodes = new ArrayList<>();
    private Map<Object, Integer> indices = new IdentityHashMap<>();
    /** Null while the solution's signature has named no node. */
    private Class<?> type;
    private Maker maker;

    /** Says which class the nodes have. All the parameters and results of a solution must agree on it. */
    void bind(Class<?> declared, List<Json> fields, Codecs codecs) throws Misfit {
        if (type == declared) {
            return;
        }
        if (type != null) {
            throw new Misfit();
        }
        type = declared;
        maker = new Maker(declared);
        for (Json each : fields) {
            Field field = Fields.named(declared, each.text("name"));
            String kind = switch (each.text("holds")) {
                case "link" -> codecs.tracedKind();
                case "links" -> codecs.tracedKind().concat("[]");
                default -> each.text("holds");
            };
            columns.add(new Column(field, codecs.of(kind, field.getGenericType(), Role.ITEM)));
        }
    }

    /** Forgets the nodes of the last request. */
    public void readRows(JsonReader in) throws ReflectiveOperationException {
        nodes.clear();
        indices = new IdentityHashMap<>();
        in.open();
        for (int index = 0; in.nextItem(); index++) {
            Object node = nodeAt(index);
            in.open();
            for (int column = 0; in.nextItem(); column++) {
                columns.get(column).field.set(node, columns.get(column).codec.read(in));
            }
        }
    }

    /** The table grows meanwhile, since a row may name a node that the solution made. */
    public void writeRows(StringBuilder out) throws ReflectiveOperationException {
        out.append('[');
        for (int index = 0; index < nodes.size(); index++) {
            JsonWriter.separate(out);
            out.append('[');
            for (Column column : columns) {
                Object value = column.field.get(nodes.get(index));
                boolean isMissingList = value == null && column.codec instanceof ArrayCodec;
                JsonWriter.separate(out);
                column.codec.write(isMissingList ? List.of() : value, out);
            }
            out.append(']');
        }
        out.append(']');
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        return in.takeNull() ? null : nodeAt((int) in.readLong());
    }

    /** A link may come before the row that it names. */
    private Object nodeAt(int index) throws ReflectiveOperationException {
        while (nodes.size() <= index) {
            indexOf(maker.make());
        }
        return nodes.get(index);
    }

    private int indexOf(Object node) {
        Integer known = indices.putIfAbsent(node, nodes.size());
        if (known != null) {
            return known;
        }
        nodes.add(node);
        return nodes.size() - 1;
    }

    @Override
    boolean takes(Object value) {
        return type.isInstance(value);
    }

    @Override
    void writeTaken(Object node, StringBuilder out) {
        out.append(indexOf(node));
    }
}
