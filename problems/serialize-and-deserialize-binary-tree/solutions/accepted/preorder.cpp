class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream out;
        write(root, out);
        return out.str();
    }

    TreeNode* deserialize(string data) {
        istringstream in(data);
        return read(in);
    }

private:
    void write(TreeNode* node, ostream& out) {
        if (!node) {
            out << "# ";
            return;
        }
        out << node->val << ' ';
        write(node->left, out);
        write(node->right, out);
    }

    TreeNode* read(istream& in) {
        string piece;
        in >> piece;
        if (piece == "#") return nullptr;
        TreeNode* node = new TreeNode(stoi(piece));
        node->left = read(in);
        node->right = read(in);
        return node;
    }
};
