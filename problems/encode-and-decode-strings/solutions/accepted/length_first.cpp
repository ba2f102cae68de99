class Codec {
public:
    string encode(vector<string>& strs) {
        string out;
        for (const string& text : strs) {
            out += to_string(text.size()) + '#' + text;
        }
        return out;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t at = 0;
        while (at < s.size()) {
            size_t mark = s.find('#', at);
            int length = stoi(s.substr(at, mark - at));
            strs.push_back(s.substr(mark + 1, length));
            at = mark + 1 + length;
        }
        return strs;
    }
};
