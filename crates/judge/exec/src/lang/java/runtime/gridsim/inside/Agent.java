package gridsim.inside;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;

/**
 * Every way to a file ends in one of a few of Java's own classes. In those, this changes the calls
 * that reach the disk to calls of {@link Inside}, with the receiver as the first argument.
 */
public final class Agent implements ClassFileTransformer {
    private static final byte INVOKE_VIRTUAL = (byte) 0xB6;
    private static final byte INVOKE_STATIC = (byte) 0xB8;
    /** The bytes that follow each tag of the constant pool, but for a text. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private Agent() {}

    public static void premain(String none, Instrumentation classes) throws UnmodifiableClassException {
        Agent agent = new Agent();
        classes.addTransformer(agent, true);
        classes.retransformClasses(java.io.File.class, java.io.FileInputStream.class,
                java.io.FileOutputStream.class, java.io.RandomAccessFile.class,
                java.nio.file.Files.class, java.nio.channels.FileChannel.class,
                java.nio.channels.AsynchronousFileChannel.class);
        classes.removeTransformer(agent);
    }

    /** The method of Inside that stands in, where the class `caller` calls this one. */
    private static String standIn(String caller, String owner, String method) {
        if (owner.equals("java/io/File") && method.equals("getPath") && !caller.equals(owner)) {
            return "pathFor" + caller.substring("java/io/".length());
        }
        boolean isOfTheDisk = owner.endsWith("/FileSystem") || owner.endsWith("/FileSystemProvider");
        return isOfTheDisk && Inside.METHODS.contains(" " + method + " ") ? method : null;
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        try {
            return old == null ? null : changed(name, ByteBuffer.wrap(bytes.clone()));
        } catch (IOException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static byte[] changed(String name, ByteBuffer file) throws IOException {
        int[] places = new int[file.getChar(8)];
        int end = 10;
        for (int entry = 1; entry < places.length; entry++) {
            places[entry] = end;
            int tag = file.get(end);
            end += 1 + SIZES[tag] + (tag == 1 ? file.getChar(end + 1) : 0);
            entry += SIZES[tag] / 8;
        }

        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream pool = new DataOutputStream(result);
        pool.write(file.array(), 0, end);
        int next = places.length;
        for (int entry = 1; entry < places.length; entry++) {
            if (places[entry] == 0 || file.get(places[entry]) != 10) {
                continue;
            }
            String owner = text(file, places, places[file.getChar(places[entry] + 1)] + 1);
            int nameAndType = places[file.getChar(places[entry] + 3)];
            String method = standIn(name, owner, text(file, places, nameAndType + 1));
            if (method == null) {
                continue;
            }
            String type = "(Ljava/lang/Object;" + text(file, places, nameAndType + 3).substring(1);
            for (String text : new String[] {"gridsim/inside/Inside", method, type}) {
                pool.write(1);
                pool.writeUTF(text);
            }
            // Its class, its name and type, and the method itself.
            pool.write(ByteBuffer.allocate(13).put((byte) 7).putChar((char) next)
                    .put((byte) 12).putChar((char) (next + 1)).putChar((char) (next + 2))
                    .put((byte) 10).putChar((char) (next + 3)).putChar((char) (next + 4)).array());
            byte[] bytes = file.array();
            for (int at = end; at + 2 < bytes.length; at++) {
                if (bytes[at] == INVOKE_VIRTUAL && file.getChar(at + 1) == entry) {
                    file.put(at, INVOKE_STATIC).putChar(at + 1, (char) (next + 5));
                }
            }
            next += 6;
        }
        pool.write(file.array(), end, file.capacity() - end);
        return ByteBuffer.wrap(result.toByteArray()).putChar(8, (char) next).array();
    }

    /** The text whose number stands at this place. */
    private static String text(ByteBuffer file, int[] places, int at) {
        int start = places[file.getChar(at)];
        return new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8);
    }
}
