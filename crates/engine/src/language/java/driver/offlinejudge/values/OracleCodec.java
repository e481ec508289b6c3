package offlinejudge.values;

/** The argument through which a solution asks an oracle. It travels as null. */
final class OracleCodec extends Codec {
    private final Maker maker;

    /** The judge's interface has one nested class, which implements it. */
    OracleCodec(Class<?> declared, String name) throws Misfit {
        if (!declared.getSimpleName().equals(name) || declared.getDeclaredClasses().length != 1) {
            throw new Misfit();
        }
        maker = new Maker(declared.getDeclaredClasses()[0]);
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        in.takeNull();
        return maker.make();
    }

    @Override
    boolean takes(Object value) {
        return true;
    }

    @Override
    void writeTaken(Object value, StringBuilder out) {
        out.append("null");
    }
}
