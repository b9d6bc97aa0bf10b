public interface Vehicle { void add(int seats); Ticket book(); }
