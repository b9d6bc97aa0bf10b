package playbench.junit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import playbench.TestFramework;

/** Runs JUnit 6 too, whose launcher is the same. */
public final class JUnit5 implements TestFramework {
    private final Launcher launcher = LauncherFactory.create();

    /** By JUnit's own id. A dynamic test has the scope of the method that made it. */
    private final Map<String, String> scopes = new HashMap<>();

    @Override
    public void run(List<Class<?>> classes, Set<String> tests, Listener listener) {
        PostDiscoveryFilter chosen = test -> {
            String scope = scopeOf(test.getSource());
            return FilterResult.includedIf(tests.contains(scope) || !scope.contains("#"));
        };
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .filters(chosen, EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        classes.forEach(testClass -> request.selectors(DiscoverySelectors.selectClass(testClass)));
        launcher.execute(request.build(), new TestExecutionListener() {
            @Override
            public void executionStarted(TestIdentifier test) {
                listener.started(scopeOf(test));
            }

            @Override
            public void executionSkipped(TestIdentifier test, String reason) {
                listener.skipped(scopeOf(test), reason);
            }

            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                    listener.skipped(scopeOf(test), result.getThrowable().map(Throwable::getMessage).orElse(""));
                } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    boolean isOneOfMany = test.getUniqueId().matches(".*:#\\d+]");
                    listener.failed(scopeOf(test), isOneOfMany ? test.getDisplayName() : "", result.getThrowable().orElseGet(AssertionError::new));
                } else if (test.isTest()) {
                    listener.passed(scopeOf(test));
                }
            }
        });
    }

    private String scopeOf(TestIdentifier test) {
        String scope = test.getParentId().map(scopes::get).filter(parent -> parent.contains("#")).orElse(scopeOf(test.getSource()));
        scopes.put(test.getUniqueId(), scope);
        return scope;
    }

    private static String scopeOf(Optional<TestSource> found) {
        TestSource source = found.orElse(null);
        if (source instanceof MethodSource) {
            return ((MethodSource) source).getClassName() + "#" + ((MethodSource) source).getMethodName();
        }
        return source instanceof ClassSource ? ((ClassSource) source).getClassName() : "";
    }
}
