#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_set<string> unused(
            wordList.begin(), wordList.end());
        if (!unused.count(endWord)) return 0;

        unused.erase(beginWord);
        queue<pair<string, int>> todo;
        todo.push({beginWord, 1});
        while (!todo.empty()) {
            auto [word, length] = todo.front();
            todo.pop();
            if (word == endWord) return length;
            for (char& letter : word) {
                char was = letter;
                for (letter = 'a'; letter <= 'z'; letter++)
                    if (unused.erase(word))
                        todo.push({word, length + 1});
                letter = was;
            }
        }
        return 0;
    }
};
