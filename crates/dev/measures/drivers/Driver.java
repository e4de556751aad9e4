import java.io.ByteArrayInputStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/**
 * Plays Solution on many games. Each game and each output ends with ';'. Solution has lost the word
 * "static", so a new object is a fresh program.
 */
public class Driver {
    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> program = Class.forName("Solution");
        Method main = program.getMethod("main", String[].class);
        Scanner games = new Scanner(System.in).useDelimiter(";");
        while (games.hasNext()) {
            byte[] batchOfOne = ("1\n" + games.next()).getBytes(StandardCharsets.UTF_8);
            System.setIn(new ByteArrayInputStream(batchOfOne));
            main.invoke(program.getConstructor().newInstance(), (Object) args);
            System.out.print(';');
            System.out.flush();
        }
    }
}
