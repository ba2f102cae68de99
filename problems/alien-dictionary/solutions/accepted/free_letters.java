class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> later = new HashMap<>();
        for (String word : words) {
            for (char x : word.toCharArray()) {
                later.putIfAbsent(x, new ArrayList<>());
            }
        }
        int[] holds = new int[128];
        for (int i = 1; i < words.length; i++) {
            char[] a = words[i - 1].toCharArray();
            char[] b = words[i].toCharArray();
            int at = Arrays.mismatch(a, b);
            if (at == -1 || at == a.length) continue;
            if (at == b.length) return "";
            later.get(a[at]).add(b[at]);
            holds[b[at]]++;
        }

        StringBuilder order = new StringBuilder();
        for (char x : later.keySet()) {
            if (holds[x] == 0) order.append(x);
        }
        for (int i = 0; i < order.length(); i++) {
            for (char x : later.get(order.charAt(i))) {
                if (--holds[x] == 0) order.append(x);
            }
        }
        if (order.length() < later.size()) return "";
        return order.toString();
    }
}
