package comp1110.lib;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.WeekFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import playbench.course.Chance;

/** The functions of Functional Java. Their names and signatures are the course's. */
public class Functions {
    public static final double PI = Math.PI;
    public static final double E = Math.E;

    private static final String TERM = "2025S1-";
    private static final int OLDEST_RELEASE = 3;
    private static final int RELEASE = 7;

    private Functions() {}

    // Errors. Playbench explains an exception itself, so there is no handler to set.

    public static void SetStandardErrorHandler() {}
    public static void SetComp1110ErrorHandler() {}
    public static void ExplainException(Throwable thrown) { System.err.println(thrown); }
    public static <T> T Error() { throw new Comp1110Exception(); }
    public static <T> T Error(String message) { throw new Comp1110Exception(message); }
    public static <T> T DefaultCaseError() { throw new Comp1110DefaultCaseException(); }
    public static <T> T DefaultCaseError(String message) { throw new Comp1110DefaultCaseException(message); }
    public static String GetVersion() { return TERM + RELEASE; }

    public static void CheckVersion(String version) {
        if (IntStream.rangeClosed(OLDEST_RELEASE, RELEASE).noneMatch(release -> version.equals(TERM + release))) {
            Error("This library is version " + GetVersion() + ", and cannot stand in for " + version + ".");
        }
    }

    // Comparing

    public static boolean Equals(Object one, Object other) { return Objects.equals(one, other); }
    public static <T extends Comparable<T>> int Compare(T one, T other) { return one.compareTo(other); }
    public static <T extends Comparable<T>> T Min(T one, T other) { return GreaterThan(one, other) ? other : one; }
    public static <T extends Comparable<T>> T Max(T one, T other) { return LessThan(one, other) ? other : one; }
    public static <T extends Comparable<T>> boolean GreaterThan(T one, T other) { return Compare(one, other) > 0; }
    public static <T extends Comparable<T>> boolean LessThan(T one, T other) { return Compare(one, other) < 0; }

    // Numbers

    public static int RandomNumber(int least, int bound) { return Chance.between(least, bound); }
    public static int RandomNumber(int bound) { return Chance.between(0, bound); }
    public static int RandomNumber() { return Chance.between(Integer.MIN_VALUE, Integer.MAX_VALUE); }
    public static int Abs(int number) { return Math.abs(number); }
    public static long Abs(long number) { return Math.abs(number); }
    public static double Abs(double number) { return Math.abs(number); }
    public static float Abs(float number) { return Math.abs(number); }
    public static double Exp(double number) { return Math.exp(number); }
    public static double Pow(double base, double exponent) { return Math.pow(base, exponent); }
    public static double Sqrt(double number) { return Math.sqrt(number); }
    public static long Round(double number) { return Math.round(number); }
    public static long Ceil(double number) { return (long) Math.ceil(number); }
    public static double Floor(double number) { return (long) Math.floor(number); }
    public static int RoundInt(double number) { return Math.toIntExact(Round(number)); }
    public static int CeilInt(double number) { return Math.toIntExact(Ceil(number)); }
    public static int FloorInt(double number) { return Math.toIntExact((long) Floor(number)); }
    public static double Log(double number) { return Math.log(number); }
    public static double Log10(double number) { return Math.log10(number); }
    public static double Sin(double radians) { return Math.sin(radians); }
    public static double Cos(double radians) { return Math.cos(radians); }
    public static double Tan(double radians) { return Math.tan(radians); }
    public static double ASin(double number) { return Math.asin(number); }
    public static double ACos(double number) { return Math.acos(number); }
    public static double ATan(double number) { return Math.atan(number); }

    // Strings

