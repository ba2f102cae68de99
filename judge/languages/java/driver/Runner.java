package knightschool;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Loads a compiled solution and calls it once per case, in the protocol of wire.py.
 *
 * <p>A greeting comes first: [classes, source, outline], as starter.py writes the last.
 * An empty line asks for another greeting, whose classes start with fresh statics.
 * Nothing here is trusted once the solution has run.
 */
final class Runner {
    private final Channel channel;
    private Watcher watcher;
    private Streams streams = Streams.install();
    private Faults faults = new Faults("");
    // Given up when a solution has filled the heap, so that this can still be reported.
    private byte[] reserve = new byte[256 * 1024];

    private Runner(Channel channel) {
        this.channel = channel;
    }

    static void start(Channel channel) {
        Runner runner = new Runner(channel);
        Thread thread = new Thread(null, runner::run, "main", Long.getLong("stack", 0));
        Runtime.getRuntime().addShutdownHook(new Thread(runner::reportExit));
        thread.start();
    }

    private void run() {
        try {
            watcher = Watcher.of(channel, Thread.currentThread());
            rehearse();
            while (channel != null) {
                reply(Channel.READY);
                String greeting = channel.receive();
                if (greeting == null || !serve(Json.readList(greeting))) {
                    return;
                }
                streams = Streams.install();
            }
        } catch (IOException | ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** True if the host asks to start afresh. */
    private boolean serve(List<?> greeting) throws IOException {
        faults = new Faults((String) greeting.get(1));
        Caller caller;
        watcher.begin();
        try {
            caller = Caller.find(new Classes((List<?>) greeting.get(0)), (List<?>) greeting.get(2));
        } catch (Throwable error) {
            reply(fault(error));
            return false;
        }
        reply(".");
        String line;
        while ((line = channel.receive()) != null && !line.isEmpty()) {
            watcher.begin();
            reply(answer(caller, line));
        }
        return line != null;
    }

    private String answer(Caller caller, String request) {
        try {
            return "=" + caller.answer(Json.readList(request));
        } catch (Json.Unfit unfit) {
            return "?" + Json.write(unfit.getMessage());
        } catch (Throwable error) {
            return fault(error);
        }
    }

    private String fault(Throwable error) {
        reserve = null;
        return faults.describe(error);
    }

    private void reply(String line) throws IOException {
        watcher.end();
        streams.flush();
        channel.send(line);
    }

    private void reportExit() {
        try {
            for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
                for (StackTraceElement frame : stack) {
                    if (frame.getClassName().equals("java.lang.Runtime")
                            && frame.getMethodName().equals("exit")) {
                        reply(faults.ofExit(stack));
                        return;
                    }
                }
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Java links lambdas, streams and reflection on first use, which is no solution's doing. */
    private void rehearse() throws ReflectiveOperationException {
        String made = "[\"Rehearsal\",[],[],-1,\"void\",\"\"]";
        String sum = "[\"sum\",[\"int[]\"],[-1],-1,\"int\",\"\"]";
        List<?> outline = Json.readList("[false," + made + ",[" + sum + "]]");
        Caller caller = new Caller(Rehearsal.class, outline);
        for (int i = 0; i < 20; i++) {
            answer(caller, "[[3,1,2]]");
        }
        Base64.getDecoder().decode("AAAA");
        new Classes(List.of());
        faults.describe(new IllegalStateException());
    }

    static final class Rehearsal {
        int sum(List<Integer> numbers) {
            List<Integer> sorted = new ArrayList<>(numbers);
            sorted.sort(Comparator.comparingInt(number -> -number));
            return sorted.stream().map(number -> number + 1).collect(Collectors.toList()).get(0);
        }
    }

    /** The solution's classes. */
    static final class Classes extends ClassLoader {
        final Map<String, String> encoded = new HashMap<>();

        Classes(List<?> classes) {
            super(Runner.class.getClassLoader());
            for (Object each : classes) {
                encoded.put((String) ((List<?>) each).get(0), (String) ((List<?>) each).get(1));
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!encoded.containsKey(name)) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = Base64.getDecoder().decode(encoded.get(name));
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
