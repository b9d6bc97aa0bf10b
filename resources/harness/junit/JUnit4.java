package playbench.junit;

import java.util.List;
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
    public void run(List<Class<?>> classes, Set<String> tests, Listener listener) {
        for (Class<?> testClass : classes) {
            runClass(testClass, tests, listener);
        }
    }

    private static void runClass(Class<?> testClass, Set<String> tests, Listener listener) {
        JUnitCore junit = new JUnitCore();
        junit.addListener(new RunListener() {
            /** JUnit calls testFinished after a failure or a skip too. */
            private boolean isPassing;

            @Override
            public void testStarted(Description test) {
                isPassing = true;
                listener.started(scopeOf(testClass, test));
            }

            @Override
            public void testFailure(Failure failure) {
                isPassing = false;
                String parameters = String.valueOf(failure.getDescription().getMethodName()).replaceFirst("[^\\[]*", "");
                listener.failed(scopeOf(testClass, failure.getDescription()), parameters, failure.getException());
            }

            @Override
            public void testAssumptionFailure(Failure failure) {
                isPassing = false;
                listener.skipped(scopeOf(testClass, failure.getDescription()), failure.getMessage());
            }

            @Override
            public void testFinished(Description test) {
                if (isPassing) {
                    listener.passed(scopeOf(testClass, test));
                }
            }
        });
        junit.run(Request.aClass(testClass).filterWith(new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                String scope = scopeOf(testClass, test);
                return tests.contains(scope) || scope.equals(testClass.getName());
            }

            @Override
            public String describe() {
                return "the tests that are left";
            }
        }));
    }

    /** JUnit puts a case's parameters after the method's name, and gives a broken class a made-up method. */
    private static String scopeOf(Class<?> testClass, Description test) {
        String method = test.getMethodName();
        return method == null || method.equals("initializationError") ? testClass.getName()
                : testClass.getName() + "#" + method.split("[\\[(]", 2)[0];
    }
}
