package offlinejudge.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;

/** The worker's pipes to the judge. The engine's {@code process/worker.rs} describes what goes through them. */
final class Channel {
    private static final int REQUEST_FD = 3;
    private static final int REPLY_FD = 4;
    private static final byte[] END_OF_PRINTS = "\u001e\u0001end of case\u0002\u001e".getBytes(UTF_8);

    private final InputStream requests;
    private final OutputStream replies;
    private final PrintStream prints;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    Channel() throws ReflectiveOperationException {
        // No path leads to a descriptor in the sandbox. The jar's manifest opens this constructor.
        Constructor<FileDescriptor> numbered = FileDescriptor.class.getDeclaredConstructor(int.class);
        numbered.setAccessible(true);
        requests = new FileInputStream(numbered.newInstance(REQUEST_FD));
        replies = new FileOutputStream(numbered.newInstance(REPLY_FD));
        prints = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8) {
            /** A solution may close a writer around {@code System.out}, and the next case needs it again. */
            @Override
            public void close() {}
        };
        System.setOut(prints);
        System.setErr(prints);
    }

    /** Null when the judge has no more. */
    byte[] readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (true) {
            int at = start;
            while (at < end && buffer[at] != '\n') {
                at++;
            }
            line.write(buffer, start, at - start);
            if (at < end) {
                start = at + 1;
                return line.toByteArray();
            }
            start = 0;
            end = requests.read(buffer);
            if (end < 0) {
                return null;
            }
        }
    }

    void writeLine(StringBuilder line) throws IOException {
        replies.write(line.append('\n').toString().getBytes(UTF_8));
    }

    void reply(StringBuilder line) throws IOException {
        prints.write(END_OF_PRINTS);
        writeLine(line);
    }

    /** Ends the worker with the words that the JVM itself uses when its heap is full. */
    void dieOutOfMemory() {
        prints.println("Terminating due to java.lang.OutOfMemoryError");
        Runtime.getRuntime().halt(1);
    }
}
