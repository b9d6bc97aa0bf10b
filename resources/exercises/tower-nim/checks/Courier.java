package playbench;

import java.io.IOException;

/**
 * Sends a player's answers in batches, since a write for each would cost more than the move. None
 * is held for longer than a moment, even if the next move never returns or calls System.exit.
 */
final class Courier extends Thread {
    private static final long LONGEST_HOLD_MS = 2;

    private final Streams streams;
    private final StringBuilder held = new StringBuilder();

    Courier(Streams streams) {
        this.streams = streams;
        setDaemon(true);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                deliver();
            }
        });
    }

    synchronized void hold(int take) {
        if (held.length() == 0) {
            notifyAll();
        }
        held.append(take).append('\n');
    }

    synchronized void deliver() {
        try {
            if (held.length() > 0) {
                streams.write(held.toString());
                held.setLength(0);
            }
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public void run() {
        while (true) {
            try {
                awaitAnswer();
                Thread.sleep(LONGEST_HOLD_MS);
                deliver();
            } catch (InterruptedException | OutOfMemoryError thePlayersDoing) {
                continue;
            }
        }
    }

    private synchronized void awaitAnswer() throws InterruptedException {
        while (held.length() == 0) {
            wait();
        }
    }
}
