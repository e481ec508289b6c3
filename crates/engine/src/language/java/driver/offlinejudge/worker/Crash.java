package offlinejudge.worker;

import java.lang.reflect.InvocationTargetException;

/** Words an exception that ended a case. */
public final class Crash {
    /** The name under which the judge's own classes are compiled beside a solution. */
    public static final String SUPPLIED_FILE = "supplied.java";
    /** A class records its file's name without the folder, so this stands for the slash in a neighbour's alias. */
    public static final char SLASH = '|';

    private Crash() {}

    /** What the solution threw, without the wrappers that reflection and class loading put around it. */
    static Throwable cause(Throwable thrown) {
        Throwable cause = thrown;
        while (isWrapper(cause) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }

    /** Names the innermost line of the solution, and what went wrong there. */
    static String describe(Throwable cause) {
        String words = cause instanceof StackOverflowError
            ? "stack overflow: the recursion is too deep, or never ends"
            : cause.toString();
        String innermost = null;
        for (StackTraceElement frame : cause.getStackTrace()) {
            String file = frame.getFileName();
            if (!SolutionLoader.NAME.equals(frame.getClassLoaderName()) || SUPPLIED_FILE.equals(file)) {
                continue;
            }
            String place = file.replace(SLASH, '/') + ":" + frame.getLineNumber();
            boolean isInNeighbour = file.indexOf(SLASH) >= 0;
            if (!isInNeighbour) {
                return innermost == null ? place + ": " + words : innermost + ": " + words + ", called from " + place;
            }
            if (innermost == null) {
                innermost = place;
            }
        }
        return innermost == null ? words : innermost + ": " + words;
    }
}
