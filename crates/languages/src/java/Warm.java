package laddersdriver;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Runs a main class afresh for each request; run/warm.rs has the protocol. */
public final class Warm {
    private static final int READY = 6;
    private static final int FAILED = 21;
    /** The status of the present run, or null in a process of the program's own. */
    private static volatile Integer status;

    private Warm() {}

    /** Stands in the learner's source for System.exit, which would end the server. */
    public static void exit(int code) {
        if (status == null) System.exit(code);
        if (code != 0) status = code;
        System.setOut(System.err);
        throw new Exit();
    }

    @SuppressWarnings("serial")
    private static final class Exit extends Error {}

    /** Takes the folder of classes, the main class, and its arguments. */
    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> ended(thrown));
        URL[] classes = {new File(args[0]).toURI().toURL()};
        replies.write(READY);
        replies.flush();
        while (requests.read() >= 0) {
            run(classes, args[1], Arrays.copyOfRange(args, 2, args.length));
            replies.write(status == 0 ? READY : FAILED);
            replies.flush();
        }
    }

    /** A new loader gives the program new static fields. */
    private static void run(URL[] classes, String name, String[] args) throws Exception {
        try (InputStream in = new FileInputStream("../stdin");
                OutputStream out = new FileOutputStream("../stdout");
                PrintStream err = new PrintStream(new FileOutputStream("../stderr"));
                URLClassLoader loader = new URLClassLoader(classes, Warm.class.getClassLoader())) {
            System.setIn(in);
            // As in a real run, what is left in this buffer is lost.
            System.setOut(new PrintStream(new BufferedOutputStream(out), true));
            System.setErr(err);
            status = 0;
            Method main = loader.loadClass(name).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            try {
                main.invoke(null, (Object) args);
            } catch (InvocationTargetException | Error thrown) {
                ended(thrown.getCause() == null ? thrown : thrown.getCause());
            }
            Thread[] threads = new Thread[64];
            for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
                if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
            }
        }
    }

    private static void ended(Throwable thrown) {
        if (!(thrown instanceof Exit)) status = 1;
    }
}
