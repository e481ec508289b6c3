package offlinejudge.values;

/** A type that a solution declares cannot hold the values of the problem's type. */
public final class Misfit extends Exception {
    private static final long serialVersionUID = 1;
}
