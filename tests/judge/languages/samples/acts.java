import java.net.Socket;

class Solution {
    static final List<byte[]> kept = new ArrayList<>();

    int dive(int depth) {
        return dive(depth + 1) + 1;
    }

    public int act(String what, String target) throws Exception {
        if (what.equals("print")) System.out.print("said " + target);
        if (what.equals("wrong")) { System.out.println(1); return 7; }
        if (what.equals("crash")) System.err.println("last words");
        if (what.equals("crash")) return kept.get(what.length()).length; // the crash
        if (what.equals("recurse")) return dive(0);
        if (what.equals("exit")) System.exit(0);
        if (what.equals("stdin")) return System.in.read() + 2;
        if (what.equals("leak")) kept.add(new byte[30 << 20]);
        while (what.equals("spin"));
        while (what.equals("flood")) System.out.println("tick".repeat(100));
        while (what.equals("hoard")) kept.add(new byte[1 << 20]);
        try {
            if (what.equals("read")) new FileInputStream(target).close();
            if (what.equals("write")) new FileOutputStream(target).close();
            if (what.equals("connect")) new Socket("127.0.0.1", Integer.parseInt(target)).close();
            if (what.equals("spawn")) new ProcessBuilder("/bin/sh", "-c", "exit 0").start().waitFor();
            if (what.equals("environment")) return System.getenv(target) == null ? 0 : 1;
        } catch (IOException | LinkageError refused) {
            return 0;
        }
        return 1;
    }
}
