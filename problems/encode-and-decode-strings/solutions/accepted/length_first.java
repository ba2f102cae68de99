public class Codec {
    public String encode(List<String> strs) {
        StringBuilder out = new StringBuilder();
        for (String text : strs) {
            out.append(text.length()).append('#').append(text);
        }
        return out.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int at = 0;
        while (at < s.length()) {
            int mark = s.indexOf('#', at);
            int length = Integer.parseInt(s, at, mark, 10);
            at = mark + 1 + length;
            strs.add(s.substring(mark + 1, at));
        }
        return strs;
    }
}
