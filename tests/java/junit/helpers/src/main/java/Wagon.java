/** Only the solution uses this. */
class Wagon {
    final int seats;

    Wagon(int seats) { this.seats = seats; }
}
