package offlinejudge.worker;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;

/** Reads a solution's processor time. That is its own thread's, without the JVM's compilers and its collector. */
final class Clock {
    /** A class that holds one of these texts may hand its work to other threads. */
    private static final List<String> SIGNS_OF_THREADS =
        List.of("java/lang/Thread", "Executor", "ForkJoin", "CompletableFuture", "parallel");

    private final long solutionThread = Thread.currentThread().getId();
    private final ThreadMXBean threads;
    /** Only for a solution with threads, which has to answer for the whole process. */
    private OperatingSystemMXBean process;

    Clock(ClassFiles files) throws ReflectiveOperationException {
        // The public way to this object loads all of JMX, which takes as long as the JVM does to start.
        Class<?> helper = Class.forName("sun.management.ManagementFactoryHelper");
        threads = (ThreadMXBean) helper.getMethod("getThreadMXBean").invoke(null);
        for (String sign : SIGNS_OF_THREADS) {
            if (process == null && files.mention(sign)) {
                process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
            }
        }
    }

    long nanoseconds() {
        return process == null ? threads.getThreadCpuTime(solutionThread) : process.getProcessCpuTime();
    }
}
