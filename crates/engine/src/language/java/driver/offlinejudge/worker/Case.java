package offlinejudge.worker;

import java.util.Collection;
import offlinejudge.steps.Steps;
import offlinejudge.values.Json;
import offlinejudge.values.JsonReader;
import offlinejudge.values.JsonWriter;
import offlinejudge.values.Misfit;
import offlinejudge.values.TreeCodec;

/** One request, on its way to an answer. The model's {@code driver/plan.rs} describes the plan. */
final class Case {
    final StringBuilder answer = new StringBuilder();
    /** What the clock showed for the solution's own calls. */
    long nanoseconds;
    /** The call of a design problem that is running. Null outside one. */
    Integer callIndex;

    private final Json plan;
    private final JsonReader request;

    Case(Json plan, byte[] line) {
        this.plan = plan;
        request = new JsonReader(line);
    }

    void run(Entry entry) throws ReflectiveOperationException, Misfit {
        request.open();
        if (plan.is("traced")) {
            entry.codecs.table().readRows(request);
        }
        if (Entry.isFunction(plan)) {
            runFunction(entry, plan.get("entry"));
        } else {
            runClass(entry);
        }
    }

    private void runFunction(Entry entry, Json function) throws ReflectiveOperationException, Misfit {
        Call call = entry.calls.get(function.get("call").text("name"));
        Object[] arguments = call.readArguments(request);
        Object holder = entry.newOwner == null ? null : timed(entry.newOwner, null, new Object[0]);
        Object returned = timed(call, holder, arguments);

        Json wanted = function.get("answer");
        switch (wanted.text("kind")) {
            case "returned" -> writeReturned(call, returned, function.is("returns_node"));
            case "mutated" -> writeArgument(call, arguments, wanted.number("argument"));
            case "both" -> {
                answer.append('[');
                call.writeResult(returned, answer);
                answer.append(',');
                writeArgument(call, arguments, wanted.number("argument"));
                answer.append(']');
            }
            default -> {
                answer.append('[');
                call.writeResult(returned, answer);
                for (int index = 0; index < arguments.length; index++) {
                    answer.append(',');
                    writeArgument(call, arguments, index);
                }
                closeAnswer(entry);
            }
        }
    }

    private void writeReturned(Call call, Object returned, boolean isNodeOfInput) throws ReflectiveOperationException {
        if (isNodeOfInput) {
            ((TreeCodec) call.result).writeValueOf(returned, answer);
        } else {
            call.writeResult(returned, answer);
        }
    }

    private void writeArgument(Call call, Object[] arguments, int index) throws ReflectiveOperationException {
        call.arguments[index].write(arguments[index], answer);
    }

    private void runClass(Entry entry) throws ReflectiveOperationException, Misfit {
        Object holder = null;
        answer.append('[');
        for (int index = 0; request.nextItem(); index++) {
            callIndex = index;
            request.open();
            Call call = entry.calls.get(request.readString());
            Object returned = timed(call, holder, call.readArguments(request));
            if (index == 0) {
                holder = returned;
            }
            JsonWriter.separate(answer);
            call.writeResult(returned, answer);
        }
        closeAnswer(entry);
    }

    private void closeAnswer(Entry entry) throws ReflectiveOperationException {
        if (plan.is("traced")) {
            answer.append(',');
            entry.codecs.table().writeRows(answer);
        }
        answer.append(']');
    }

    private Object timed(Call call, Object holder, Object[] arguments) throws ReflectiveOperationException, Misfit {
        Steps.resume();
        long started = System.nanoTime();
        Object returned = call.invoke(holder, arguments);
        // A list of the solution's own class may put off its work until it is read.
        if (call.result != null && returned instanceof Collection<?> lazy) {
            lazy.size();
        }
        nanoseconds += System.nanoTime() - started;
        Steps.pause();
        return returned;
    }
}
