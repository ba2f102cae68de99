public class Codec {
    public String serialize(TreeNode root) {
        StringBuilder out = new StringBuilder();
        write(root, out);
        return out.toString();
    }

    public TreeNode deserialize(String data) {
        return read(List.of(data.split(",")).iterator());
    }

    private void write(TreeNode node, StringBuilder out) {
        if (node == null) {
            out.append("#,");
            return;
        }
        out.append(node.val).append(',');
        write(node.left, out);
        write(node.right, out);
    }

    private TreeNode read(Iterator<String> pieces) {
        String piece = pieces.next();
        if (piece.equals("#")) return null;
        TreeNode node = new TreeNode(Integer.parseInt(piece));
        node.left = read(pieces);
        node.right = read(pieces);
        return node;
    }
}
