package playbench.junit;

import java.util.Set;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import playbench.TestFramework;

public final class JUnit4 implements TestFramework {
    @Override
    public void run(Class<?> testClass, Set<String> methods, Listener listener) {
        JUnitCore junit = new JUnitCore();
        junit.addListener(new RunListener() {
            @Override
            public void testStarted(Description test) {
                listener.started(methodOf(test));
            }

            @Override
            public void testFailure(Failure failure) {
                String parameters = String.valueOf(failure.getDescription().getMethodName()).replaceFirst("[^\\[]*", "");
                listener.finished(methodOf(failure.getDescription()), parameters, failure.getException());
            }

            @Override
            public void testAssumptionFailure(Failure failure) {
                listener.skipped(methodOf(failure.getDescription()), failure.getMessage());
            }

            /** It follows a failure too, and the first word on a test stands. */
            @Override
            public void testFinished(Description test) {
                listener.finished(methodOf(test), "", null);
            }
        });
        junit.run(Request.aClass(testClass).filterWith(new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return !test.isTest() || methods.contains(methodOf(test));
            }

            @Override
            public String describe() {
                return "the tests that are left";
            }
        }));
    }

    /** Without the parameters that follow it. */
    private static String methodOf(Description test) {
        String name = test.getMethodName();
        return name == null ? "" : name.split("[\\[(]", 2)[0];
    }
}
