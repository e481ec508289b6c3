package offlinejudge.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import offlinejudge.compiler.SourceFile.Span;

/**
 * The {@code package} line and the imports of a file. They are read without the compiler, because a repository that is
 * never built may have any folder's name there, such as {@code 0001-two-sum}.
 */
final class Header {
    private record Import(String name, Span span) {}

    private static final Pattern PART =
        Pattern.compile("\\s+|;|//[^\\n]*|(?s:/\\*.*?\\*/)|(package|import)\\s+(?:static\\s+)?([^;\\n]*);");

    private final SourceFile file;
    private final List<Import> imports = new ArrayList<>();
    private Span packageLine;
    private String packageName = "";
    private int end;

    Header(SourceFile file) {
        this.file = file;
        Matcher part = PART.matcher(file.original);
        int at = 0;
        while (part.region(at, file.original.length()).lookingAt()) {
            at = part.end();
            if (part.group(1) == null) {
                continue;
            }
            end = at;
            String name = part.group(2).strip();
            if (part.group(1).equals("import")) {
                imports.add(new Import(name.replace(" ", ""), new Span(part.start(), at)));
            } else if (packageLine == null) {
                packageLine = new Span(part.start(), at);
                packageName = name;
            }
        }
    }

    /** Empty if there is none, or if Java would refuse it. */
    String usablePackage() {
        boolean isReserved = packageName.equals("java") || packageName.startsWith("java.");
        boolean isInTheJdk = false;
        for (Module module : ModuleLayer.boot().modules()) {
            isInTheJdk |= module.getPackages().contains(packageName);
        }
        return SourceVersion.isName(packageName) && !isReserved && !isInTheJdk ? packageName : "";
    }

    /** Whether the file may rely on other files of its author's. */
    boolean isFromRepository() {
        return packageLine != null || imports.stream().anyMatch(each -> !each.name.startsWith("java"));
    }

    /**
     * Puts {@code opening} in place of the package line, and erases the imports that cannot be meant. An editor likes
     * to import {@code javax.swing.tree.TreeNode}, which would hide one of the {@code suppliedNames}.
     */
    void replace(String opening, Set<String> suppliedNames, boolean needsClass) {
        if (packageLine != null) {
            file.erase(packageLine);
        }
        for (Import each : imports) {
            boolean isLegal = SourceVersion.isName(each.name.replace(".*", ""));
            String simpleName = each.name.substring(each.name.lastIndexOf('.') + 1);
            boolean isOwnClass = !usablePackage().isEmpty() && each.name.startsWith(packageName + ".");
            if (!isLegal || (suppliedNames.contains(simpleName) && !isOwnClass)) {
                file.erase(each.span);
            }
        }
        if (needsClass) {
            file.insert(file.original.length(), "\n}");
            file.insert(end, "class Solution { ");
        }
        file.insert(0, opening);
    }
}
