package offlinejudge.values;

/** Where a value stands, which decides the conversions that are open to it. */
public enum Role {
    ARGUMENT,
    RESULT,
    /** An item of an array or a collection, or a field. */
    ITEM,
}
