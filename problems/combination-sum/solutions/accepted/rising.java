class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> answers = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), answers);
        return answers;
    }

    private void extend(int[] numbers, int first, int missing,
            List<Integer> picked, List<List<Integer>> answers) {
        if (missing == 0) {
            answers.add(new ArrayList<>(picked));
            return;
        }
        for (int i = first; i < numbers.length; i++) {
            if (numbers[i] > missing) break;
            picked.add(numbers[i]);
            extend(numbers, i, missing - numbers[i], picked, answers);
            picked.remove(picked.size() - 1);
        }
    }
}
