package offlinejudge.values;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** A value in one of the files of settings that the judge writes for a build. */
public record Json(Object value) {
    public static Json read(File file) throws IOException {
        try (InputStream stream = new FileInputStream(file)) {
            return new JsonReader(stream.readAllBytes()).readSettings();
        }
    }

    public Json get(String key) {
        return (Json) ((Map<?, ?>) value).get(key);
    }

    public String text(String key) {
        return (String) get(key).value;
    }

    public boolean is(String key) {
        return (Boolean) get(key).value;
    }

    /** Null where the file has null. */
    public Integer number(String key) {
        return (Integer) get(key).value;
    }

    public boolean has(String key) {
        return get(key) != null && get(key).value != null;
    }

    @SuppressWarnings("unchecked")
    public List<Json> list(String key) {
        return (List<Json>) get(key).value;
    }

    public List<String> texts(String key) {
        return list(key).stream().map(item -> (String) item.value).toList();
    }
}
