package offlinejudge.compiler;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import javax.tools.SimpleJavaFileObject;
import offlinejudge.worker.Crash;

/** A file as the compiler gets it. No edit adds or removes a line, so errors keep the lines of the user's text. */
final class SourceFile extends SimpleJavaFileObject {
    /** The text from {@code start} up to {@code end}. */
    record Span(int start, int end) {
        boolean holds(long offset) {
            return start <= offset && offset < end;
        }
    }

    /** What messages call it. */
    final String alias;
    final String original;
    private final StringBuilder text;
    /** Where each insertion lay when it was made, the latest first. */
    private final List<Span> insertions = new ArrayList<>();

    SourceFile(String alias, String original) throws URISyntaxException {
        super(new URI("source", null, "/" + alias.replace('/', Crash.SLASH), null), Kind.SOURCE);
        this.alias = alias;
        this.original = original;
        text = new StringBuilder(original);
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text.toString();
    }

    /** A public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
    }

    void insert(int offset, String words) {
        text.insert(offset, words);
        insertions.add(0, new Span(offset, offset + words.length()));
    }

    /** It leaves spaces, so that other spans stay where they are. */
    void erase(Span span) {
        for (int offset = span.start; offset < span.end; offset++) {
            if (text.charAt(offset) != '\n') {
                text.setCharAt(offset, ' ');
            }
        }
    }

    /** Where an offset of the edited text lies in the user's. */
    int originalOffset(long edited) {
        int offset = (int) edited;
        for (Span insertion : insertions) {
            if (offset >= insertion.start) {
                offset = Math.max(insertion.start, offset - (insertion.end - insertion.start));
            }
        }
        return Math.max(0, Math.min(offset, original.length()));
    }

    int lineAt(long edited) {
        int line = 1;
        int offset = originalOffset(edited);
        for (int at = original.indexOf('\n'); at >= 0 && at < offset; at = original.indexOf('\n', at + 1)) {
            line++;
        }
        return line;
    }
}
