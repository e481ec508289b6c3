package offlinejudge.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Text that is to go around parts of a syntax tree. */
final class Insertions {
    private record Wrapper(String before, String after) {}

    private record Insertion(int offset, String text) {}

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Map<Tree, Wrapper> wrappers = new IdentityHashMap<>();
    private final List<Insertion> insertions = new ArrayList<>();

    Insertions(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    /** False for what the compiler made up, such as a default constructor. */
    boolean isWritten(Tree tree) {
        return positions.getEndPosition(unit, tree) > positions.getStartPosition(unit, tree);
    }

    /** A later wrapper of the same tree goes inside the earlier ones. */
    void wrap(Tree tree, String before, String after) {
        if (isWritten(tree)) {
            Wrapper outer = wrappers.getOrDefault(tree, new Wrapper("", ""));
            wrappers.put(tree, new Wrapper(outer.before + before, after + outer.after));
        }
    }

    void addAfterFirstLetter(Tree tree, String text) {
        insertions.add(new Insertion((int) positions.getStartPosition(unit, tree) + 1, text));
    }

    void addBeforeLastLetter(Tree tree, String text) {
        insertions.add(new Insertion((int) positions.getEndPosition(unit, tree) - 1, text));
    }

    void applyTo(SourceFile file) {
        // The order of the walk is the order of the insertions that meet at one offset.
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                Wrapper wrapper = wrappers.remove(tree);
                if (wrapper != null) {
                    insertions.add(new Insertion((int) positions.getStartPosition(unit, tree), wrapper.before));
                }
                super.scan(tree, nothing);
                if (wrapper != null) {
                    insertions.add(new Insertion((int) positions.getEndPosition(unit, tree), wrapper.after));
                }
                return null;
            }
        }.scan(unit, null);
        insertions.sort(Comparator.comparingInt(Insertion::offset));
        for (int index = insertions.size() - 1; index >= 0; index--) {
            file.insert(insertions.get(index).offset, insertions.get(index).text);
        }
    }
}
