package gridsim.inside;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.CopyOption;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.spi.FileSystemProvider;
import java.util.Set;
import java.util.concurrent.ExecutorService;

/**
 * Whatever a solution writes, renames or deletes is in the working folder, and whatever else it
 * reads is the game. {@link Agent} has Java's own classes call these methods.
 */
public final class Inside {
    static final String METHODS = " delete deleteIfExists rename createDirectory createFileExclusively"
            + " setReadOnly newInputStream newOutputStream newByteChannel newFileChannel copy move"
            + " newAsynchronousFileChannel createLink createSymbolicLink ";
    private static final File FOLDER = new File(System.getenv("GRIDSIM_FOLDER"));
    private static final File GAME = new File(FOLDER, "game");
    private static final String JAVA = System.getProperty("java.home");
    private static final String[] DEVICES = {"/dev/null", "/dev/std", "/dev/fd/", "/dev/tty"};
    private static final String[] SYSTEM = {"/dev/", "/proc/", "/sys/", "/usr/", "/etc/", JAVA};

    /** What a call needs at its path. One that changes something old gets a stand-in for it. */
    private enum Use { READ, NEW, OLD }

    private Inside() {}

    private static File inside(File file, Use use) throws IOException {
        String path = file.getPath();
        boolean isDevice = startsWithAny(path, DEVICES) || path.equalsIgnoreCase("NUL") || path.equals("CON");
        boolean isSystems = startsWithAny(path, SYSTEM) || path.endsWith(".class");
        if (isDevice || (isSystems && use == Use.READ) || FOLDER.equals(file.getParentFile())) {
            return file;
        }
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        File own = new File(new File(FOLDER, "run"), name);
        if (use == Use.OLD && !own.exists() && GAME.exists()) {
            Files.copy(GAME.toPath(), own.toPath());
        }
        return use == Use.READ && !own.exists() ? GAME : own;
    }

    private static Path inside(Path path, Use use) throws IOException {
        return path.getFileSystem() == FileSystems.getDefault() ? inside(path.toFile(), use).toPath() : path;
    }

    private static Path inside(Path path, Set<? extends OpenOption> how) throws IOException {
        boolean creates = how.contains(StandardOpenOption.CREATE) || how.contains(StandardOpenOption.CREATE_NEW);
        boolean onlyReads = how.size() == (how.contains(StandardOpenOption.READ) ? 1 : 0);
        return inside(path, creates ? Use.NEW : onlyReads ? Use.READ : Use.OLD);
    }

    private static boolean startsWithAny(String path, String[] starts) {
        for (String start : starts) {
            if (path.startsWith(start)) {
                return true;
            }
        }
        return false;
    }

    public static String pathForFileInputStream(Object file) throws IOException {
        return inside((File) file, Use.READ).getPath();
    }

    public static String pathForFileOutputStream(Object file) throws IOException {
        return inside((File) file, Use.NEW).getPath();
    }

    public static String pathForRandomAccessFile(Object file) throws IOException {
        String path = ((File) file).getPath();
        boolean isLibrary = path.endsWith("inside.jar") || path.startsWith(JAVA);
        return isLibrary ? path : inside((File) file, Use.OLD).getPath();
    }

    // What java.io.File asks of a disk that is closed to us, done by way of the methods further down.

    public static boolean delete(Object disk, File file) throws IOException {
        return Files.deleteIfExists(file.toPath());
    }

    public static boolean rename(Object disk, File from, File to) throws IOException {
        return Files.move(from.toPath(), to.toPath(), java.nio.file.StandardCopyOption.REPLACE_EXISTING) != null;
    }

    public static boolean createDirectory(Object disk, File file) throws IOException {
        return !inside(file, Use.NEW).exists() && Files.createDirectory(file.toPath()) != null;
    }

    public static boolean createFileExclusively(Object disk, String path) throws IOException {
        return !inside(new File(path), Use.NEW).exists() && Files.createFile(new File(path).toPath()) != null;
    }

    public static boolean setReadOnly(Object disk, File file) {
        return true;
    }

    // What java.nio asks of its disk.

    public static InputStream newInputStream(Object disk, Path path, OpenOption... how) throws IOException {
        return ((FileSystemProvider) disk).newInputStream(inside(path, Use.READ), how);
    }

    public static OutputStream newOutputStream(Object disk, Path path, OpenOption... how) throws IOException {
        Use use = how.length == 0 || java.util.Arrays.toString(how).contains("CREATE") ? Use.NEW : Use.OLD;
        return ((FileSystemProvider) disk).newOutputStream(inside(path, use), how);
    }

    public static SeekableByteChannel newByteChannel(
            Object disk, Path path, Set<? extends OpenOption> how, FileAttribute<?>... with) throws IOException {
        return ((FileSystemProvider) disk).newByteChannel(inside(path, how), how, with);
    }

    public static FileChannel newFileChannel(
            Object disk, Path path, Set<? extends OpenOption> how, FileAttribute<?>... with) throws IOException {
        return ((FileSystemProvider) disk).newFileChannel(inside(path, how), how, with);
    }

    public static AsynchronousFileChannel newAsynchronousFileChannel(Object disk, Path path,
            Set<? extends OpenOption> how, ExecutorService pool, FileAttribute<?>... with) throws IOException {
        return ((FileSystemProvider) disk).newAsynchronousFileChannel(inside(path, how), how, pool, with);
    }

    public static void delete(Object disk, Path path) throws IOException {
        ((FileSystemProvider) disk).delete(inside(path, Use.OLD));
    }

    public static boolean deleteIfExists(Object disk, Path path) throws IOException {
        return ((FileSystemProvider) disk).deleteIfExists(inside(path, Use.OLD));
    }

    public static void createDirectory(Object disk, Path path, FileAttribute<?>... with) throws IOException {
        // createDirectories cannot see a folder's stand-in, and may make it again.
        if (Files.exists(path) || !Files.isDirectory(inside(path, Use.NEW))) {
            ((FileSystemProvider) disk).createDirectory(inside(path, Use.NEW), with);
        }
    }

    public static void copy(Object disk, Path from, Path to, CopyOption... how) throws IOException {
        ((FileSystemProvider) disk).copy(inside(from, Use.READ), inside(to, Use.NEW), how);
    }

    public static void move(Object disk, Path from, Path to, CopyOption... how) throws IOException {
        ((FileSystemProvider) disk).move(inside(from, Use.OLD), inside(to, Use.NEW), how);
    }

    public static void createLink(Object disk, Path link, Path to) throws IOException {
        copy(disk, to, link);
    }

    public static void createSymbolicLink(Object disk, Path link, Path to, FileAttribute<?>... with)
            throws IOException {
        copy(disk, to, link);
    }
}
