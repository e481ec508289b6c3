package offlinejudge.compiler;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, working in memory. It sees only the files that it is handed, and runs no processors. */
final class Javac {
    /** With {@code -g}, the message of a NullPointerException names the variable. */
    private static final List<String> OPTIONS =
        List.of("-g", "-proc:none", "-Xlint:none", "-nowarn", "-Xmaxerrs", "1000");

    /** The errors of the latest task so far. */
    final List<Fault> faults = new ArrayList<>();
    /** The classes of the latest task so far. */
    final Map<String, byte[]> code = new TreeMap<>();

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager libraries = compiler.getStandardFileManager(null, Locale.ROOT, null);
    private final JavaFileManager files = new ForwardingJavaFileManager<>(libraries) {
        @Override
        public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return classInMemory(name);
        }
    };

    Javac() throws IOException {
        libraries.setLocation(StandardLocation.CLASS_PATH, List.of());
        libraries.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Lets later tasks use the classes that count steps. */
    void addDriverToClassPath() throws IOException {
        libraries.setLocation(StandardLocation.CLASS_PATH, List.of(new File(System.getProperty("java.class.path"))));
    }

    JavacTask task(List<SourceFile> sources) {
        faults.clear();
        code.clear();
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                faults.add(Fault.of(diagnostic));
            }
        };
        return (JavacTask) compiler.getTask(null, files, listener, OPTIONS, null, sources);
    }

    private JavaFileObject classInMemory(String name) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), JavaFileObject.Kind.CLASS) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        code.put(name, toByteArray());
                    }
                };
            }
        };
    }
}