    public static String ToString(Object value) { return value.toString(); }
    public static boolean IsIntString(String text) { return works(() -> StringToInt(text)); }
    public static boolean IsLongString(String text) { return works(() -> StringToLong(text)); }
    public static boolean IsFloatString(String text) { return works(() -> StringToFloat(text)); }
    public static boolean IsDoubleString(String text) { return works(() -> StringToDouble(text)); }
    public static int StringToInt(String text) { return Integer.parseInt(text); }
    public static double StringToLong(String text) { return Long.parseLong(text); }
    public static float StringToFloat(String text) { return Float.parseFloat(text); }
    public static double StringToDouble(String text) { return Double.parseDouble(text); }
    public static boolean StringToBoolean(String text) { return Boolean.parseBoolean(text); }
    public static String Format(String form, Object... values) { return String.format(form, values); }
    public static String Concatenate(String... texts) { return String.join("", texts); }
    public static String SubString(String text, int start) { return text.substring(start); }
    public static String SubString(String text, int start, int end) { return text.substring(start, end); }
    public static Boolean Contains(String text, String part) { return text.contains(part); }
    public static Boolean StartsWith(String text, String part) { return text.startsWith(part); }
    public static Boolean EndsWith(String text, String part) { return text.endsWith(part); }
    public static String Replace(String old, String replacement, String text) { return text.replace(old, replacement); }
    public static int Length(CharSequence text) { return text.length(); }
    public static int IndexOf(String needle, String text) { return text.indexOf(needle); }
    public static int IndexOf(String needle, String text, int start) { return text.indexOf(needle, start); }
    public static int LastIndexOf(String needle, String text) { return text.lastIndexOf(needle); }
    public static int LastIndexOf(String needle, String text, int start) { return text.lastIndexOf(needle, start); }
    public static String Trim(String text) { return text.trim(); }
    public static String UpperCase(String text) { return text.toUpperCase(); }
    public static String LowerCase(String text) { return text.toLowerCase(); }
    public static char GetCharAt(String text, int index) { return text.charAt(index); }

    private static boolean works(Runnable attempt) {
        try {
            attempt.run();
            return true;
        } catch (RuntimeException refused) {
            return false;
        }
    }

    // Lists

    @SafeVarargs
    public static <T> ConsList<T> MakeList(T... elements) {
        ConsList<T> list = new Nil<>();
        for (int index = elements.length - 1; index >= 0; index--) {
            list = new Cons<>(elements[index], list);
        }
        return list;
    }

    public static <T> int Length(T[] array) { return array.length; }
    public static int Length(ConsList<?> list) { return copyOf(list).size(); }
    public static <T> boolean IsEmpty(ConsList<? extends T> list) { return list instanceof Nil; }
    public static <T> T First(ConsList<? extends T> list) { return nonEmpty(list, "First").element(); }

    @SuppressWarnings("unchecked") // a list never changes, so it is also a list of a wider type
    public static <T> ConsList<T> Rest(ConsList<? extends T> list) { return (ConsList<T>) nonEmpty(list, "Rest").rest(); }

    public static <T> T Nth(ConsList<? extends T> list, int index) {
        List<T> elements = copyOf(list);
        if (index < 0 || index >= elements.size()) {
            throw new IndexOutOfBoundsException("Nth was asked for index " + index + " of a list of length " + elements.size() + ".");
        }
        return elements.get(index);
    }

    public static <T> ConsList<T> Append(ConsList<? extends T> front, ConsList<? extends T> back) {
        List<T> elements = copyOf(front);
        back.forEach(elements::add);
        return listOf(elements);
    }

    public static <T> ConsList<T> Sort(ConsList<? extends T> list, BiFunction<? super T, ? super T, Integer> order) {
        List<T> elements = copyOf(list);
        elements.sort(order::apply);
        return listOf(elements);
    }

    public static <T extends Comparable<T>> ConsList<T> Sort(ConsList<? extends T> list) {
        return Functions.<T>Sort(list, Comparable::compareTo);
    }

    public static <S, T> ConsList<T> Map(Function<S, T> function, ConsList<? extends S> list) {
        List<T> results = new ArrayList<>();
        list.forEach(element -> results.add(function.apply(element)));
        return listOf(results);
    }

    public static <S, T, U> ConsList<U> Map(BiFunction<S, T, U> function, ConsList<? extends S> firsts, ConsList<? extends T> seconds) {
        return Map(function, Functions.<S, T>Zip(firsts, seconds));
    }

    public static <S, T, U> ConsList<U> Map(BiFunction<S, T, U> function, ConsList<? extends Pair<? extends S, ? extends T>> pairs) {
        return Map((Pair<? extends S, ? extends T> pair) -> function.apply(pair.first(), pair.second()), pairs);
    }

    public static <S, T> ConsList<Pair<S, T>> Zip(ConsList<? extends S> firsts, ConsList<? extends T> seconds) {
        List<S> left = copyOf(firsts);
        List<T> right = copyOf(seconds);
        return left.size() != right.size() ? Error("The two lists must have the same length.")
                : BuildList(left.size(), (Integer index) -> new Pair<>(left.get(index), right.get(index)));
    }

