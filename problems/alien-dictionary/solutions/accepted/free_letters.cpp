class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, int> holds;
        map<char, string> later;
        for (auto& word : words) {
            for (char x : word) holds[x] = 0;
        }
        for (size_t i = 1; i < words.size(); i++) {
            string &first = words[i - 1], &second = words[i];
            auto [a, b] = mismatch(
                first.begin(), first.end(),
                second.begin(), second.end());
            if (a == first.end()) continue;
            if (b == second.end()) return "";
            later[*a] += *b;
            holds[*b]++;
        }

        string order;
        for (auto [x, count] : holds) {
            if (count == 0) order += x;
        }
        for (size_t i = 0; i < order.size(); i++) {
            for (char x : later[order[i]]) {
                if (--holds[x] == 0) order += x;
            }
        }
        return order.size() < holds.size() ? "" : order;
    }
};
