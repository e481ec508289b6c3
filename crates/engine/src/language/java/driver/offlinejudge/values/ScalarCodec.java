package offlinejudge.values;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;

/** Numbers, booleans, characters and strings. */
final class ScalarCodec extends Codec {
    static final Map<String, Class<?>> CLASSES = Map.of(
        "integer", Integer.class,
        "long", Long.class,
        "double", Double.class,
        "boolean", Boolean.class,
        "character", Character.class,
        "string", String.class);

    /** Java converts each of these to a later one without a cast. */
    private static final List<Class<?>> WIDENING = List.of(Integer.class, Long.class, Float.class, Double.class);

    private final Class<?> type;

    private ScalarCodec(Class<?> type) {
        this.type = type;
    }

    /** It takes what Java would take in a call, if the judge passed and stored values of the problem's own type. */
    static ScalarCodec of(Class<?> usual, Class<?> declared, Role role) throws Misfit {
        Class<?> boxed = MethodType.methodType(declared).wrap().returnType();
        boolean fits = switch (role) {
            case ARGUMENT -> declared.isPrimitive() && widens(usual, boxed);
            case RESULT -> widens(boxed, usual);
            case ITEM -> false;
        };
        if (!fits && !boxed.isAssignableFrom(usual)) {
            throw new Misfit();
        }
        return new ScalarCodec(usual);
    }

    private static boolean widens(Class<?> from, Class<?> to) {
        return WIDENING.contains(from) && WIDENING.indexOf(from) < WIDENING.indexOf(to);
    }

    @Override
    public Object read(JsonReader in) {
        if (type == Integer.class) {
            return (int) in.readLong();
        } else if (type == Long.class) {
            return in.readLong();
        } else if (type == Double.class) {
            return in.readDouble();
        } else if (type == Boolean.class) {
            return in.readBoolean();
        } else if (type == Character.class) {
            return in.readCharacter();
        }
        // The second half of a round trip gets the null that the first half returned.
        return in.takeNull() ? null : in.readString();
    }

    @Override
    boolean takes(Object value) {
        boolean isText = value instanceof String || value instanceof Character;
        return !isText || type == String.class || type == Character.class;
    }

    @Override
    void writeTaken(Object value, StringBuilder out) {
        JsonWriter.scalar(value, out);
    }
}
