import java.nio.file.*;
import java.util.concurrent.CountDownLatch;

public class Desk {
    public static void save(Path file) throws Exception {
        Files.write(file, "saved".getBytes());
    }

    public static int count(String name) throws Exception {
        return Files.readAllLines(Paths.get(name)).size();
    }

    /** All of the threads are alive at once. */
    public static void gather(int threads) throws Exception {
        CountDownLatch everyone = new CountDownLatch(threads);
        for (int i = 0; i < threads; i++) {
            new Thread(() -> {
                everyone.countDown();
                try { everyone.await(); } catch (InterruptedException stop) { }
            }).start();
        }
        everyone.await();
    }
}
