package offlinejudge.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import offlinejudge.compiler.Outline.Part;
import offlinejudge.values.Json;
import offlinejudge.worker.ClassFiles;
import offlinejudge.worker.Entry;

/**
 * Builds the solution in the current folder, as its {@code job.json} says. If that is refused, it prints a line of JSON
 * with the reason. None of the solution's code runs here.
 */
public final class Build {
    private static final File FOLDER = new File(".");

    private final Json job = Json.read(new File("job.json"));
    private final Javac javac = new Javac();
    private final Sources sources;

    private Build() throws IOException, URISyntaxException, Refusal {
        sources = new Sources(job, javac);
    }

    /** Gives the exit code. */
    public static int run() throws IOException, URISyntaxException, ClassNotFoundException {
        try {
            new Build().makeClasses().save(FOLDER);
            return 0;
        } catch (Refusal refusal) {
            System.out.writeBytes(("\n" + refusal.toJson() + "\n").getBytes(UTF_8));
            System.out.flush();
            return 1;
        }
    }

    private ClassFiles makeClasses() throws IOException, Refusal, ClassNotFoundException {
        compileWithoutScaffolding();
        if (job.is("counts_steps")) {
            compileCountingCopy();
        }
        ClassFiles classes = new ClassFiles(sources.ownClasses(), sources.otherClasses(), javac.code);
        try {
            Entry.find(Json.read(new File("plan.json")), classes);
        } catch (Entry.Missing missing) {
            throw refusalFor(missing);
        }
        return classes;
    }

    /** Each round that fails erases something, so the rounds end. */
    private void compileWithoutScaffolding() throws IOException, Refusal {
        // Later errors may come only from what was erased, so the first are the ones to show.
        List<Fault> firstFaults = new ArrayList<>();
        while (!compiles()) {
            boolean hasErasedReferences = false;
            for (Scaffolding scaffolding : sources.scaffoldings) {
                hasErasedReferences |= scaffolding.eraseReferences(javac.faults);
            }
            if (hasErasedReferences) {
                continue;
            }
            if (firstFaults.isEmpty()) {
                firstFaults.addAll(javac.faults);
                firstFaults.removeIf(fault -> sources.scaffoldings.stream().anyMatch(each -> each.isInTest(fault)));
            }
            if (!eraseSpareMembers()) {
                throw Refusal.of(firstFaults.isEmpty() ? javac.faults : firstFaults, sources.solution());
            }
        }
    }

    private boolean compiles() throws IOException {
        return javac.task(sources.files).call() && javac.faults.isEmpty();
    }

    private boolean eraseSpareMembers() {
        boolean hasErased = false;
        for (Scaffolding scaffolding : sources.scaffoldings) {
            List<Part> spare = new ArrayList<>();
            for (Fault fault : javac.faults) {
                Part member = scaffolding.spareMemberWith(fault);
                if (member != null) {
                    spare.add(member);
                }
            }
            spare.forEach(scaffolding.outline::erase);
            hasErased |= !spare.isEmpty();
        }
        return hasErased;
    }

    private void compileCountingCopy() throws IOException, Refusal {
        JavacTask task = javac.task(sources.files);
        List<CompilationUnitTree> units = new ArrayList<>();
        task.parse().forEach(units::add);
        task.analyze();
        for (int index = 0; index < sources.scaffoldings.size(); index++) {
            new StepWriter(task, units.get(index)).rewrite(sources.files.get(index));
        }
        javac.addDriverToClassPath();
        if (!compiles()) {
            throw Refusal.of(javac.faults, sources.solution());
        }
    }

    private Refusal refusalFor(Entry.Missing missing) {
        SourceFile solution = sources.solution();
        for (Part part : sources.scaffoldings.get(0).outline.parts) {
            if (missing.isDeclared && part.parameters() >= 0 && part.name().equals(missing.name)) {
                int line = solution.lineAt(part.span().start());
                String words = ": error: `" + missing.name + "` does not have the problem's signature";
                return new Refusal(solution.alias + ":" + line + words, line, true);
            }
        }
        String wanted = missing.isDeclared ? "the problem's `" : "`";
        return new Refusal(solution.alias + ": error: it does not define " + wanted + missing.name + "`", null, true);
    }
}
