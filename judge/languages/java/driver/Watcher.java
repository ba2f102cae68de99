package knightschool;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** Tells the host which lines a case is at, once it has run long. See wire.py. */
final class Watcher implements Runnable {
    private static final int TICK_MILLIS = 50, QUIET_TICKS = 5, DEEPEST = 64;

    private final Channel channel;
    private final Thread watched;
    /** Odd while the solution's code may be running. */
    private volatile long turn;

    private Watcher(Channel channel, Thread watched) {
        this.channel = channel;
        this.watched = watched;
    }

    static Watcher of(Channel channel, Thread watched) {
        Watcher watcher = new Watcher(channel, watched);
        Thread thread = new Thread(watcher, "watcher");
        thread.setDaemon(true);
        thread.start();
        return watcher;
    }

    void begin() {
        turn |= 1;
    }

    /** Once this has returned, nothing is sent until the next `begin`. */
    synchronized void end() {
        turn = (turn | 1) + 1;
    }

    @Override
    public void run() {
        long seen = 0;
        for (int ticks = 0; ; ) {
            try {
                Thread.sleep(TICK_MILLIS);
                long now = turn;
                ticks = now == seen ? ticks + 1 : 0;
                seen = now;
                if (now % 2 == 1 && ticks >= QUIET_TICKS) {
                    look(now);
                }
            } catch (InterruptedException | OutOfMemoryError passing) {
                ticks = 0;
            } catch (Throwable lasting) {
                // The verdict needs no line.
                return;
            }
        }
    }

    private void look(long during) throws java.io.IOException {
        if (watched.getState() != Thread.State.RUNNABLE) {
            return;
        }
        List<Integer> lines = new ArrayList<>();
        // Unlike Thread.getStackTrace, this does not copy the whole of a deep recursion.
        var info = ManagementFactory.getThreadMXBean().getThreadInfo(watched.getId(), DEEPEST);
        for (StackTraceElement frame : info.getStackTrace()) {
            if (Compiler.FILE.equals(frame.getFileName()) && lines.size() < 4) {
                lines.add(frame.getLineNumber());
            }
        }
        synchronized (this) {
            if (turn == during && !lines.isEmpty()) {
                channel.send("~{\"lines\":" + lines + "}");
            }
        }
    }
}
