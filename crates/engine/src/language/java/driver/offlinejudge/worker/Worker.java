package offlinejudge.worker;

import java.io.File;
import java.io.IOException;
import java.util.Objects;
import java.util.function.IntSupplier;
import offlinejudge.steps.Steps;
import offlinejudge.values.Json;
import offlinejudge.values.JsonWriter;
import offlinejudge.values.Misfit;

/** Answers the judge's requests with a solution. */
public final class Worker {
    /** A solution that takes more steps than this to load is building tables, and is loaded only once. */
    private static final int MOST_STEPS_TO_RELOAD = 2000;

    private final Json plan;
    private final ClassFiles files;
    private final Channel channel = new Channel();
    private final Clock clock;
    /** The solution, if its static fields are to last into the next case. */
    private Entry kept;

    private Worker(File folder) throws IOException, ReflectiveOperationException {
        plan = Json.read(new File(folder, "plan.json"));
        files = ClassFiles.open(folder);
        clock = new Clock(files);
    }

    public static void start(File folder) throws IOException, ReflectiveOperationException {
        Worker worker = new Worker(folder);
        worker.warmUp();
        Watchdog watchdog = new Watchdog(worker.clock, worker.channel);
        watchdog.start();
        for (byte[] line = worker.channel.readLine(); line != null; line = worker.channel.readLine()) {
            watchdog.startCase();
            StringBuilder reply = worker.replyTo(line);
            watchdog.endCase();
            worker.channel.reply(reply);
        }
        // A thread that the solution left running must not keep the worker alive.
        Runtime.getRuntime().halt(0);
    }

    /** The JVM sets up lambdas and the joining of strings at their first use, which is not the solution's time. */
    private void warmUp() {
        int count = files.own().size();
        if (files.mention("java/lang/invoke/LambdaMetafactory")) {
            IntSupplier lambda = () -> count;
            lambda.getAsInt();
        }
        if (files.mention("java/lang/invoke/StringConcatFactory")) {
            Objects.requireNonNull(files.own().get(0) + "," + count);
        }
    }

    private StringBuilder replyTo(byte[] line) {
        Case running = new Case(plan, line);
        StringBuilder reply = new StringBuilder();
        try {
            Entry entry = load();
            Steps.startCase();
            long started = clock.nanoseconds();
            running.run(entry);
            // Time spent waiting for a core, the collector or an oracle is not the solution's.
            long nanoseconds = Math.min(running.nanoseconds, clock.nanoseconds() - started + 1);
            reply.append("ok ").append(nanoseconds).append(" 0 ").append(Steps.ofCase()).append(" 0 ");
            return reply.append(running.answer);
        } catch (Throwable thrown) {
            Throwable cause = Crash.cause(thrown);
            if (cause instanceof OutOfMemoryError) {
                channel.dieOutOfMemory();
            }
            reply.append("err ").append(running.callIndex == null ? "-" : running.callIndex).append(' ');
            JsonWriter.string(Crash.describe(cause), reply);
            return reply;
        }
    }

    /** While steps are counted, each case gets the solution afresh, so that nothing remembered makes it cheaper. */
    private Entry load() throws Entry.Missing, Misfit, ReflectiveOperationException {
        if (kept != null) {
            return kept;
        }
        Entry entry = Entry.find(plan, files);
        if (plan.has("oracle")) {
            OracleLine.connect(plan.get("oracle"), entry, channel);
        }
        long before = Steps.ever();
        Class.forName(entry.owner.getName(), true, entry.owner.getClassLoader());
        if (!Steps.ARE_COUNTED || Steps.ever() - before > MOST_STEPS_TO_RELOAD) {
            kept = entry;
        }
        return entry;
    }
}
