package offlinejudge.values;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;

/** Pairs the types of a problem with those that a solution declares. None of the solution's code runs for that. */
public final class Codecs {
    private final Json plan;
    private final List<Class<?>> classes;
    private final NodeTable table = new NodeTable();

    /** A node that is declared only as an object, as in a raw list, has the first of {@code classes} with its name. */
    public Codecs(Json plan, List<Class<?>> classes) {
        this.plan = plan;
        this.classes = classes;
    }

    public NodeTable table() {
        return table;
    }

    /** The type whose values are in the table, or null. */
    String tracedKind() {
        return plan.has("node_class") ? plan.get("node_class").text("type") : null;
    }

    /** The kind is a type as {@code plan.json} spells it. */
    public Codec of(String kind, Type declared, Role role) throws Misfit {
        Class<?> type = erasure(declared);
        if (kind.endsWith("[]")) {
            String itemKind = kind.substring(0, kind.length() - 2);
            // The rows of a result are only read, as the result is, and so may be of any collection.
            boolean isRowOfResult = role == Role.RESULT && itemKind.endsWith("[]");
            return ArrayCodec.of(type, of(itemKind, itemType(declared), isRowOfResult ? role : Role.ITEM), role);
        }
        if (ScalarCodec.CLASSES.containsKey(kind)) {
            return ScalarCodec.of(ScalarCodec.CLASSES.get(kind), type, role);
        }
        if (kind.equals(tracedKind())) {
            Json nodeClass = plan.get("node_class");
            table.bind(orNamed(type, nodeClass.text("name")), nodeClass.list("fields"), this);
            return table;
        }
        return ofClass(kind, orNamed(type, kind));
    }

    private Codec ofClass(String kind, Class<?> type) throws Misfit {
        for (Json planned : plan.list("records")) {
            if (planned.text("name").equals(kind)) {
                return new RecordCodec(type, planned.list("fields"), this);
            }
        }
        return switch (kind) {
            case "ListNode" -> new ListCodec(type);
            case "TreeNode" -> new TreeCodec(type);
            case "NestedInteger" -> new NestedCodec(type);
            default -> new OracleCodec(type, kind);
        };
    }

    private Class<?> orNamed(Class<?> declared, String name) {
        if (declared == Object.class) {
            for (Class<?> candidate : classes) {
                if (candidate.getSimpleName().equals(name)) {
                    return candidate;
                }
            }
        }
        return declared;
    }

    private static Type itemType(Type declared) {
        if (declared instanceof Class<?> plain && plain.isArray()) {
            return plain.getComponentType();
        } else if (declared instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (declared instanceof ParameterizedType collection) {
            return collection.getActualTypeArguments()[0];
        } else if (declared instanceof WildcardType wildcard) {
            return itemType(wildcard.getUpperBounds()[0]);
        }
        return Object.class;
    }

    private static Class<?> erasure(Type declared) {
        if (declared instanceof GenericArrayType array) {
            return erasure(array.getGenericComponentType()).arrayType();
        } else if (declared instanceof ParameterizedType generic) {
            return erasure(generic.getRawType());
        } else if (declared instanceof WildcardType wildcard) {
            return erasure(wildcard.getUpperBounds()[0]);
        } else if (declared instanceof TypeVariable<?> variable) {
            return erasure(variable.getBounds()[0]);
        }
        return (Class<?>) declared;
    }
}
