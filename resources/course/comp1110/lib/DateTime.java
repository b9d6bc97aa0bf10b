package comp1110.lib;

import java.time.ZonedDateTime;

/** A moment in a time zone. */
public class DateTime extends Date {
    DateTime(ZonedDateTime time) {
        super(time);
    }

    @Override
    public String toString() {
        int milliseconds = Functions.GetMillisecond(this);
        return super.toString() + " " + time.getHour() + ":" + time.getMinute() + ":" + time.getSecond()
                + (milliseconds == 0 ? "" : ":" + milliseconds);
    }
}
