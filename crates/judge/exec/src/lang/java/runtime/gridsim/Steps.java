package gridsim;

/** Logs the values that a solution's statements read. Each method gives back what it is given. */
public final class Steps {
    static boolean areLogged;

    private Steps() {}

    private static void log(Object it, int expression, boolean withValue) {
        int identity = it instanceof Number ? 0 : System.identityHashCode(it);
        Probe.write("value " + expression + " " + identity + " 0" + (withValue ? Values.brief(it) : ""));
    }

    public static <T> T place(T it, int expression) {
        if (areLogged) {
            log(it, expression, false);
        }
        return it;
    }

    public static <T> T value(T it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static boolean value(boolean it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static byte value(byte it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static char value(char it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static short value(short it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static int value(int it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static long value(long it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static float value(float it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }

    public static double value(double it, int expression) {
        if (areLogged) {
            log(it, expression, true);
        }
        return it;
    }
}