    public static <S, T> Pair<ConsList<S>, ConsList<T>> Unzip(ConsList<? extends Pair<? extends S, ? extends T>> pairs) {
        return new Pair<>(Map((S first, T second) -> first, pairs), Map((S first, T second) -> second, pairs));
    }

    public static ConsList<Integer> BuildList(int length) { return BuildList(length, (Integer index) -> index); }
    public static <T> ConsList<T> BuildList(int length, T element) { return BuildList(length, (Integer index) -> element); }

    public static <T> ConsList<T> BuildList(int length, Function<Integer, T> elementAt) {
        return listOf(IntStream.range(0, length).boxed().map(elementAt).toList());
    }

    /** From the last element to the first. */
    public static <S, T> T Fold(BiFunction<S, T, T> combine, T start, ConsList<? extends S> list) {
        List<S> elements = copyOf(list);
        Collections.reverse(elements);
        return FoldLeft(combine, start, listOf(elements));
    }

    public static <S, T> T FoldLeft(BiFunction<S, T, T> combine, T start, ConsList<? extends S> list) {
        T result = start;
        for (S element : list) {
            result = combine.apply(element, result);
        }
        return result;
    }

    public static <T> ConsList<T> Filter(Predicate<T> isKept, ConsList<? extends T> list) {
        return listOf(Functions.<T>copyOf(list).stream().filter(isKept).toList());
    }

    private static <T> List<T> copyOf(Iterable<? extends T> list) {
        List<T> elements = new ArrayList<>();
        list.forEach(elements::add);
        return elements;
    }

    @SuppressWarnings("unchecked") // the array is only read
    private static <T> ConsList<T> listOf(Collection<T> elements) { return MakeList((T[]) elements.toArray()); }

    private static <T> Cons<T> nonEmpty(ConsList<T> list, String function) {
        if (list instanceof Cons<T> cons) {
            return cons;
        }
        throw new NoSuchElementException(function + " was given an empty list.");
    }

    // Maybe

    public static <T> Maybe<T> Join(Maybe<Maybe<T>> nested) { return Default(nested, new Nothing<>()); }
    public static <S, T> Maybe<T> Bind(Maybe<S> maybe, Function<S, Maybe<T>> function) { return Join(Map(maybe, function)); }
    public static <T> T Default(Maybe<T> maybe, T otherwise) { return maybe instanceof Something<T> some ? some.element() : otherwise; }

    public static <S, T> Maybe<T> Map(Maybe<S> maybe, Function<S, T> function) {
        return maybe instanceof Something<S> some ? new Something<>(function.apply(some.element())) : new Nothing<>();
    }

    // Maps, as lists of pairs and as Java's own

    /** Of two entries with one key, the first counts. */
    @SafeVarargs
    public static <K, V> ConsList<Pair<K, V>> MakeConsMap(Pair<K, V>... entries) {
        ConsList<Pair<K, V>> map = new Nil<>();
        for (int index = entries.length - 1; index >= 0; index--) {
            map = Put(map, entries[index].first(), entries[index].second());
        }
        return map;
    }

    public static <K, V> ConsList<Pair<K, V>> Put(ConsList<Pair<K, V>> map, K key, V value) {
        return new Cons<>(new Pair<>(key, value), Remove(map, key));
    }

    public static <K, V> ConsList<Pair<K, V>> Remove(ConsList<Pair<K, V>> map, K key) {
        return Filter(entry -> !Equals(entry.first(), key), map);
    }

    public static <K, V> Maybe<V> Get(ConsList<Pair<K, V>> map, K key) {
        int index = copyOf(GetKeys(map)).indexOf(key);
        return index < 0 ? new Nothing<>() : new Something<>(Nth(map, index).second());
    }

    public static <K, V> boolean ContainsKey(ConsList<Pair<K, V>> map, K key) { return Get(map, key) instanceof Something; }
    public static <K, V> ConsList<K> GetKeys(ConsList<Pair<K, V>> map) { return Map((Pair<K, V> entry) -> entry.first(), map); }

    @SafeVarargs
    public static <K, V> Map<K, V> MakeHashMap(Pair<K, V>... entries) {
        Map<K, V> map = new HashMap<>(entries.length);
        for (int index = entries.length - 1; index >= 0; index--) {
            map.put(entries[index].first(), entries[index].second());
        }
        return map;
    }

