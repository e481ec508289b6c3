package offlinejudge.values;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Finds the fields of nodes and records, in the judge's classes and in a file's own. */
final class Fields {
    private Fields() {}

    static Field named(Class<?> type, String name) throws Misfit {
        for (Class<?> holder = type; holder != null; holder = holder.getSuperclass()) {
            for (Field field : holder.getDeclaredFields()) {
                // A name that Java reserves has an underscore after it.
                boolean hasName = field.getName().equals(name) || field.getName().equals(name.concat("_"));
                if (hasName && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        throw new Misfit();
    }

    /** A node's {@code val}. */
    static Field value(Class<?> type) throws Misfit {
        Field field = named(type, "val");
        ScalarCodec.of(Integer.class, field.getType(), Role.ARGUMENT);
        return field;
    }

    /** A field that leads to another node. */
    static Field link(Class<?> type, String name) throws Misfit {
        Field field = named(type, name);
        if (!field.getType().isAssignableFrom(type)) {
            throw new Misfit();
        }
        return field;
    }
}
