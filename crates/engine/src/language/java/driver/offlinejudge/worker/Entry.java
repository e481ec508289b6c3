package offlinejudge.worker;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import offlinejudge.values.Codecs;
import offlinejudge.values.Json;
import offlinejudge.values.Misfit;

/** The class of a solution that has the problem's calls. Finding it runs none of the solution's code. */
public final class Entry {
    /** A class lacks one of the problem's calls, or has it with other types. */
    public static final class Missing extends Exception {
        private static final long serialVersionUID = 1;

        /** As the solution should spell it. */
        public final String name;
        public final boolean isDeclared;

        Missing(String name, boolean isDeclared) {
            this.name = name;
            this.isDeclared = isDeclared;
        }
    }

    final Class<?> owner;
    final Codecs codecs;
    /** By their names in requests. */
    final Map<String, Call> calls = new HashMap<>();
    /** For a function: how to make its object. Null if it is static. */
    Call newOwner;

    private final Json plan;
    private final List<Class<?>> classes;

    /** Tries the class that the plan names, and then the file's others in their order. */
    public static Entry find(Json plan, ClassFiles files) throws Missing, ClassNotFoundException {
        SolutionLoader loader = new SolutionLoader(files);
        List<Class<?>> classes = loader.loadAll(files.own());
        List<Class<?>> candidates = new ArrayList<>();
        int named = 0;
        for (Class<?> candidate : classes) {
            boolean isNamed = candidate.getSimpleName().equals(plan.text("owner"));
            candidates.add(isNamed ? named++ : candidates.size(), candidate);
        }
        classes.addAll(loader.loadAll(files.others()));

        Missing likeliest = null;
        // A design problem's methods are too common to tell its class by, if there is a class of its name.
        boolean wantsNamedClass = named > 0 && !isFunction(plan);
        for (Class<?> candidate : wantsNamedClass ? candidates.subList(0, named) : candidates) {
            try {
                return new Entry(plan, candidate, classes);
            } catch (Missing missing) {
                if (likeliest == null || (missing.isDeclared && !likeliest.isDeclared)) {
                    likeliest = missing;
                }
            }
        }
        Json first = plan.get("entry").get(isFunction(plan) ? "call" : "constructor");
        throw likeliest != null ? likeliest : new Missing(first.text("defined_as"), false);
    }

    static boolean isFunction(Json plan) {
        return plan.get("entry").text("kind").equals("function");
    }

    private Entry(Json plan, Class<?> owner, List<Class<?>> classes) throws Missing {
        this.plan = plan;
        this.owner = owner;
        this.classes = classes;
        codecs = new Codecs(plan, classes);
        Json entry = plan.get("entry");
        if (isFunction(plan)) {
            Call call = bindMethod(entry.get("call"));
            if (!Modifier.isStatic(call.target.getModifiers())) {
                newOwner = bindConstructor(List.of());
            }
            return;
        }
        for (Json method : entry.list("methods")) {
            bindMethod(method);
        }
        Json constructor = entry.get("constructor");
        calls.put(constructor.text("name"), bindConstructor(constructor.list("arguments")));
    }

    private Call bindMethod(Json planned) throws Missing {
        String name = planned.text("defined_as");
        List<Executable> overloads = new ArrayList<>();
        for (Class<?> holder = owner; holder != null; holder = holder.getSuperclass()) {
            for (Method method : holder.getDeclaredMethods()) {
                boolean hasBody = !method.isBridge() && !Modifier.isAbstract(method.getModifiers());
                if (hasBody && method.getName().equals(name)) {
                    overloads.add(method);
                }
            }
        }
        Call call = bind(name, planned.list("arguments"), planned.text("returns"), overloads);
        calls.put(planned.text("name"), call);
        return call;
    }

    private Call bindConstructor(List<Json> arguments) throws Missing {
        boolean isAbstract = Modifier.isAbstract(owner.getModifiers());
        List<Executable> constructors = isAbstract ? List.of() : List.<Executable>of(owner.getDeclaredConstructors());
        return bind(owner.getSimpleName(), arguments, "void", constructors);
    }

    private Call bind(String name, List<Json> arguments, String returns, List<Executable> overloads) throws Missing {
        Executable best = null;
        int leastDistance = Integer.MAX_VALUE;
        for (Executable overload : overloads) {
            try {
                // With codecs of its own, so that an overload which is not chosen leaves no trace.
                new Call(arguments, returns, overload, new Codecs(plan, classes));
            } catch (Misfit misfit) {
                continue;
            }
            int distance = Overloads.distance(overload, arguments);
            if (distance < leastDistance) {
                best = overload;
                leastDistance = distance;
            }
        }
        if (best == null) {
            throw new Missing(name, !overloads.isEmpty());
        }
        try {
            return new Call(arguments, returns, best, codecs);
        } catch (Misfit disagreesOnNodes) {
            throw new Missing(name, true);
        }
    }
}
