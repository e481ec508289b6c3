package offlinejudge.worker;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import offlinejudge.values.Codec;
import offlinejudge.values.Codecs;
import offlinejudge.values.Json;
import offlinejudge.values.JsonReader;
import offlinejudge.values.Maker;
import offlinejudge.values.Misfit;
import offlinejudge.values.Role;
import offlinejudge.values.TreeCodec;

/** One of the problem's calls, bound to a method or a constructor of the solution. */
final class Call {
    final Executable target;
    final Codec[] arguments;
    /** Null if the problem wants no result. Whatever the solution returns is then ignored. */
    final Codec result;
    /** For each argument that is a node of an earlier one's tree, the index of that one. */
    private final Integer[] trees;

    Call(List<Json> planned, String returns, Executable target, Codecs codecs) throws Misfit {
        this.target = target;
        int hidden = takesOuterObject() ? 1 : 0;
        if (target.getParameterCount() != hidden + planned.size() || !target.trySetAccessible()) {
            throw new Misfit();
        }
        Type[] declared = target.getGenericParameterTypes();
        arguments = new Codec[planned.size()];
        trees = new Integer[planned.size()];
        for (int index = 0; index < arguments.length; index++) {
            // Counted from the end, because the outer object is among the types only at times.
            Type type = declared[declared.length - arguments.length + index];
            arguments[index] = codecs.of(planned.get(index).text("type"), type, Role.ARGUMENT);
            trees[index] = planned.get(index).number("node_of");
        }
        if (target instanceof Method method && !returns.equals("void")) {
            result = codecs.of(returns, method.getGenericReturnType(), Role.RESULT);
        } else {
            result = null;
        }
    }

    private boolean takesOuterObject() {
        return target instanceof Constructor && Maker.isInner(target.getDeclaringClass());
    }

    /** Reads the rest of the array that the reader is in. */
    Object[] readArguments(JsonReader in) throws ReflectiveOperationException {
        Object[] values = new Object[arguments.length];
        for (int index = 0; in.nextItem(); index++) {
            if (trees[index] == null) {
                values[index] = arguments[index].read(in);
            } else {
                values[index] = ((TreeCodec) arguments[index]).readNodeOf(values[trees[index]], in);
            }
        }
        return values;
    }

    Object invoke(Object holder, Object[] values) throws ReflectiveOperationException, Misfit {
        if (target instanceof Method method) {
            return method.invoke(holder, values);
        }
        Constructor<?> constructor = (Constructor<?>) target;
        if (!takesOuterObject()) {
            return constructor.newInstance(values);
        }
        Object[] withOuter = new Object[values.length + 1];
        withOuter[0] = new Maker(constructor.getDeclaringClass().getDeclaringClass()).make();
        System.arraycopy(values, 0, withOuter, 1, values.length);
        return constructor.newInstance(withOuter);
    }

    void writeResult(Object returned, StringBuilder out) throws ReflectiveOperationException {
        if (result == null) {
            out.append("null");
        } else {
            result.write(returned, out);
        }
    }
}
