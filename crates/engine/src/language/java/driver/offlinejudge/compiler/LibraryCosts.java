package offlinejudge.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Says which calls of the JDK hide work, and which of their operands tell how much. */
final class LibraryCosts {
    /**
     * @param cost a constant of {@code Cost}, or a method of {@code Streams} or {@code Steps} that wraps the result
     * @param operands each is {@code this}, {@code result} or the index of an argument
     */
    record Rule(String cost, List<String> operands) {}

    /**
     * Each line is a family of classes, a cost with its operands, and the methods that have it. After a slash come the
     * kinds of a method's parameters, if its overloads differ: {@code i} for an int and {@code o} for any other.
     */
    private static final String TABLE = """
        Collection: SEARCH this 0: contains/o indexOf/o remove/o removeFirstOccurrence search
        Collection: SHIFT this 0: add/io remove/i
        Collection: REACH this 0: get/i set/io
        Collection: LOOK_UP this: add/o offer poll remove/ pollFirst pollLast first last floor ceiling lower higher
        Collection: COPY this: toArray clone hashCode removeAll retainAll toString
        Collection: COPY 0: addAll/o containsAll <init>/o copyOf
        Collection: COMPARE this 0: equals
        Collection: SORT this: sort
        Collection: Streams.counted result: stream
        Map: LOOK_UP this: get getOrDefault put putIfAbsent remove containsKey merge compute computeIfAbsent
        Map: LOOK_UP this: computeIfPresent firstKey lastKey firstEntry lastEntry pollFirstEntry pollLastEntry
        Map: LOOK_UP this: floorKey ceilingKey lowerKey higherKey floorEntry ceilingEntry lowerEntry higherEntry
        Map: SEARCH this 0: containsValue
        Map: COPY 0: putAll <init>/o
        Map: COMPARE this 0: equals
        CharSequence: SEARCH this 0: contains indexOf/o indexOf/i
        CharSequence: SHIFT this 0: insert deleteCharAt
        CharSequence: SHIFT this 1: delete
        CharSequence: COMPARE this 0: equals contentEquals
        CharSequence: COPY 0: append/o
        CharSequence: COPY this: replace/oo replaceAll replaceFirst split matches reverse
        CharSequence: COPY result: <init> substring toCharArray getBytes concat repeat join valueOf copyValueOf
        CharSequence: COPY result: toString toLowerCase toUpperCase
        CharSequence: Streams.counted result: chars codePoints
        Arrays: SORT 0: sort/o sort/oo parallelSort/o parallelSort/oo
        Arrays: SORT_RANGE 1 2: sort/oii sort/oiio
        Arrays: COPY 0: fill/oi fill/oo hashCode toString
        Arrays: COPY_RANGE 1 2: fill/oiii fill/oiio
        Arrays: COPY result: copyOf copyOfRange
        Arrays: COMPARE 0 1: equals/oo
        Arrays: HALVE 0: binarySearch
        Arrays: Streams.counted result: stream
        Array: COPY result: clone
        Collections: SORT 0: sort
        Collections: COPY 0: reverse fill max min frequency shuffle rotate
        Collections: HALVE 0: binarySearch
        System: BLOCK 4: arraycopy
        BaseStream: Streams.counted result: of range rangeClosed iterate generate
        BaseStream: Streams.sorted result: sorted
        Math: Steps.seeded result: random
        """;

    private static final List<String> FAMILIES =
        List.of("java.util.Collection", "java.util.Map", "java.lang.CharSequence", "java.util.stream.BaseStream");

    private final Map<String, Rule> rules = new HashMap<>();
    private final Elements elements;
    private final Types types;

    LibraryCosts(Elements elements, Types types) {
        this.elements = elements;
        this.types = types;
        for (String line : TABLE.lines().toList()) {
            String[] columns = line.split(": ");
            List<String> words = List.of(columns[1].split(" "));
            for (String method : columns[2].split(" ")) {
                rules.put(columns[0] + "." + method, new Rule(words.get(0), words.subList(1, words.size())));
            }
        }
    }

    /** Null for a method that hides no work, or that counts its own. */
    Rule ruleFor(ExecutableElement method) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        // The compiler gives the members of arrays to a class `Array`, which is in no package.
        boolean isOfArray = owner.toString().equals("Array") && method.getSimpleName().contentEquals("clone");
        if (!isOfArray && !owner.getQualifiedName().toString().startsWith("java.")) {
            return null;
        }
        String name = familyOf(owner) + "." + method.getSimpleName();
        StringBuilder overload = new StringBuilder(name).append('/');
        for (VariableElement parameter : method.getParameters()) {
            overload.append(parameter.asType().getKind() == TypeKind.INT ? 'i' : 'o');
        }
        return rules.getOrDefault(overload.toString(), rules.get(name));
    }

    private CharSequence familyOf(TypeElement owner) {
        for (String name : FAMILIES) {
            TypeElement family = elements.getTypeElement(name);
            if (types.isSubtype(types.erasure(owner.asType()), types.erasure(family.asType()))) {
                return family.getSimpleName();
            }
        }
        return owner.getSimpleName();
    }
}
