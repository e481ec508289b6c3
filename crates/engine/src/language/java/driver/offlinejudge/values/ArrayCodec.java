package offlinejudge.values;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;

/** An array of the problem, as a Java array or as a collection. */
final class ArrayCodec extends Codec {
    /** An argument is made as the first of these that its parameter takes. */
    private static final List<Class<?>> COLLECTIONS =
        List.of(ArrayList.class, LinkedList.class, LinkedHashSet.class, ArrayDeque.class);

    private final Class<?> type;
    private final Codec item;

    private ArrayCodec(Class<?> type, Codec item) {
        this.type = type;
        this.item = item;
    }

    static ArrayCodec of(Class<?> declared, Codec item, Role role) throws Misfit {
        if (declared.isArray()) {
            return new ArrayCodec(declared, item);
        }
        for (Class<?> collection : COLLECTIONS) {
            if (declared.isAssignableFrom(collection)) {
                return new ArrayCodec(collection, item);
            }
        }
        if (role == Role.RESULT && Iterable.class.isAssignableFrom(declared)) {
            return new ArrayCodec(declared, item);
        }
        throw new Misfit();
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        in.open();
        if (type == int[].class) {
            return readIntegers(in);
        }
        if (type == char[].class) {
            return readCharacters(in);
        }
        List<Object> items = new ArrayList<>();
        while (in.nextItem()) {
            items.add(item.read(in));
        }
        if (type == ArrayList.class) {
            return items;
        }
        if (!type.isArray()) {
            return type.getConstructor(Collection.class).newInstance(items);
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    /** The largest inputs are of these two types, so they are read without boxes. */
    private static int[] readIntegers(JsonReader in) {
        int[] numbers = new int[8];
        int count = 0;
        while (in.nextItem()) {
            if (count == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * count);
            }
            numbers[count++] = (int) in.readLong();
        }
        return Arrays.copyOf(numbers, count);
    }

    private static char[] readCharacters(JsonReader in) {
        StringBuilder letters = new StringBuilder();
        while (in.nextItem()) {
            letters.append(in.readCharacter());
        }
        return letters.toString().toCharArray();
    }

    @Override
    boolean takes(Object value) {
        return value instanceof Iterable || value.getClass().isArray();
    }

    @Override
    void writeTaken(Object value, StringBuilder out) throws ReflectiveOperationException {
        out.append('[');
        if (value instanceof int[] numbers) {
            for (int number : numbers) {
                JsonWriter.separate(out);
                out.append(number);
            }
        } else if (value instanceof char[] letters) {
            for (char letter : letters) {
                writeItem(letter, out);
            }
        } else if (value instanceof Iterable<?> items) {
            for (Object each : items) {
                writeItem(each, out);
            }
        } else {
            for (int index = 0; index < Array.getLength(value); index++) {
                writeItem(Array.get(value, index), out);
            }
        }
        out.append(']');
    }

    private void writeItem(Object value, StringBuilder out) throws ReflectiveOperationException {
        JsonWriter.separate(out);
        item.write(value, out);
    }
}
