package offlinejudge.compiler;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import offlinejudge.compiler.Outline.Kind;
import offlinejudge.compiler.Outline.Part;

/**
 * Takes out of a file what cannot be compiled away from its repository: imports of helpers and of JUnit, and the
 * tests that use them. If the solution itself needs any of that, the next compile fails.
 */
final class Scaffolding {
    final Outline outline;
    private final Set<String> entryNames;
    private final boolean isFromRepository;
    /** Set if the judge's class stands in for one of the file's, after which any error may be the judge's doing. */
    boolean hasLostDefinitions;
    private boolean hasLostSupertypes;

    Scaffolding(Outline outline, Set<String> entryNames, boolean isFromRepository) {
        this.outline = outline;
        this.entryNames = entryNames;
        this.isFromRepository = isFromRepository;
    }

    /**
     * Erases the imports, annotations and supertypes that name what is not here, and tells whether there were any.
     * They go first and alone, because they cause other errors.
     */
    boolean eraseReferences(List<Fault> faults) {
        Set<Part> failed = new LinkedHashSet<>();
        for (Fault fault : faults) {
            for (Part part : partsAround(fault)) {
                boolean isForeign = switch (part.kind()) {
                    case IMPORT -> !part.name().startsWith("java.");
                    case ANNOTATION -> fault.isMissingName() || (hasLostSupertypes && part.name().equals("Override"));
                    case SUPERTYPE -> isFromRepository && fault.isMissingName();
                    default -> false;
                };
                if (isForeign) {
                    failed.add(part);
                    hasLostSupertypes |= part.kind() == Kind.SUPERTYPE;
                }
            }
        }
        failed.forEach(outline::erase);
        return !failed.isEmpty();
    }

    /**
     * The member that is not needed and has this fault, or null. Once a helper is gone, its callers miss a name too.
     */
    Part spareMemberWith(Fault fault) {
        List<Part> around = partsAround(fault);
        boolean isExcused = hasLostDefinitions || (isFromRepository && fault.isMissingName());
        for (int depth = around.size() - 1; depth >= 0; depth--) {
            Part part = around.get(depth);
            boolean isSpare = switch (part.kind()) {
                case TEST -> true;
                case FIELD -> isExcused;
                case METHOD -> isExcused && !entryNames.contains(part.name());
                case CLASS -> isExcused && !holdsEntry(part) && !hidesLibraryClass(part.name());
                case IMPORT, ANNOTATION, SUPERTYPE, VARIANT -> false;
            };
            if (isSpare) {
                return part;
            }
        }
        return null;
    }

    boolean isInTest(Fault fault) {
        return partsAround(fault).stream().anyMatch(part -> part.kind() == Kind.TEST);
    }

    private boolean holdsEntry(Part type) {
        return outline.parts.stream().anyMatch(part ->
            part.kind() != Kind.TEST && entryNames.contains(part.name()) && type.span().holds(part.span().start()));
    }

    /** Without a broken {@code Stack} of its own, a file would compile with the JDK's. */
    private static boolean hidesLibraryClass(String name) {
        Module base = Object.class.getModule();
        return name.equals("Pair") || Class.forName(base, "java.util." + name) != null;
    }

    /** The outermost first. */
    private List<Part> partsAround(Fault fault) {
        if (fault.file() != outline.file) {
            return List.of();
        }
        return outline.parts.stream().filter(part -> part.span().holds(fault.offset())).toList();
    }
}
