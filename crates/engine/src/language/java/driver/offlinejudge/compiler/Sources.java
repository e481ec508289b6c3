package offlinejudge.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import offlinejudge.compiler.Outline.Kind;
import offlinejudge.compiler.Outline.Part;
import offlinejudge.values.Json;
import offlinejudge.worker.Crash;

/** Gathers the files of a build, and gives them LeetCode's surroundings. All the user's files share one package. */
final class Sources {
    /** The user's files, the solution first, and then the judge's. */
    final List<SourceFile> files = new ArrayList<>();
    /** One for each of the user's files. */
    final List<Scaffolding> scaffoldings = new ArrayList<>();

    private final Json job;
    private final List<Header> headers = new ArrayList<>();
    private final String packageName;
    private final Set<String> topLevelNames = new HashSet<>();
    private final List<String> suppliedClasses = new ArrayList<>();

    Sources(Json job, Javac javac) throws IOException, URISyntaxException, Refusal {
        this.job = job;
        for (String alias : job.texts("files")) {
            files.add(new SourceFile(alias, Files.readString(Path.of(alias))));
            headers.add(new Header(files.get(files.size() - 1)));
        }
        packageName = headers.get(0).usablePackage();
        replaceHeaders();
        parse(javac);
        for (Scaffolding scaffolding : scaffoldings) {
            eraseSecondDefinitions(scaffolding);
        }
        supplyClasses();
    }

    SourceFile solution() {
        return files.get(0);
    }

    private String packageLine() {
        return packageName.isEmpty() ? "" : "package " + packageName + "; ";
    }

    private void replaceHeaders() {
        Set<String> suppliedNames = new HashSet<>();
        job.list("classes").forEach(supplied -> suppliedNames.add(supplied.text("name")));
        for (int index = 0; index < headers.size(); index++) {
            boolean needsClass = index == 0 && job.is("needs_class");
            headers.get(index).replace(packageLine() + job.text("imports"), suppliedNames, needsClass);
        }
    }

    private void parse(Javac javac) throws IOException, Refusal {
        JavacTask task = javac.task(files);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (!javac.faults.isEmpty()) {
            throw Refusal.of(javac.faults, solution());
        }
        for (CompilationUnitTree unit : units) {
            int index = scaffoldings.size();
            Outline outline = new Outline(files.get(index), unit, Trees.instance(task).getSourcePositions());
            // A neighbour may be another solution, of which this one needs only a class.
            Set<String> entryNames = index == 0 ? Set.copyOf(job.texts("entry_names")) : Set.of();
            scaffoldings.add(new Scaffolding(outline, entryNames, index > 0 || headers.get(0).isFromRepository()));
        }
    }

    /** Erases the file's stand-ins for what only the judge can define, and the classes that an earlier file has. */
    private void eraseSecondDefinitions(Scaffolding scaffolding) {
        Outline outline = scaffolding.outline;
        Set<String> earlierNames = Set.copyOf(topLevelNames);
        for (Part part : List.copyOf(outline.parts)) {
            boolean isRepeated = part.isTopLevelClass() && earlierNames.contains(part.name());
            if (isRepeated || isStandIn(part, outline.file)) {
                outline.erase(part);
                scaffolding.hasLostDefinitions = true;
            } else if (part.isTopLevelClass()) {
                topLevelNames.add(part.name());
            }
        }
    }

    private boolean isStandIn(Part part, SourceFile file) {
        if (part.kind() == Kind.CLASS) {
            return job.list("classes").stream()
                .anyMatch(supplied -> supplied.is("replaces_own") && supplied.text("name").equals(part.name()));
        }
        if (!job.texts("oracle_functions").contains(part.name() + "/" + part.parameters())) {
            return false;
        }
        // A method that calls one of its own name wraps the oracle.
        String text = file.getCharContent(true).substring(part.span().start(), part.span().end());
        return text.split("\\b" + part.name() + "\\s*\\(").length == 2;
    }

    private void supplyClasses() throws URISyntaxException {
        for (Json supplied : job.list("classes")) {
            if (!topLevelNames.contains(supplied.text("name"))) {
                files.add(new SourceFile(Crash.SUPPLIED_FILE, packageLine() + supplied.text("text")));
                suppliedClasses.add(binaryName(supplied.text("name")));
            }
        }
        for (String library : job.texts("libraries")) {
            files.add(new SourceFile(Crash.SUPPLIED_FILE, library));
        }
    }

    private String binaryName(String path) {
        return packageName.isEmpty() ? path : packageName + "." + path;
    }

    List<String> ownClasses() {
        return classesOf(scaffoldings.subList(0, 1));
    }

    List<String> otherClasses() {
        List<String> names = classesOf(scaffoldings.subList(1, scaffoldings.size()));
        names.addAll(suppliedClasses);
        return names;
    }

    private List<String> classesOf(List<Scaffolding> chosen) {
        List<String> names = new ArrayList<>();
        for (Scaffolding scaffolding : chosen) {
            for (Part part : scaffolding.outline.parts) {
                if (part.kind() == Kind.CLASS) {
                    names.add(binaryName(part.path()));
                }
            }
        }
        return names;
    }
}
