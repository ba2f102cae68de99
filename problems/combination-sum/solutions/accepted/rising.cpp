class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> answers;
        vector<int> picked;
        extend(candidates, 0, target, picked, answers);
        return answers;
    }

private:
    void extend(const vector<int>& numbers, size_t first, int missing,
                vector<int>& picked, vector<vector<int>>& answers) {
        if (missing == 0) {
            answers.push_back(picked);
            return;
        }
        for (size_t i = first; i < numbers.size(); i++) {
            if (numbers[i] > missing) break;
            picked.push_back(numbers[i]);
            extend(numbers, i, missing - numbers[i], picked, answers);
            picked.pop_back();
        }
    }
};
