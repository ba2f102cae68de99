package knightschool;

/** The jar's entry point. Each process plays one role. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws Exception {
        // Without a channel a role only rehearses, which shows the JVM what to archive.
        boolean rehearsal = args.length > 1 && args[1].equals("--rehearse");
        Channel channel = rehearsal ? null : new Channel();
        switch (args[0]) {
            case "compiler" -> Compiler.serve(channel);
            case "runner" -> Runner.start(channel);
            case "probe" -> channel.send(Json.write(Probe.escapes(args[1])));
            default -> throw new IllegalArgumentException(args[0]);
        }
    }
}
