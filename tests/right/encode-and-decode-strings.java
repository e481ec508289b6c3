package blind75.strings;

import java.util.ArrayList;
import java.util.List;
import org.junit.Assert;
import org.junit.Test;

public class Codec {
    public String encode(List<String> strs) {
        StringBuilder sb = new StringBuilder();
        for (String s : strs) sb.append(s.length()).append('{').append(s);
        return sb.toString();
    }

    public List<String> decode(String s) {
        List<String> out = new ArrayList<>();
        int i = 0;
        while (i < s.length()) {
            int j = s.indexOf('{', i);
            i = j + 1 + Integer.parseInt(s.substring(i, j));
            out.add(s.substring(j + 1, i));
        }
        return out;
    }

    @Test
    public void roundTrip() {
        List<String> in = List.of("a{", "", "}}");
        Assert.assertEquals(in, decode(encode(in)));
    }
}
