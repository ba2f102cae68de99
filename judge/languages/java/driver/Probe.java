package knightschool;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** Tries to get out of the sandbox, so that one that does not hold is never used. */
final class Probe {
    private interface Attempt {
        void make() throws IOException;
    }

    private final List<String> worked = new ArrayList<>();

    static List<String> escapes(String canary) {
        // Java itself is the one program that may be executed, so only the fork can be refused.
        String java = System.getProperty("java.home") + "/bin/java";
        System.setProperty("jdk.lang.Process.launchMechanism", "FORK");
        Probe probe = new Probe();
        probe.attempt("read a private file", () -> new FileInputStream(canary).close());
        probe.attempt("write to a file", () -> new FileOutputStream(canary).close());
        probe.attempt("open a socket", () -> SocketChannel.open().close());
        probe.attempt("start a process", () -> new ProcessBuilder(java, "-version").start());
        if (new File(canary).setExecutable(true)) {
            probe.worked.add("change a file's mode");
        }
        return probe.worked;
    }

    private void attempt(String name, Attempt attempt) {
        try {
            attempt.make();
            worked.add(name);
        } catch (IOException | LinkageError refused) {
            // As it should be. Classes that need a socket to initialise fail to link.
        }
    }
}
