package offlinejudge.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A compiled solution. It is kept as one file, so that the names of its classes need not suit a file system.
 *
 * @param own the classes of the solution's own file that may hold its entry, in the order of the source
 * @param others the other classes that its signatures may name: those of its neighbours, and the judge's
 * @param code the bytes of every class, by its binary name
 */
public record ClassFiles(List<String> own, List<String> others, Map<String, byte[]> code) {
    private static final String FILE = "classes";

    public void save(File folder) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(new File(folder, FILE))))) {
            for (List<String> names : List.of(own, others, List.copyOf(code.keySet()))) {
                out.writeInt(names.size());
                for (String name : names) {
                    out.writeUTF(name);
                }
            }
            for (byte[] bytes : code.values()) {
                out.writeInt(bytes.length);
                out.write(bytes);
            }
        }
    }

    static ClassFiles open(File folder) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(new File(folder, FILE))))) {
            ClassFiles files = new ClassFiles(readNames(in), readNames(in), new HashMap<>());
            for (String name : readNames(in)) {
                files.code.put(name, in.readNBytes(in.readInt()));
            }
            return files;
        }
    }

    private static List<String> readNames(DataInputStream in) throws IOException {
        List<String> names = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            names.add(in.readUTF());
        }
        return names;
    }

    /** Whether any class holds this text, such as the name of a class that it uses. */
    boolean mention(String text) {
        for (byte[] bytes : code.values()) {
            if (new String(bytes, ISO_8859_1).contains(text)) {
                return true;
            }
        }
        return false;
    }
}
