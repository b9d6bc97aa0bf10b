package comp1110.testing;

import playbench.course.OwnTests;

/** Runs the test function of a compiled class: Main, or the one whose file is named. */
public class Test {
    public static void main(String[] arguments) {
        String name = arguments.length == 0 ? "Main" : arguments[0].replaceFirst("\\.java$", "");
        try {
            System.out.println(OwnTests.run(Class.forName(name)));
        } catch (ReflectiveOperationException problem) {
            System.out.println("The tests of " + name + " could not be run: " + problem);
        }
    }
}
