package offlinejudge.worker;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import offlinejudge.values.Json;
import offlinejudge.values.JsonReader;
import offlinejudge.values.Misfit;

/** Passes a solution's questions to the judge, which holds the secret. It takes a method's name and arguments. */
final class OracleLine implements BiFunction<String, Object[], Object> {
    /** The engine's {@code supplied/mod.rs} writes this class. It has a static method for each of the oracle's. */
    private static final String SUPPLIED_CLASS = "offlinejudge.supplied.Oracle";

    private final Channel channel;
    private final Map<String, Call> calls = new HashMap<>();

    private OracleLine(Channel channel) {
        this.channel = channel;
    }

    static void connect(Json oracle, Entry entry, Channel channel) throws ReflectiveOperationException, Misfit {
        OracleLine line = new OracleLine(channel);
        Class<?> supplied = entry.owner.getClassLoader().loadClass(SUPPLIED_CLASS);
        for (Json planned : oracle.list("methods")) {
            for (Method method : supplied.getDeclaredMethods()) {
                // A name that Java reserves has an underscore after it.
                String name = planned.text("name");
                if (method.getName().equals(name) || method.getName().equals(name.concat("_"))) {
                    Call call = new Call(planned.list("arguments"), planned.text("returns"), method, entry.codecs);
                    line.calls.put(name, call);
                }
            }
        }
        supplied.getField("lineToJudge").set(null, line);
    }

    @Override
    public synchronized Object apply(String name, Object[] arguments) {
        Call call = calls.get(name);
        try {
            StringBuilder question = new StringBuilder("ask [\"").append(name).append('"');
            for (int index = 0; index < arguments.length; index++) {
                call.arguments[index].write(arguments[index], question.append(','));
            }
            channel.writeLine(question.append(']'));
            JsonReader answer = new JsonReader(channel.readLine());
            answer.open();
            return call.result == null ? null : call.result.read(answer);
        } catch (IOException | ReflectiveOperationException cause) {
            throw new IllegalStateException("the judge cannot be asked", cause);
        }
    }
}
