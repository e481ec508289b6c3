package offlinejudge.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import offlinejudge.compiler.SourceFile.Span;

/** What a file declares, and where. Local and anonymous classes are left out. */
final class Outline {
    enum Kind {
        IMPORT,
        ANNOTATION,
        /** An {@code extends} or {@code implements} clause that names one type. */
        SUPERTYPE,
        CLASS,
        FIELD,
        METHOD,
        /** A {@code main}, or a method that is marked as a test. */
        TEST,
        /** A method that may be called where its name is not written, because it overrides or overloads another. */
        VARIANT,
    }

    /**
     * @param path for a class, its binary name without the package; for a member, that of its class
     * @param parameters their number for a method, and otherwise -1
     */
    record Part(Kind kind, String name, String path, int parameters, Span span) {
        boolean isTopLevelClass() {
            return kind == Kind.CLASS && path.equals(name);
        }
    }

    private static final Set<String> METHODS_OF_OBJECT = Set.of("equals", "hashCode", "toString", "clone");

    final SourceFile file;
    /** A class comes before its members. */
    final List<Part> parts = new ArrayList<>();
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    Outline(SourceFile file, CompilationUnitTree unit, SourcePositions positions) {
        this.file = file;
        this.unit = unit;
        this.positions = positions;
        for (ImportTree each : unit.getImports()) {
            add(Kind.IMPORT, each.getQualifiedIdentifier(), "", each);
        }
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                addClass(type, type.getSimpleName().toString());
            }
        }
        unit.accept(new TreeScanner<Void, Void>() {
            @Override
            public Void visitAnnotation(AnnotationTree annotation, Void nothing) {
                add(Kind.ANNOTATION, annotation.getAnnotationType(), "", annotation);
                return null;
            }
        }, null);
    }

    /** Takes a part out of the file, with all that is in it. */
    void erase(Part part) {
        file.erase(part.span);
        parts.removeIf(other -> part.span.holds(other.span.start()) && other.span.end() <= part.span.end());
    }

    private void add(Kind kind, Object name, String path, Tree tree) {
        Span span = new Span((int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree));
        int parameters = tree instanceof MethodTree method ? method.getParameters().size() : -1;
        parts.add(new Part(kind, name.toString(), path, parameters, span));
    }

    private void addClass(ClassTree type, String path) {
        add(Kind.CLASS, type.getSimpleName(), path, type);
        if (type.getExtendsClause() != null) {
            addSupertype("extends", type.getExtendsClause(), path);
        }
        if (type.getImplementsClause().size() == 1) {
            String keyword = type.getKind() == Tree.Kind.INTERFACE ? "extends" : "implements";
            addSupertype(keyword, type.getImplementsClause().get(0), path);
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                addClass(nested, path + "$" + nested.getSimpleName());
            } else if (member instanceof VariableTree field) {
                add(Kind.FIELD, field.getName(), path, field);
            } else if (member instanceof MethodTree method) {
                boolean isConstructor = method.getReturnType() == null;
                add(kindOf(method, type), isConstructor ? type.getSimpleName() : method.getName(), path, method);
            }
        }
    }

    private void addSupertype(String keyword, Tree supertype, String path) {
        int start = file.getCharContent(true).lastIndexOf(keyword, (int) positions.getStartPosition(unit, supertype));
        Span span = new Span(start, (int) positions.getEndPosition(unit, supertype));
        // A missing type argument is no reason to drop a supertype that is there.
        if (start >= 0 && supertype.getKind() != Tree.Kind.PARAMETERIZED_TYPE) {
            parts.add(new Part(Kind.SUPERTYPE, supertype.toString(), path, -1, span));
        }
    }

    private static Kind kindOf(MethodTree method, ClassTree owner) {
        String name = method.getName().toString();
        boolean isMarkedAsTest = method.getModifiers().getAnnotations().stream()
            .anyMatch(annotation -> annotation.getAnnotationType().toString().matches(".*(Test|Before|After)\\w*"));
        if (name.equals("main") || isMarkedAsTest) {
            return Kind.TEST;
        }
        Set<Modifier> modifiers = method.getModifiers().getFlags();
        boolean hasSupertype = owner.getExtendsClause() != null || !owner.getImplementsClause().isEmpty();
        boolean isVirtual = !modifiers.contains(Modifier.STATIC) && !modifiers.contains(Modifier.PRIVATE);
        boolean mayOverride = isVirtual && (hasSupertype || METHODS_OF_OBJECT.contains(name));
        boolean isOverloaded = owner.getMembers().stream().anyMatch(member ->
            member != method && member instanceof MethodTree other && other.getName().contentEquals(name));
        return mayOverride || isOverloaded || method.getReturnType() == null ? Kind.VARIANT : Kind.METHOD;
    }
}
