package offlinejudge.worker;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import offlinejudge.values.Json;

/** Tells the entry from a helper of the same name that would fit too, as {@code myPow(double, long)} does. */
final class Overloads {
    private static final Map<String, Class<?>> USUAL_CLASSES = Map.of(
        "integer", int.class,
        "long", long.class,
        "double", double.class,
        "boolean", boolean.class,
        "character", char.class,
        "string", String.class);

    private Overloads() {}

    /** How far an overload is from LeetCode's starter. Its types count for more than its access. */
    static int distance(Executable overload, List<Json> arguments) {
        int distance = Modifier.isPublic(overload.getModifiers()) ? 0 : 1;
        Class<?>[] declared = overload.getParameterTypes();
        for (int index = 0; index < arguments.size(); index++) {
            Class<?> type = declared[declared.length - arguments.size() + index];
            if (type != USUAL_CLASSES.getOrDefault(arguments.get(index).text("type"), type)) {
                distance += 2;
            }
        }
        return distance;
    }
}
