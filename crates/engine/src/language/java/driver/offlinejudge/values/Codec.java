package offlinejudge.values;

/** Carries the values of one of a problem's types between JSON and the class that a solution declares for it. */
public abstract class Codec {
    public abstract Object read(JsonReader in) throws ReflectiveOperationException;

    public void write(Object value, StringBuilder out) throws ReflectiveOperationException {
        if (value == null) {
            out.append("null");
        } else if (takes(value)) {
            writeTaken(value, out);
        } else {
            JsonWriter.foreign(value, out);
        }
    }

    /** Whether a value is of the right class. Generics are erased, so the compiler cannot promise that. */
    abstract boolean takes(Object value);

    abstract void writeTaken(Object value, StringBuilder out) throws ReflectiveOperationException;
}
