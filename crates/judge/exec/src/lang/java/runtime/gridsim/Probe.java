package gridsim;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a solution, and logs its variables and steps: see "Probes" in docs/watching.md. The judge puts
 * calls of the static methods into a copy of the solution.
 */
public final class Probe {
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_SITES = 4096;
    private static final int LAPS_BETWEEN_CLOCKS = 256;

    private static Probe current;
    private static Frame frame;

    private final int site;
    private final int lapsInATurn;
    private final int mostTurns;
    private final int width;
    private final long deadline;
    private final int firstTurn;
    private final int lastTurn;
    private final List<String> namesFollowed;
    private final OutputStream log;
    private final Map<String, Frame.Variable> statics = new LinkedHashMap<>();
    private final Map<String, Frame.Variable> followed = new LinkedHashMap<>();
    /** The text of each of those when it was last looked at. */
    private final Map<String, String> lastTexts = new HashMap<>();
    private final Site[] sites = new Site[MOST_SITES];
    private Frame frameOfTheTurns;
    private long laps;
    private long bytes;
    private int turns;
    private boolean isDone;
    private boolean hasEnded;

    private Probe(String[] order) throws IOException {
        site = Integer.parseInt(order[0]);
        lapsInATurn = Integer.parseInt(order[1]);
        mostTurns = Integer.parseInt(order[2]);
        width = Integer.parseInt(order[3]);
        deadline = System.nanoTime() + Long.parseLong(order[4]) * 1_000_000;
        firstTurn = Integer.parseInt(order[5]);
        lastTurn = Integer.parseInt(order[6]);
        namesFollowed = Arrays.asList(order).subList(7, order.length);
        log = new BufferedOutputStream(new FileOutputStream(new File(Host.FOLDER, "log")));
    }

    /** GRIDSIM_CLASSES names the solution's classes, the one with main first. */
    public static void main(String[] arguments) throws Exception {
        byte[] order = Files.readAllBytes(new File(Host.FOLDER, "order").toPath());
        if (current != null) {
            current.log.close();
        }
        current = new Probe(new String(order, StandardCharsets.UTF_8).trim().split(" "));
        frame = new Frame(null, 0);
        Steps.areLogged = current.firstTurn > 0;
        List<Class<?>> classes = new ArrayList<>();
        for (String name : System.getenv("GRIDSIM_CLASSES").split(",")) {
            Class<?> owner = Class.forName(name, false, Thread.currentThread().getContextClassLoader());
            Values.addStatics(owner, classes.isEmpty(), current.statics);
            classes.add(owner);
        }
        Host.callMain(classes.get(0));
    }

    /** Stands in for System.exit. */
    public static void exit(int code) {
        current.end();
        Host.exit(code);
    }

    public static boolean keep(String name, int from, int until, Object value) {
        frame.keep(name, from, until, value);
        return true;
    }

    /** Lets calls of keep follow a condition. */
    public static boolean first(boolean condition, boolean kept) {
        return condition;
    }

    public static boolean at(int statement) {
        frame.statement = statement;
        if (Steps.areLogged) {
            current.step("at " + statement);
        }
        return true;
    }

    public static void call(int statement, Object self) {
        frame = new Frame(frame, statement);
        if (Steps.areLogged) {
            current.step("call " + statement + " " + System.identityHashCode(self));
        }
    }

    public static void back() {
        if (Steps.areLogged) {
            current.step("back");
        }
        // Threads share the frames, so one may find none of its own.
        if (frame.caller != null) {
            frame = frame.caller;
        }
        if (frame.caller == null) {
            current.end();
        }
    }

    public static void enter(int site, int line, String function) {
        Site entered = current.site(site);
        entered.lapsNow = 0;
        entered.line = line;
        entered.function = function;
    }

    public static void lap(int site) {
        current.countLap(site);
    }

    public static void leave(int site, int statement) {
        current.site(site).line = 0;
        if (site == current.site) {
            frame.statement = statement;
            current.end();
        }
    }

    private Site site(int number) {
        if (sites[number % MOST_SITES] == null) {
            sites[number % MOST_SITES] = new Site();
        }
        return sites[number % MOST_SITES];
    }

    private void countLap(int number) {
        Site lapped = site(number);
        lapped.lapsNow++;
        if (number == site && lapped.laps++ % lapsInATurn == 0) {
            beginTurn();
        } else if (site == 0 && ++lapped.laps <= mostTurns) {
            write("lap " + number);
        }
        if (++laps % LAPS_BETWEEN_CLOCKS == 0 && System.nanoTime() - deadline > 0) {
            giveUp();
        }
    }

    private void beginTurn() {
        if (++turns > mostTurns) {
            stopLogging();
        }
        hasEnded = false;
        frameOfTheTurns = frame;
        snapshot("turn");
        Steps.areLogged = !isDone && firstTurn > 0 && firstTurn <= turns;
        if (turns == lastTurn) {
            followed.putAll(variables());
            followed.keySet().retainAll(namesFollowed);
        }
    }

    private void end() {
        if (turns > 0 && !hasEnded) {
            hasEnded = true;
            logChanges();
            snapshot("end");
        }
        try {
            log.flush();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void step(String line) {
        logChanges();
        write(line);
    }

    private void logChanges() {
        for (Map.Entry<String, Frame.Variable> variable : followed.entrySet()) {
            String text = Values.text(variable.getValue().value(), width);
            if (!text.equals(lastTexts.put(variable.getKey(), text))) {
                write("change " + variable.getKey() + text);
            }
        }
    }

    private void giveUp() {
        Site longest = new Site();
        for (Site open : sites) {
            if (open != null && open.line > 0 && open.lapsNow > longest.lapsNow) {
                longest = open;
            }
        }
        if (longest.line > 0) {
            isDone = false;
            bytes = 0;
            write("stuck " + longest.line + " " + longest.function);
        }
        hasEnded = true;
        exit(1);
    }

    /** A later name hides an earlier one. The callers' are out of the turn's sight. */
    private Map<String, Frame.Variable> variables() {
        Map<String, Frame.Variable> variables = new LinkedHashMap<>();
        for (Frame caller = frameOfTheTurns.caller; caller != null; caller = caller.caller) {
            Map<String, Frame.Variable> inner = variables;
            variables = new LinkedHashMap<>();
            caller.addLocals(variables);
            variables.putAll(inner);
        }
        variables.putAll(statics);
        frameOfTheTurns.addLocals(variables);
        return variables;
    }

    private void snapshot(String heading) {
        StringBuilder lines = new StringBuilder(heading);
        if (!isDone && firstTurn == 0) {
            for (Map.Entry<String, Frame.Variable> variable : variables().entrySet()) {
                lines.append("\nvar ").append(variable.getKey());
                lines.append(Values.text(variable.getValue().value(), width));
            }
        }
        write(lines.toString());
    }

    static void write(String lines) {
        if (current.isDone) {
            return;
        }
        try {
            current.log.write((lines + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        current.bytes += lines.length();
        if (current.bytes > MOST_BYTES) {
            current.stopLogging();
        }
    }

    private void stopLogging() {
        bytes = 0;
        write("more");
        isDone = true;
        Steps.areLogged = false;
    }

    private static final class Site {
        long laps;
        /** Since the loop was entered. */
        long lapsNow;
        /** Zero unless it is a loop that is running. */
        int line;
        String function;
    }
}
