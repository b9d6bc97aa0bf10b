/** Too slow for every one of the tests. */
public class Kettle {
    public static void boil() throws InterruptedException {
        Thread.sleep(400);
    }
}
