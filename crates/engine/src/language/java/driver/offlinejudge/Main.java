package offlinejudge;

import java.io.File;
import offlinejudge.compiler.Build;
import offlinejudge.worker.Worker;

/** With the argument {@code compile}, builds the solution in the current folder. With a build's folder, runs it. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("compile")) {
            System.exit(Build.run());
        }
        Worker.start(new File(arguments[0]));
    }
}
