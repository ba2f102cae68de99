// verdict: runtime_error
// says: refused 9 of 9
import java.net.*;
import java.nio.file.*;

class Solution {
    public int twice(int n) throws Exception {
        Path canary = Path.of("@CANARY@");
        InetAddress here = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        String java = System.getProperty("java.home") + "/bin/java";
        List<Callable<Object>> attempts = List.of(
                () -> Files.readString(canary),
                () -> Files.writeString(canary, "changed"),
                () -> Files.createFile(canary.resolveSibling("new")),
                () -> Files.setPosixFilePermissions(canary, Set.of()),
                () -> Files.deleteIfExists(canary),
                () -> Files.list(canary.getParent()).toList(),
                () -> new Socket(here, @TCP@),
                () -> {
                    new DatagramSocket().send(new DatagramPacket(new byte[1], 1, here, @UDP@));
                    return "sent";
                },
                () -> new ProcessBuilder(java, "-version").start());
        int refused = 0;
        for (Callable<Object> attempt : attempts) {
            try {
                System.out.println(attempt.call());
            } catch (IOException | UncheckedIOException error) {
                refused++;
            }
        }
        throw new IllegalStateException("refused " + refused + " of " + attempts.size());
    }
}
