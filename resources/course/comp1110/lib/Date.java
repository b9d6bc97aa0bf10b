package comp1110.lib;

import java.time.ZonedDateTime;

/** A day in a time zone. */
public class Date implements Comparable<Date> {
    final ZonedDateTime time;

    Date(ZonedDateTime time) {
        this.time = time;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Date date && time.equals(date.time);
    }

    @Override
    public int hashCode() {
        return time.hashCode();
    }

    @Override
    public String toString() {
        return time.getYear() + "-" + time.getMonthValue() + "-" + time.getDayOfMonth();
    }

    @Override
    public int compareTo(Date other) {
        return time.compareTo(other.time);
    }
}
