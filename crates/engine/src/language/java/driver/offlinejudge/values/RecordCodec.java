package offlinejudge.values;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;

/** One of a problem's records, such as {@code Interval}, which travels as the array of its fields. */
final class RecordCodec extends Codec {
    private final Class<?> type;
    private final Field[] fields;
    private final Codec[] codecs;
    private final Maker maker;
    /** Only for a file's own {@code record}, whose fields cannot be set. */
    private Constructor<?> fromAllFields;

    RecordCodec(Class<?> type, List<Json> planned, Codecs factory) throws Misfit {
        this.type = type;
        maker = new Maker(type);
        fields = new Field[planned.size()];
        codecs = new Codec[planned.size()];
        Class<?>[] fieldTypes = new Class<?>[planned.size()];
        for (int index = 0; index < fields.length; index++) {
            fields[index] = Fields.named(type, planned.get(index).text("name"));
            fieldTypes[index] = fields[index].getType();
            codecs[index] = factory.of(planned.get(index).text("type"), fieldTypes[index], Role.ITEM);
        }
        if (type.isRecord()) {
            try {
                fromAllFields = type.getDeclaredConstructor(fieldTypes);
                fromAllFields.setAccessible(true);
            } catch (NoSuchMethodException hasOtherFields) {
                throw new Misfit();
            }
        }
    }

    @Override
    public Object read(JsonReader in) throws ReflectiveOperationException {
        Object[] values = new Object[fields.length];
        in.open();
        for (int index = 0; in.nextItem(); index++) {
            values[index] = codecs[index].read(in);
        }
        if (fromAllFields != null) {
            return fromAllFields.newInstance(values);
        }
        Object made = maker.make();
        for (int index = 0; index < fields.length; index++) {
            fields[index].set(made, values[index]);
        }
        return made;
    }

    @Override
    boolean takes(Object value) {
        return type.isInstance(value);
    }

    @Override
    void writeTaken(Object value, StringBuilder out) throws ReflectiveOperationException {
        out.append('[');
        for (int index = 0; index < fields.length; index++) {
            JsonWriter.separate(out);
            codecs[index].write(fields[index].get(value), out);
        }
        out.append(']');
    }
}
