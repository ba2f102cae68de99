class Solution {
public:
    bool isValid(string s) {
        vector<char> owed;
        for (char bracket : s) {
            if (bracket == '(') owed.push_back(')');
            else if (bracket == '[') owed.push_back(']');
            else if (bracket == '{') owed.push_back('}');
            else if (owed.empty()) return false;
            else if (owed.back() != bracket) return false;
            else owed.pop_back();
        }
        return owed.empty();
    }
};
