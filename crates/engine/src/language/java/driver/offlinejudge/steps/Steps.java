package offlinejudge.steps;

import java.util.Random;

/** The count of steps, for {@code profile}. Only a copy of a solution that {@code StepWriter} made adds to it. */
public final class Steps {
    private static final String LIMIT = System.getenv("JUDGE_STEP_LIMIT");
    public static final boolean ARE_COUNTED = LIMIT != null;
    private static final long MOST_STEPS = ARE_COUNTED ? Long.parseLong(LIMIT) : Long.MAX_VALUE;
    /** Every case starts with these. A count such as 2n - 3, with no fixed cost, looks steeper than n when small. */
    private static final int FIXED_STEPS = 5;
    /** Random numbers have a fixed seed, so that an input always takes the same steps. */
    public static final long SEED = 123456789;

    /** All steps since the worker started, also those that build arguments and load classes. */
    private static double ever;
    private static double resumedAt;
    private static double ofCase;
    /** The value of {@code ever} past which the worker ends. */
    private static double deadline = Double.POSITIVE_INFINITY;
    private static Random random;

    private Steps() {}

    public static void step() {
        charge(1);
    }

    static void charge(double cost) {
        ever += cost;
        if (ever > deadline) {
            Runtime.getRuntime().halt(1);
        }
    }

    public static long ever() {
        return Math.round(ever);
    }

    public static void startCase() {
        ofCase = ARE_COUNTED ? FIXED_STEPS : 0;
        random = null;
    }

    /** Steps are the case's own from here until {@link #pause}. */
    public static void resume() {
        resumedAt = ever;
        deadline = ever + MOST_STEPS - ofCase;
    }

    public static void pause() {
        ofCase += ever - resumedAt;
        deadline = Double.POSITIVE_INFINITY;
    }

    public static long ofCase() {
        return Math.round(ofCase);
    }

    /** Stands in for a call of {@code Math.random}, whose result it is given. */
    public static double seeded(double unseeded) {
        if (random == null) {
            random = new Random(SEED);
        }
        return random.nextDouble();
    }
}
