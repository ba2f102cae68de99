class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            vector<int> row;
            int count = waiting.size();
            for (int i = 0; i < count; i++) {
                TreeNode* node = waiting.front();
                waiting.pop();
                row.push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            rows.push_back(row);
        }
        return rows;
    }
};
