package offlinejudge.values;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** Makes objects of a class whose constructors are not known, such as a file's own node. The caller sets the fields. */
public final class Maker {
    private final Constructor<?> constructor;
    /** Made when first needed, because that may run the solution's code. */
    private Object[] arguments;

    public Maker(Class<?> type) throws Misfit {
        Constructor<?> simplest = null;
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            if (simplest == null || demands(candidate) < demands(simplest)) {
                simplest = candidate;
            }
        }
        if (simplest == null || Modifier.isAbstract(type.getModifiers()) || !simplest.trySetAccessible()) {
            throw new Misfit();
        }
        constructor = simplest;
    }

    /** A constructor takes zero for a number or null for a link, but is likely to look into an array. */
    private static int demands(Constructor<?> constructor) {
        int demands = 0;
        for (Class<?> parameter : constructor.getParameterTypes()) {
            if (parameter.isPrimitive()) {
                demands += 1;
            } else if (parameter == constructor.getDeclaringClass()) {
                demands += 2;
            } else {
                demands += 10;
            }
        }
        return demands;
    }

    /** Whether its constructors take an object of the class around it, before the parameters that they declare. */
    public static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    public Object make() throws ReflectiveOperationException {
        if (arguments == null) {
            arguments = blankArguments();
        }
        return constructor.newInstance(arguments);
    }

    private Object[] blankArguments() throws ReflectiveOperationException {
        Class<?>[] parameters = constructor.getParameterTypes();
        Object[] blanks = new Object[parameters.length];
        for (int index = 0; index < blanks.length; index++) {
            blanks[index] = Array.get(Array.newInstance(parameters[index], 1), 0);
        }
        if (isInner(constructor.getDeclaringClass())) {
            try {
                blanks[0] = new Maker(parameters[0]).make();
            } catch (Misfit | ReflectiveOperationException noOuterObject) {
                // A node seldom uses the object around it, so null is likely to do.
                blanks[0] = null;
            }
        }
        return blanks;
    }
}
