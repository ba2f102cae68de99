#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_set<string> unused(
            wordList.begin(), wordList.end());
        if (!unused.erase(endWord)) return 0;
        unused.erase(beginWord);

        // The newest ring around each end.
        unordered_set<string> near{beginWord}, far{endWord};
        for (int length = 2; !near.empty(); length++) {
            if (near.size() > far.size()) swap(near, far);
            unordered_set<string> ring;
            for (string word : near) {
                for (char& c : word) {
                    char was = c;
                    for (c = 'a'; c <= 'z'; c++) {
                        if (far.count(word)) return length;
                        if (unused.erase(word))
                            ring.insert(word);
                    }
                    c = was;
                }
            }
            near = std::move(ring);
        }
        return 0;
    }
};
