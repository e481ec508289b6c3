package offlinejudge.steps;

import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Charges for the elements of a stream as they pass, since a stream may be left early. */
public final class Streams {
    private Streams() {}

    /** For a stream at its source. */
    public static <S extends BaseStream<?, ?>> S counted(S stream) {
        return watched(stream, Steps::step);
    }

    /** For what {@code sorted} returns. The costs of its elements add up to about n log n. */
    public static <S extends BaseStream<?, ?>> S sorted(S stream) {
        int[] passed = {0};
        return watched(stream, () -> Steps.charge(Cost.halvings(++passed[0])));
    }

    @SuppressWarnings("unchecked")
    private static <S> S watched(S stream, Runnable onElement) {
        if (stream instanceof IntStream integers) {
            return (S) integers.peek(element -> onElement.run());
        } else if (stream instanceof LongStream longs) {
            return (S) longs.peek(element -> onElement.run());
        } else if (stream instanceof DoubleStream doubles) {
            return (S) doubles.peek(element -> onElement.run());
        }
        return (S) ((Stream<?>) stream).peek(element -> onElement.run());
    }
}
