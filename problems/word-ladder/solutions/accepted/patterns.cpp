#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_map<string, vector<string>> filed;
        for (const string& word : wordList)
            for (size_t i = 0; i < word.size(); i++)
                filed[pattern(word, i)].push_back(word);

        unordered_map<string, int> length{{beginWord, 1}};
        queue<string> todo;
        todo.push(beginWord);
        while (!todo.empty()) {
            string word = todo.front();
            todo.pop();
            int here = length[word];
            if (word == endWord) return here;
            for (size_t i = 0; i < word.size(); i++) {
                auto& group = filed[pattern(word, i)];
                for (const string& other : group) {
                    if (length.count(other)) continue;
                    length[other] = here + 1;
                    todo.push(other);
                }
                // A pattern is only ever needed once.
                group.clear();
            }
        }
        return 0;
    }

private:
    static string pattern(string word, size_t i) {
        word[i] = '*';
        return word;
    }
};
