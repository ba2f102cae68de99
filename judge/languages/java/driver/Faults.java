package knightschool;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Says what went wrong in a solution, in its own lines and none of the judge's. */
final class Faults {
    private static final int SHOWN_FRAMES = 6;
    private static final int MOST_CAUSES = 4;

    /** The source compiles, but does not offer the method that the problem calls. */
    static final class Unusable extends RuntimeException {
        /** The class or method whose declaration is to blame, if any. */
        final String name;

        Unusable(String message, String name) {
            super(message);
            this.name = name;
        }
    }

    private final String[] lines;

    Faults(String source) {
        lines = source.split("\n", -1);
    }

    String describe(Throwable error) {
        if (error instanceof Unusable unusable) {
            return fault("compile", error.getMessage(), declaration(unusable.name));
        }
        while ((error instanceof InvocationTargetException
                        || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        StringBuilder message = new StringBuilder(headline(error));
        List<Integer> own = ownLines(error.getStackTrace());
        Throwable cause = error.getCause();
        for (int i = 0; cause != null && i < MOST_CAUSES; i++, cause = cause.getCause()) {
            message.append("\nCaused by ").append(headline(cause));
            List<Integer> deeper = ownLines(cause.getStackTrace());
            own = deeper.isEmpty() ? own : deeper;
        }
        return fault(error instanceof OutOfMemoryError ? "memory" : "runtime", message, own);
    }

    String ofExit(StackTraceElement[] stack) {
        String message = "Your code called System.exit(). Return the answer instead.";
        return fault("runtime", message, ownLines(stack));
    }

    private static String headline(Throwable error) {
        if (error instanceof Streams.NoInput) {
            return "Your code reads standard input, through System.in, but there is none. "
                    + "The input arrives as the method's parameters.";
        }
        if (error instanceof StackOverflowError) {
            return "StackOverflowError: the recursion went too deep, so it probably never ends. "
                    + "Check that every chain of calls reaches a base case.";
        }
        String text;
        try {
            text = error.getMessage();
        } catch (Throwable unreadable) {
            text = null;
        }
        String name = error.getClass().getName();
        name = name.substring(name.lastIndexOf('.') + 1);
        if (text == null) {
            return name;
        }
        boolean refused = text.contains("Permission denied") || text.contains("not permitted");
        return name + ": " + cut(text, 1000)
                + (refused ? ". Solutions cannot use files, the network or other processes." : "");
    }

    /** Innermost first, and a recursive call only once. */
    private List<Integer> ownLines(StackTraceElement[] stack) {
        List<Integer> own = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            int line = frame.getLineNumber();
            if (Compiler.FILE.equals(frame.getFileName())
                    && line > 0 && line <= lines.length
                    && own.size() < SHOWN_FRAMES && !own.contains(line)) {
                own.add(line);
            }
        }
        return own;
    }

    /** Reflection knows no line numbers, so look for the name after a type or `class`. */
    private List<Integer> declaration(String name) {
        if (name != null) {
            Pattern declares = Pattern.compile(
                    "[\\w>\\]](?<!return|new)\\s+" + Pattern.quote(name) + "\\s*([({]|$)");
            for (int i = 0; i < lines.length; i++) {
                if (!lines[i].strip().startsWith("//") && declares.matcher(lines[i]).find()) {
                    return List.of(i + 1);
                }
            }
        }
        return List.of();
    }

    private String fault(String kind, CharSequence headline, List<Integer> own) {
        StringBuilder message = new StringBuilder(headline);
        for (int line : own) {
            message.append("\n  line " + line + ": " + cut(lines[line - 1].strip(), 200));
        }
        return "!{\"kind\":\"" + kind + "\",\"message\":" + Json.write(message)
                + ",\"line\":" + (own.isEmpty() ? null : own.get(0)) + "}";
    }

    private static String cut(String text, int most) {
        return text.substring(0, Math.min(most, text.length()));
    }
}
