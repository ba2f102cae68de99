package knightschool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** A solution's output: unbuffered while the host keeps it, so a hang loses nothing; then fast. */
final class Streams extends OutputStream {
    private static final int UNBUFFERED_BYTES = 17 * 1024;

    /** Not an Exception, so that a loop which reads until it fails does not hide the cause. */
    static final class NoInput extends Error {}

    private final OutputStream out =
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private long written;

    static Streams install() {
        Streams streams = new Streams();
        PrintStream printer = new PrintStream(streams, false, UTF_8) {
            /** Stays open for the next case when a solution closes a writer around it. */
            @Override
            public void close() {
                flush();
            }
        };
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new NoInput();
            }
        });
        return streams;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        out.write(bytes, start, length);
        if (written < UNBUFFERED_BYTES) {
            out.flush();
        }
        written += length;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
