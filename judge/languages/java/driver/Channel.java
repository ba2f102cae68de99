package knightschool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Field;

/** Lines to and from the host, on descriptors 3 and 4. */
final class Channel {
    /** Sent before anything submitted is read, so a failure before it is never the learner's. */
    static final String READY = "ready";

    private final BufferedReader in;
    private final OutputStream out;

    Channel() throws ReflectiveOperationException {
        in = new BufferedReader(new InputStreamReader(new FileInputStream(descriptor(3)), UTF_8));
        out = new FileOutputStream(descriptor(4));
    }

    boolean hasRequest() throws IOException {
        return in.ready();
    }

    String receive() throws IOException {
        return in.readLine();
    }

    void send(String line) throws IOException {
        out.write((line + "\n").getBytes(UTF_8));
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        FileDescriptor descriptor = new FileDescriptor();
        field.setInt(descriptor, number);
        return descriptor;
    }
}
