import org.junit.*;

public class TrainTest {
    @Test public void canBeMade() throws Exception { proxy.Train.make(); }

    @Test public void books() {
        Train train = new Train();
        train.add(9);
        Assert.assertEquals(9, train.book().seat);
    }
}