    public static <K, V> void Put(Map<K, V> map, K key, V value) { map.put(key, value); }
    public static <K, V> void Remove(Map<K, V> map, K key) { map.remove(key); }
    public static <K, V> Maybe<V> Get(Map<K, V> map, K key) { return map.containsKey(key) ? new Something<>(map.get(key)) : new Nothing<>(); }
    public static <K, V> boolean ContainsKey(Map<K, V> map, K key) { return map.containsKey(key); }
    public static <K, V> ConsList<K> GetKeys(Map<K, V> map) { return listOf(map.keySet()); }

    // Functions of functions

    public static <T, U, R> Function<T, Function<U, R>> Curry(BiFunction<T, U, R> function) { return t -> u -> function.apply(t, u); }
    public static <T, U> Function<T, Predicate<U>> CurryPredicate(BiPredicate<T, U> test) { return t -> u -> test.test(t, u); }
    public static <T, U, R> BiFunction<T, U, R> UnCurryFunction(Function<T, Function<U, R>> function) { return (t, u) -> function.apply(t).apply(u); }
    public static <T, U> BiPredicate<T, U> UnCurryPredicate(Function<T, Predicate<U>> test) { return (t, u) -> test.apply(t).test(u); }
    public static <T, U, R> Function<Pair<T, U>, R> PairFunction(BiFunction<T, U, R> function) { return pair -> function.apply(pair.first(), pair.second()); }
    public static <T, U, R> BiFunction<T, U, R> UnpairFunction(Function<Pair<T, U>, R> function) { return (t, u) -> function.apply(new Pair<>(t, u)); }
    public static <T, U, R> Function<T, R> Compose(Function<T, U> first, Function<U, R> second) { return first.andThen(second); }
    public static <T> Predicate<T> ComposeAnd(Predicate<T> one, Predicate<T> other) { return one.and(other); }
    public static <T> Predicate<T> ComposeOr(Predicate<T> one, Predicate<T> other) { return one.or(other); }
    public static <T, U> BiPredicate<T, U> BiComposeAnd(Predicate<T> one, Predicate<U> other) { return (t, u) -> one.test(t) && other.test(u); }
    public static <T, U> BiPredicate<T, U> BiComposeOr(Predicate<T> one, Predicate<U> other) { return (t, u) -> one.test(t) || other.test(u); }
    public static <T> IntFunction<T> PrimitiveIntFunction(Function<Integer, T> function) { return function::apply; }
    public static <T> LongFunction<T> PrimitiveLongFunction(Function<Long, T> function) { return function::apply; }
    public static <T> DoubleFunction<T> PrimitiveDoubleFunction(Function<Double, T> function) { return function::apply; }
    public static <T> Predicate<T> PrimitivePredicate(Function<T, Boolean> test) { return test::apply; }

    // Dates

    public static Date CurrentDate() { return ToDate(CurrentTime()); }
    public static Date CurrentDate(String zone) { return ToDate(CurrentTime(zone)); }
    public static DateTime CurrentTime() { return CurrentTime(ownZone()); }
    public static DateTime CurrentTime(String zone) { return new DateTime(ZonedDateTime.now(ZoneId.of(zone))); }
    public static Date GetDate(int year, int month, int day) { return GetDate(year, month, day, ownZone()); }
    public static Date GetDate(int year, int month, int day, String zone) { return ToDate(GetDateTime(year, month, day, 0, 0, 0, zone)); }
    public static boolean IsDateValid(int year, int month, int day) { return works(() -> GetDate(year, month, day)); }
    public static boolean IsDateValid(int year, int month, int day, String zone) { return works(() -> GetDate(year, month, day, zone)); }

    public static DateTime GetDateTime(int year, int month, int day, int hour, int minute, int second) {
        return GetDateTime(year, month, day, hour, minute, second, 0);
    }

    public static DateTime GetDateTime(int year, int month, int day, int hour, int minute, int second, String zone) {
        return GetDateTime(year, month, day, hour, minute, second, 0, zone);
    }

