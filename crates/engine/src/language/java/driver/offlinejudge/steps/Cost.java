package offlinejudge.steps;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * The work that a call of the library hides. A counted solution passes the call's operands through these methods: the
 * last through {@code pay}, and the one before it, if the cost has two, through {@code hold}.
 *
 * <p>Where a cost is in doubt it is set too low, so that a solution does not seem to grow faster than it does.
 */
public enum Cost {
    /** Each element of a container is read or copied. */
    COPY,
    /** So many elements are moved as a block. */
    BLOCK,
    SORT,
    /** A sorted container is halved. */
    HALVE,
    /** A container is asked for a key, or for its first element. Only trees and heaps pay. */
    LOOK_UP,
    /** A container, then an item. */
    SEARCH,
    /** A container, then the index at which something goes in or out. */
    SHIFT,
    /** A list, then the index to get or set. Only a linked list pays. */
    REACH,
    /** Two containers. */
    COMPARE,
    /** Two indices. */
    COPY_RANGE,
    /** Two indices. */
    SORT_RANGE;

    /** What it costs to shift an element or copy a character. That is done far faster than a turn of a loop. */
    private static final double BLOCK_RATE = 1.0 / 16;

    /** It is a stack, because an operand may hold a call that has a cost of its own. */
    private static final List<Object> HELD = new ArrayList<>();

    public <T> T hold(T operand) {
        HELD.add(operand);
        return operand;
    }

    public int holdInt(int operand) {
        return hold(operand);
    }

    public <T> T pay(T operand) {
        Steps.charge(of(operand));
        return operand;
    }

    public int payInt(int operand) {
        return pay(operand);
    }

    private double of(Object last) {
        return switch (this) {
            case COPY -> copying(last);
            case BLOCK -> Math.max(0, (int) last) * BLOCK_RATE;
            case SORT -> size(last) * halvings(size(last));
            case HALVE -> halvings(size(last));
            case LOOK_UP -> lookingUp(last);
            case SEARCH -> searching(held(), last);
            case SHIFT -> shifting(held(), (int) last);
            case REACH -> reaching(held(), (int) last);
            case COMPARE -> Objects.deepEquals(held(), last) ? copying(last) : 0;
            case COPY_RANGE -> lengthOfRange(last);
            case SORT_RANGE -> {
                int length = lengthOfRange(last);
                yield length * halvings(length);
            }
        };
    }

    private static Object held() {
        return HELD.remove(HELD.size() - 1);
    }

    private static int lengthOfRange(Object end) {
        return Math.max(0, (int) end - (int) held());
    }

    private static int size(Object container) {
        if (container instanceof Collection<?> collection) {
            return collection.size();
        } else if (container instanceof CharSequence text) {
            return text.length();
        } else if (container instanceof Map<?, ?> map) {
            return map.size();
        }
        return container != null && container.getClass().isArray() ? Array.getLength(container) : 0;
    }

    static double halvings(int size) {
        return Math.log(size + 1.0) / Math.log(2);
    }

    private static double copying(Object container) {
        return container instanceof CharSequence ? size(container) * BLOCK_RATE : size(container);
    }

    private static double lookingUp(Object container) {
        boolean isOrdered =
            container instanceof SortedMap || container instanceof SortedSet || container instanceof PriorityQueue;
        return isOrdered ? halvings(size(container)) : 0;
    }

    private static double searching(Object container, Object item) {
        if (container instanceof Set) {
            return lookingUp(container);
        }
        if (container instanceof CharSequence text) {
            String wanted = item instanceof Integer letter ? Character.toString(letter) : String.valueOf(item);
            int found = text.toString().indexOf(wanted);
            return found < 0 ? text.length() : found;
        }
        int passed = 0;
        for (Object candidate : container instanceof Map<?, ?> map ? map.values() : (Collection<?>) container) {
            if (Objects.equals(item, candidate)) {
                break;
            }
            passed++;
        }
        return passed;
    }

    private static double shifting(Object container, int index) {
        if (container instanceof LinkedList) {
            return reaching(container, index);
        }
        return Math.max(0, size(container) - index) * BLOCK_RATE;
    }

    private static double reaching(Object list, int index) {
        return list instanceof LinkedList ? Math.max(0, Math.min(index, size(list) - index)) : 0;
    }
}
