package knightschool;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** JSON without objects. It reads only what the host writes, which is compact and well formed. */
final class Json {
    private static final int MAX_DEPTH = 16;

    /** A value that JSON cannot hold. The message describes it. */
    static final class Unfit extends RuntimeException {
        Unfit(String description) {
            super(description);
        }
    }

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static List<?> readList(String text) {
        return (List<?>) new Json(text).value();
    }

    static String write(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out, 0);
        return out.toString();
    }

    private Object value() {
        if (text.charAt(at) == '"') {
            return string();
        }
        if (text.charAt(at) == '[') {
            List<Object> items = new ArrayList<>();
            if (text.charAt(at + 1) == ']') {
                at++;
            }
            while (text.charAt(at++) != ']') {
                items.add(value());
            }
            return items;
        }
        int start = at;
        boolean whole = true;
        for (char c; (c = text.charAt(at)) != ',' && c != ']'; at++) {
            whole &= c == '-' || (c >= '0' && c <= '9');
        }
        String word = text.substring(start, at);
        if (word.equals("null")) {
            return null;
        }
        if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        }
        return whole ? (Object) Long.valueOf(word) : (Object) Double.valueOf(word);
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        at++;
        for (char c; (c = text.charAt(at++)) != '"'; out.append(c)) {
            if (c == '\\') {
                c = text.charAt(at++);
                if (c == 'u') {
                    c = (char) Integer.parseInt(text, at, at + 4, 16);
                    at += 4;
                } else {
                    c = "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(c));
                }
            }
        }
        return out.toString();
    }

    private static void write(Object value, StringBuilder out, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Unfit("a value nested too deeply");
        } else if (value == null || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Number number && value.getClass().getClassLoader() == null) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new Unfit(String.valueOf(number.doubleValue()));
            }
            out.append(number);
        } else if (value instanceof CharSequence || value instanceof Character) {
            quote(value.toString(), out);
        } else if (value instanceof Collection<?> items) {
            write(items.toArray(), out, depth);
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int i = 0, length = Array.getLength(value); i < length; i++) {
                write(Array.get(value, i), out.append(i == 0 ? "" : ","), depth + 1);
            }
            out.append(']');
        } else {
            throw new Unfit("an object of class " + value.getClass().getSimpleName());
        }
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
