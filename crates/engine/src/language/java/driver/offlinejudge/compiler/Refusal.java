package offlinejudge.compiler;

import java.util.List;
import java.util.StringJoiner;
import offlinejudge.values.JsonWriter;

/** Why a solution cannot be built. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;
    private static final int MOST_FAULTS = 5;

    /** In the solution's own file. Null if there is none to name. */
    private final Integer line;
    /** Whether the file compiles, and only lacks what the problem calls. */
    private final boolean lacksEntry;

    Refusal(String message, Integer line, boolean lacksEntry) {
        super(message);
        this.line = line;
        this.lacksEntry = lacksEntry;
    }

    static Refusal of(List<Fault> faults, SourceFile solution) {
        StringJoiner message = new StringJoiner("\n");
        Integer line = null;
        for (Fault fault : faults.subList(0, Math.min(faults.size(), MOST_FAULTS))) {
            message.add(fault.describe());
            if (line == null && fault.file() == solution) {
                line = solution.lineAt(fault.offset());
            }
        }
        if (faults.size() > MOST_FAULTS) {
            message.add("and " + (faults.size() - MOST_FAULTS) + " more");
        }
        return new Refusal(message.toString(), line, false);
    }

    /** The engine's {@code compile.rs} reads this. */
    String toJson() {
        StringBuilder json = new StringBuilder("{\"line\":" + line + ",\"lacks_entry\":" + lacksEntry);
        JsonWriter.string(getMessage(), json.append(",\"message\":"));
        return json.append('}').toString();
    }
}
