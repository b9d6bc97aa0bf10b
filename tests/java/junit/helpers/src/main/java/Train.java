public class Train implements Vehicle {
    private Wagon last;

    public void add(int seats) { last = new Wagon(seats); }
    public Ticket book() { return new Ticket(last.seats); }
}
