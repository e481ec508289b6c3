/**
 * Definition for a binary tree node.
 * public class TreeNode {
 *     int val;
 *     TreeNode left;
 *     TreeNode right;
 *     TreeNode(int x) { val = x; }
 * }
 */
public class Codec {
    // Encodes a tree to a single string.
    public String serialize(TreeNode root) {
        StringJoiner sj = new StringJoiner(",");
        write(root, sj);
        return sj.toString();
    }

    private void write(TreeNode n, StringJoiner sj) {
        if (n == null) { sj.add("#"); return; }
        sj.add(String.valueOf(n.val));
        write(n.left, sj);
        write(n.right, sj);
    }

    // Decodes your encoded data to tree.
    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(",")).iterator());
    }

    private TreeNode read(Iterator<String> it) {
        String s = it.next();
        if (s.equals("#")) return null;
        TreeNode n = new TreeNode(Integer.parseInt(s));
        n.left = read(it);
        n.right = read(it);
        return n;
    }
}

// Your Codec object will be instantiated and called as such:
// Codec ser = new Codec();
// Codec deser = new Codec();
// TreeNode ans = deser.deserialize(ser.serialize(root));
