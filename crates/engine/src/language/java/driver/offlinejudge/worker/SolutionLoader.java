package offlinejudge.worker;

import java.util.ArrayList;
import java.util.List;

/** Loads a solution's classes. Each loader has copies of its own, and so its own static fields. */
final class SolutionLoader extends ClassLoader {
    /** It marks the solution's frames in a stack trace. */
    static final String NAME = "solution";

    private final ClassFiles files;

    SolutionLoader(ClassFiles files) {
        super(NAME, SolutionLoader.class.getClassLoader());
        this.files = files;
    }

    /** The solution's own classes come first, whatever their names. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = files.code().get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** Their static initialisers do not run. */
    List<Class<?>> loadAll(List<String> names) throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            classes.add(loadClass(name));
        }
        return classes;
    }
}
