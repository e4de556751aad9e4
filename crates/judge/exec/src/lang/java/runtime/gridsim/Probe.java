package gridsim;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a solution, and logs snapshots of its variables: see "Probes" in docs/watching.md. The judge
 * puts calls of the static methods into a copy of the solution.
 */
public final class Probe {
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_NUMBERED = 4096;
    private static final int LAPS_BETWEEN_CLOCKS = 256;

    private static Probe current;

    private final int site;
    private final int mostTurns;
    private final int width;
    private final long deadline;
    private final int turnFollowed;
    private final String variableFollowed;
    private final OutputStream log;
    private final List<Class<?>> classes = new ArrayList<>();
    private final Site[] sites = new Site[MOST_NUMBERED];
    private final Local[] locals = new Local[MOST_NUMBERED];
    private String turnFunction = "";
    private String lastStep = "";
    private long laps;
    private long bytes;
    private int turns;
    private boolean isDone;
    private boolean hasEnded;

    private Probe(String[] order) throws IOException {
        site = Integer.parseInt(order[0]);
        mostTurns = Integer.parseInt(order[1]);
        width = Integer.parseInt(order[2]);
        deadline = System.nanoTime() + Long.parseLong(order[3]) * 1_000_000;
        turnFollowed = Integer.parseInt(order[4]);
        variableFollowed = order[5];
        log = new FileOutputStream(new File(Host.FOLDER, "log"));
    }

    /** GRIDSIM_CLASSES names the solution's classes, the one with main first. */
    public static void main(String[] arguments) throws Exception {
        byte[] order = Files.readAllBytes(new File(Host.FOLDER, "order").toPath());
        if (current != null) {
            current.log.close();
        }
        current = new Probe(new String(order, StandardCharsets.UTF_8).trim().split(" "));
        for (String name : System.getenv("GRIDSIM_CLASSES").split(",")) {
            current.classes.add(
                    Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
        }
        Host.callMain(current.classes.get(0));
        if (Thread.activeCount() == 1) {
            current.end();
        }
    }

    /** Stands in for System.exit. */
    public static void exit(int code) {
        current.end();
        Host.exit(code);
    }

    /** Java has no reference to a local variable, so it is handed over whenever it is set. */
    public static void keep(int number, String function, String name, Object value) {
        Local[] locals = current.locals;
        if (locals[number % MOST_NUMBERED] == null) {
            locals[number % MOST_NUMBERED] = new Local(function, name);
        }
        locals[number % MOST_NUMBERED].value = value;
    }

    public static void enter(int site, int line) {
        Site entered = current.site(site);
        entered.lapsNow = 0;
        entered.line = line;
    }

    public static void lap(int site, String function) {
        current.countLap(site, function);
    }

    public static void leave(int site) {
        current.site(site).line = 0;
        if (site == current.site) {
            current.end();
        }
    }

    public static void step(int line, String function) {
        if (current.turnFollowed > 0 && current.turns == current.turnFollowed) {
            current.logStep(line, function);
        }
    }

    private Site site(int number) {
        if (sites[number % MOST_NUMBERED] == null) {
            sites[number % MOST_NUMBERED] = new Site();
        }
        return sites[number % MOST_NUMBERED];
    }

    private void countLap(int number, String function) {
        Site lapped = site(number);
        lapped.function = function;
        lapped.lapsNow++;
        if (number == site) {
            turnFunction = function;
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
        snapshot("turn");
    }

    private void end() {
        if (turns > 0 && !hasEnded) {
            hasEnded = true;
            snapshot("end");
        }
    }

    private void logStep(int line, String function) {
        String text = Values.text(variables().get(variableFollowed), width);
        if (!text.equals(lastStep)) {
            lastStep = text;
            write("step " + line + " " + function + text);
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
        Host.exit(1);
    }

    /** The static fields, and the locals of main and of the function that plays the turns. */
    private Map<String, Object> variables() {
        Map<String, Object> variables = new LinkedHashMap<>();
        for (Class<?> owner : classes) {
            Values.addStatics(owner, owner == classes.get(0), variables);
        }
        for (String function : new String[] {"main", turnFunction}) {
            for (Local local : locals) {
                if (local != null && local.function.equals(function)) {
                    variables.put(local.name, local.value);
                }
            }
        }
        return variables;
    }

    private void snapshot(String heading) {
        if (isDone) {
            return;
        }
        StringBuilder lines = new StringBuilder(heading);
        for (Map.Entry<String, Object> variable : variables().entrySet()) {
            lines.append("\nvar ").append(variable.getKey());
            lines.append(Values.text(variable.getValue(), width));
        }
        write(lines.toString());
    }

    private void write(String lines) {
        if (isDone) {
            return;
        }
        try {
            log.write((lines + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        bytes += lines.length();
        if (bytes > MOST_BYTES) {
            stopLogging();
        }
    }

    private void stopLogging() {
        bytes = 0;
        write("more");
        isDone = true;
    }

    private static final class Site {
        long laps;
        /** Since the loop was entered. */
        long lapsNow;
        /** Zero unless it is a loop that is running. */
        int line;
        String function;
    }

    private static final class Local {
        final String function;
        final String name;
        Object value;

        Local(String function, String name) {
            this.function = function;
            this.name = name;
        }
    }
}