    public static DateTime GetDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond) {
        return GetDateTime(year, month, day, hour, minute, second, millisecond, ownZone());
    }

    public static DateTime GetDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, String zone) {
        return new DateTime(ZonedDateTime.of(year, month, day, hour, minute, second, 1_000_000 * millisecond, ZoneId.of(zone)));
    }

    public static int GetYear(Date date) { return date.time.getYear(); }
    public static int GetMonth(Date date) { return date.time.getMonthValue(); }
    public static int GetDay(Date date) { return date.time.getDayOfMonth(); }
    public static int GetDayOfWeek(Date date) { return date.time.getDayOfWeek().getValue(); }
    public static int GetDayOfYear(Date date) { return date.time.getDayOfYear(); }
    public static int GetWeekOfYear(Date date) { return date.time.get(WeekFields.ISO.weekOfYear()); }
    public static int GetHour(DateTime moment) { return moment.time.getHour(); }
    public static int GetMinute(DateTime moment) { return moment.time.getMinute(); }
    public static int GetSecond(DateTime moment) { return moment.time.getSecond(); }
    public static int GetMillisecond(DateTime moment) { return moment.time.get(ChronoField.MILLI_OF_SECOND); }
    public static String GetTimeZone(Date date) { return date.time.getZone().getId(); }
    public static Date AddDays(Date date, long days) { return new Date(date.time.plusDays(days)); }
    public static Date AddMonths(Date date, long months) { return new Date(date.time.plusMonths(months)); }
    public static Date AddYears(Date date, long years) { return new Date(date.time.plusYears(years)); }
    public static DateTime AddDays(DateTime moment, long days) { return new DateTime(moment.time.plusDays(days)); }
    public static DateTime AddMonths(DateTime moment, long months) { return new DateTime(moment.time.plusMonths(months)); }
    public static DateTime AddHours(DateTime moment, long hours) { return new DateTime(moment.time.plusHours(hours)); }
    public static DateTime AddMinutes(DateTime moment, long minutes) { return new DateTime(moment.time.plusMinutes(minutes)); }
    public static DateTime AddSeconds(DateTime moment, long seconds) { return new DateTime(moment.time.plusSeconds(seconds)); }
    public static DateTime AddMilliseconds(DateTime moment, long count) { return new DateTime(moment.time.plus(count, ChronoUnit.MILLIS)); }
    public static Date WithTimeZone(Date date, String zone) { return new Date(date.time.withZoneSameLocal(ZoneId.of(zone))); }
    public static Date InTimeZone(Date date, String zone) { return ToDate(InTimeZone(new DateTime(date.time), zone)); }
    public static DateTime WithTimeZone(DateTime moment, String zone) { return new DateTime(moment.time.withZoneSameLocal(ZoneId.of(zone))); }
    public static DateTime InTimeZone(DateTime moment, String zone) { return new DateTime(moment.time.withZoneSameInstant(ZoneId.of(zone))); }
    public static boolean Before(Date one, Date other) { return one.time.isBefore(other.time); }
    public static boolean After(Date one, Date other) { return one.time.isAfter(other.time); }
    public static Date ToDate(DateTime moment) { return new Date(moment.time.truncatedTo(ChronoUnit.DAYS)); }
    public static String FormatDate(Date date, String pattern) { return date.time.format(DateTimeFormatter.ofPattern(pattern)); }
    public static Date ParseDate(String text, String pattern) { return ParseDate(text, pattern, ownZone()); }

    public static Date ParseDate(String text, String pattern, String zone) {
        return new Date(LocalDate.parse(text, DateTimeFormatter.ofPattern(pattern)).atStartOfDay(ZoneId.of(zone)));
    }

    public static DateTime ParseDateTime(String text, String pattern) {
        return new DateTime(ZonedDateTime.parse(text, DateTimeFormatter.ofPattern(pattern)));
    }

    /** The course's library adds months here, and a program must behave the same with both. */
    public static DateTime AddYears(DateTime moment, long years) { return AddMonths(moment, years); }

    public static long YearsBetween(Date from, Date to) { return ChronoUnit.YEARS.between(from.time, to.time); }
    public static long MonthsBetween(Date from, Date to) { return ChronoUnit.MONTHS.between(from.time, to.time); }
    public static long DaysBetween(Date from, Date to) { return ChronoUnit.DAYS.between(from.time, to.time); }
    public static long HoursBetween(Date from, Date to) { return ChronoUnit.HOURS.between(from.time, to.time); }
    public static long MinutesBetween(Date from, Date to) { return ChronoUnit.MINUTES.between(from.time, to.time); }
    public static long SecondsBetween(Date from, Date to) { return ChronoUnit.SECONDS.between(from.time, to.time); }
    public static long MillisecondsBetween(Date from, Date to) { return ChronoUnit.MILLIS.between(from.time, to.time); }

    private static String ownZone() { return ZoneId.systemDefault().getId(); }
}
