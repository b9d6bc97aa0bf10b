/** The tests use this, though they never write its name. */
public class Ticket {
    public final int seat;

    public Ticket(int seat) { this.seat = seat; }
}
