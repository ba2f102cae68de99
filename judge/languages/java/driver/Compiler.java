package knightschool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles sources in memory, each by itself. A reply is ["classes", [[name, base64], ...]],
 * ["errors", [[line, code, message], ...]] or ["crash", what the compiler printed].
 */
final class Compiler {
    static final String FILE = "Solution.java";
    private static final int REHEARSALS = 3;
    // Concatenation through invokedynamic would cost each runner milliseconds to link.
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager library = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

    static void serve(Channel channel) throws IOException {
        Compiler compiler = new Compiler();
        String sample = new String(Main.class.getResourceAsStream("/sample").readAllBytes(), UTF_8);
        for (int i = 0; i < REHEARSALS && (channel == null || !channel.hasRequest()); i++) {
            List<?> reply = compiler.compile(sample);
            if (!reply.get(0).equals("classes")) {
                throw new IllegalStateException(Json.write(reply));
            }
        }
        if (channel == null) {
            Json.write(compiler.compile("class Wrong { int f() { return missing; } }"));
            return;
        }
        // An empty line, which also ends the rehearsals, asks for READY. A source follows that.
        while (channel.receive() != null) {
            channel.send(Channel.READY);
            String source = (String) Json.readList(channel.receive()).get(0);
            channel.send(Json.write(compiler.compile(source)));
        }
    }

    private List<?> compile(String source) {
        Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var printed = new StringWriter();
        var task = javac.getTask(
                printed, writingTo(classes), diagnostics, OPTIONS, null, List.of(file(source)));
        List<Object> items = new ArrayList<>();
        try {
            if (task.call()) {
                var base64 = Base64.getEncoder();
                classes.forEach((name, bytes) ->
                        items.add(List.of(name, base64.encodeToString(bytes.toByteArray()))));
                return List.of("classes", items);
            }
        } catch (RuntimeException | VirtualMachineError crash) {
            return List.of("crash", crash.toString());
        }
        for (var found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                String message = found.getMessage(Locale.ROOT);
                items.add(List.of(found.getLineNumber(), found.getCode(), message));
            }
        }
        return items.isEmpty() ? List.of("crash", printed.toString()) : List.of("errors", items);
    }

    private static JavaFileObject file(String source) {
        return new SimpleJavaFileObject(URI.create("memory:/" + FILE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return source;
            }

            /** Any class may be public, since the learner has no file to name after it. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    private JavaFileManager writingTo(Map<String, ByteArrayOutputStream> classes) {
        return new ForwardingJavaFileManager<>(library) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
    }
}
