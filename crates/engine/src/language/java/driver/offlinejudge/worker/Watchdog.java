package offlinejudge.worker;

import java.io.IOException;

/**
 * Ends a case that is over its time limit. The judge sees only the time of the whole process, and so has to leave the
 * JVM's collector and compilers seconds of room.
 */
final class Watchdog extends Thread {
    /** For loading classes, and for reading and writing values. */
    private static final long GRACE_NANOSECONDS = 500_000_000;
    private static final long TICK_MILLISECONDS = 50;

    private final long limit = Long.parseLong(System.getenv("JUDGE_TIME_NANOSECONDS"));
    private final Clock clock;
    private final Channel channel;
    /** What the clock showed when the case in hand started. Null between cases. */
    private Long startedAt;

    Watchdog(Clock clock, Channel channel) {
        this.clock = clock;
        this.channel = channel;
        setDaemon(true);
    }

    synchronized void startCase() {
        startedAt = clock.nanoseconds();
    }

    /** Once this has returned, the case's reply is the caller's to write. */
    synchronized void endCase() {
        startedAt = null;
    }

    @Override
    public void run() {
        try {
            while (true) {
                Thread.sleep(TICK_MILLISECONDS);
                look();
            }
        } catch (InterruptedException | IOException stopped) {
            // The judge's own limit still holds.
        }
    }

    private synchronized void look() throws IOException {
        long spent = startedAt == null ? 0 : clock.nanoseconds() - startedAt;
        if (spent - GRACE_NANOSECONDS > limit) {
            // The judge reads no answer from a reply whose time is over the limit.
            channel.reply(new StringBuilder("ok ").append(spent).append(" 0 0 0 null"));
            Runtime.getRuntime().halt(1);
        }
    }
}
