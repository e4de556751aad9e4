package gridsim;

import java.io.File;
import java.nio.file.Path;

/**
 * Turns the files that a solution opens to the judge's folder: whatever is written lands in the
 * working folder, and whatever else is read is the game. What is no path passes through.
 */
public final class Inside {
    static final String FOLDER = System.getenv("GRIDSIM_FOLDER");

    private Inside() {}

    static File game() {
        return new File(FOLDER, "game");
    }

    public static String path(String path, String mode) {
        if (path.startsWith("/dev/") || path.equals("NUL") || path.equals("CON")) {
            return path;
        }
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        File own = new File(new File(FOLDER, "run"), name);
        return (mode.equals("r") && !own.isFile() ? game() : own).getPath();
    }

    public static File path(File path, String mode) {
        return new File(path(path.getPath(), mode));
    }

    public static Path path(Path path, String mode) {
        return path(path.toFile(), mode).toPath();
    }

    public static <T> T path(T stream, String mode) {
        return stream;
    }

    /** For a Scanner, which takes a string as the very text to read. */
    public static File source(File path, String mode) {
        return path(path, mode);
    }

    public static Path source(Path path, String mode) {
        return path(path, mode);
    }

    public static <T> T source(T text, String mode) {
        return text;
    }
}
