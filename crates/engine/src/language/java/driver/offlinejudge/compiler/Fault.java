package offlinejudge.compiler;

import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** An error that the compiler found. Its file is null if it is about no source. */
record Fault(SourceFile file, long offset, String code, String message) {
    private static final int LONGEST_EXCERPT = 300;

    static Fault of(Diagnostic<? extends JavaFileObject> error) {
        SourceFile file = error.getSource() instanceof SourceFile source ? source : null;
        return new Fault(file, error.getPosition(), error.getCode(), error.getMessage(Locale.ROOT));
    }

    /** Whether another file could mend it. The author's own node may have constructors that LeetCode's lacks. */
    boolean isMissingName() {
        return code.startsWith("compiler.err.cant.resolve")
            || code.equals("compiler.err.doesnt.exist")
            || code.equals("compiler.err.cant.apply.symbols");
    }

    /** As {@code javac} prints it, with the user's own text. */
    String describe() {
        if (file == null) {
            return "error: " + message;
        }
        List<String> lines = message.lines().toList();
        StringBuilder text = new StringBuilder(file.alias + ":" + file.lineAt(offset) + ": error: " + lines.get(0));
        int at = file.originalOffset(offset);
        int lineStart = file.original.lastIndexOf('\n', at - 1) + 1;
        int lineEnd = file.original.indexOf('\n', at);
        String excerpt = file.original.substring(lineStart, lineEnd < 0 ? file.original.length() : lineEnd);
        if (!excerpt.isBlank() && excerpt.length() <= LONGEST_EXCERPT) {
            String indent = excerpt.substring(0, at - lineStart).replaceAll("[^\t]", " ");
            text.append('\n').append(excerpt).append('\n').append(indent).append('^');
        }
        for (String detail : lines.subList(1, lines.size())) {
            text.append('\n').append(detail);
        }
        return text.toString();
    }
}
