class Solution {
    public boolean isValid(String s) {
        Deque<Character> owed = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(') owed.push(')');
            else if (bracket == '[') owed.push(']');
            else if (bracket == '{') owed.push('}');
            else if (owed.isEmpty()) return false;
            else if (owed.pop() != bracket) return false;
        }
        return owed.isEmpty();
    }
}
