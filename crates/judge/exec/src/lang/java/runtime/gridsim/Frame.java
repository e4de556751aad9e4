package gridsim;

import java.util.Map;

/** One call of a solution's method. Java has no reference to a local, so each is handed over when set. */
final class Frame {
    final Frame caller;
    /** The one that is running. Statements are numbered in the order of the source. */
    int statement;
    private Local last;

    Frame(Frame caller, int statement) {
        this.caller = caller;
        this.statement = statement;
    }

    /** The statements from one number until another can see it. */
    void keep(String name, int from, int until, Object value) {
        Local local = last;
        // The names are literals, so equal ones are the same.
        while (local != null && (local.from != from || local.name != name)) {
            local = local.earlier;
        }
        if (local == null) {
            local = last = new Local(name, from, until, last);
        }
        local.value = value;
    }

    /** Adds those that the running statement can see. */
    void addLocals(Map<String, Variable> variables) {
        for (Local local = last; local != null; local = local.earlier) {
            if (local.from <= statement && statement <= local.until) {
                variables.put(local.name, local);
            }
        }
    }

    /** A local or a static field. */
    interface Variable {
        Object value();
    }

    private static final class Local implements Variable {
        final String name;
        final int from;
        final int until;
        final Local earlier;
        Object value;

        Local(String name, int from, int until, Local earlier) {
            this.name = name;
            this.from = from;
            this.until = until;
            this.earlier = earlier;
        }

        @Override
        public Object value() {
            return value;
        }
    }
}
