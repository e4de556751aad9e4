package gridsim;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a solution once for each byte of input, and answers with its exit status. Each run loads the
 * solution's classes anew, so its static fields start afresh.
 */
public final class Host {
    static final String FOLDER = System.getenv("GRIDSIM_FOLDER");

    private static final long STACK_BYTES = 64L << 20;
    /** Each call of exit leaves a thread behind. With this many, the host makes way for a new one. */
    private static final int MOST_THREADS = 500;

    private static volatile Thread waiter;
    private static volatile int status;

    private Host() {}

    /** Takes the folder of the solution's classes, and the name of its main class. */
    public static void main(String[] arguments) throws Exception {
        InputStream orders = System.in;
        PrintStream replies = System.out;
        URL[] classPath = {new File(arguments[0]).toURI().toURL(), new File(".").toURI().toURL()};
        waiter = Thread.currentThread();
        replies.println("ready");
        boolean isAlone = true;
        while (isAlone && Thread.activeCount() < MOST_THREADS && orders.read() >= 0) {
            try (URLClassLoader loader = new URLClassLoader(classPath, new OursOnly());
                    InputStream in = new BufferedInputStream(new FileInputStream(new File(FOLDER, "game")));
                    PrintStream out = printingTo("stdout");
                    PrintStream err = printingTo("stderr")) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
                isAlone = run(Class.forName(arguments[1], false, loader), loader);
            }
            replies.println(status);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Stands in for System.exit. No catch or finally may run, so the thread just stops. */
    public static void exit(int code) {
        if (waiter == null) {
            System.exit(code);
        }
        status = code;
        waiter.interrupt();
        while (true) {
            LockSupport.park();
        }
    }

    /** From Java 25 on, it need have no parameter, and need be neither static nor public. */
    static void callMain(Class<?> solution) throws ReflectiveOperationException {
        Method main;
        try {
            main = solution.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = solution.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object owner = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** Returns whether nothing is left running. */
    private static boolean run(Class<?> solution, ClassLoader loader) {
        Runnable body = new Runnable() {
            @Override
            public void run() {
                try {
                    callMain(solution);
                } catch (ReflectiveOperationException | Error thrown) {
                    thrown.printStackTrace();
                    status = 1;
                }
            }
        };
        status = 0;
        ThreadGroup group = new ThreadGroup("solution");
        Thread first = new Thread(group, body, "main", STACK_BYTES);
        first.setContextClassLoader(loader);
        first.start();
        try {
            for (Thread next = first; next != null; next = awaited(group)) {
                next.join();
            }
            return group.activeCount() == 0;
        } catch (InterruptedException exited) {
            return group.activeCount() == 1;
        }
    }

    private static Thread awaited(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 1];
        for (int left = group.enumerate(threads); left > 0; left--) {
            if (!threads[left - 1].isDaemon()) {
                return threads[left - 1];
            }
        }
        return null;
    }

    private static PrintStream printingTo(String name) throws IOException {
        FileOutputStream file = new FileOutputStream(new File(FOLDER, name));
        return new PrintStream(new BufferedOutputStream(file), false, "UTF-8");
    }

    /** Finds Java's classes and this package's, but not the solution's, which lie beside ours. */
    private static final class OursOnly extends ClassLoader {
        OursOnly() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("gridsim.") ? Class.forName(name) : super.findClass(name);
        }
    }
}
