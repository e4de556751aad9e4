package gridsim;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The text of one value for the probe's log, cut to the width that was ordered. */
final class Values {
    private static final int MOST_DEPTH = 7;
    /** Enough for a game that holds actors that hold cells. Linked objects would go on for ever. */
    private static final int MOST_OBJECTS_DEEP = 3;
    private static final int LONGEST_WORD = 24;
    /** A value that a line reads is logged only if it fits in this. */
    private static final int BRIEF_WIDTH = 3;

    /** Of the library's classes only the public fields can be read, as of a Point. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<List<Field>>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                boolean isLibrary = owner.getName().startsWith("java.");
                for (Field field : owner.getDeclaredFields()) {
                    if (!field.isSynthetic() && canRead(field, isLibrary)) {
                        fields.add(field);
                    }
                }
            }
            return fields;
        }
    };

    private final StringBuilder text = new StringBuilder();
    private final int width;
    private int numbers;
    private int depth;
    private int objectsDeep;
    private int listsDeep;
    private boolean isCut;

    private Values(int width) {
        this.width = width;
    }

    /** It begins with a space. */
    static String text(Object value, int width) {
        Values values = new Values(width);
        values.write(value);
        return values.text.toString();
    }

    static String brief(Object value) {
        Values values = new Values(BRIEF_WIDTH);
        values.write(value);
        return values.isCut ? " \"..." : values.text.toString();
    }

    static void addStatics(Class<?> owner, boolean isMain, Map<String, Frame.Variable> variables) {
        for (Field field : FIELDS.get(owner)) {
            if (Modifier.isStatic(field.getModifiers()) && !owner.isEnum()) {
                String prefix = isMain ? "" : owner.getSimpleName() + ".";
                variables.put(prefix + field.getName(), new Frame.Variable() {
                    @Override
                    public Object value() {
                        return read(field, null);
                    }
                });
            }
        }
    }

    private static boolean canRead(Field field, boolean isLibrary) {
        if (isLibrary) {
            return Modifier.isPublic(field.getModifiers());
        }
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException closed) {
            return false;
        }
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    private void write(Object value) {
        depth++;
                if (value instanceof Double && (Double) value % 1 != 0) {
            word(value.toString());
        } else if (value instanceof Number) {
            text.append(' ').append(((Number) value).longValue());
            numbers++;
        } else if (value == null || value instanceof Boolean || value instanceof Enum) {
            word(value instanceof Enum ? ((Enum<?>) value).name() : String.valueOf(value));
        } else if (value instanceof Character || value instanceof CharSequence) {
            String whole = value.toString();
            String start = whole.substring(0, Math.min(whole.length(), LONGEST_WORD));
            isCut |= whole.length() > LONGEST_WORD;
            word("'" + start.replaceAll("[\\s\\p{Z}]", "\u001f") + "'");
        } else if (depth > MOST_DEPTH) {
            word("...");
        } else if (value.getClass().isArray()) {
            items(asList(value), "[#]");
        } else if (value instanceof Collection) {
            items((Collection<?>) value, value instanceof List ? ".get(#)" : "-");
        } else if (value instanceof Map) {
            entries((Map<?, ?>) value);
        } else {
            fields(value);
        }
        depth--;
    }

    private void word(String word) {
        text.append(" \"").append(word);
        numbers++;
    }

    private void items(Collection<?> items, String spelling) {
        int mostItems = listsDeep++ > 0 ? width : width * width;
        int mostNumbers = numbers + width * width;
        int place = 0;
        text.append(" ( ").append(spelling);
        for (Object item : items) {
            if (place >= mostItems || (place >= width && numbers >= mostNumbers)) {
                isCut = true;
                break;
            }
            write(item);
            place++;
        }
        text.append(" )");
        listsDeep--;
    }

    private void entries(Map<?, ?> map) {
        int left = width * width;
        listsDeep++;
        text.append(" { .get(#)");
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (left-- == 0) {
                isCut = true;
                break;
            }
            write(entry.getKey());
            write(entry.getValue());
        }
        text.append(" }");
        listsDeep--;
    }

    private void fields(Object owner) {
        text.append(" { .#");
        if (objectsDeep++ < MOST_OBJECTS_DEEP) {
            for (Field field : FIELDS.get(owner.getClass())) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    text.append(" \"").append(field.getName());
                    write(read(field, owner));
                }
            }
        }
        objectsDeep--;
        text.append(" }");
    }

    private static List<Object> asList(Object array) {
        return new AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return Array.get(array, index);
            }

            @Override
            public int size() {
                return Array.getLength(array);
            }
        };
    }
}
