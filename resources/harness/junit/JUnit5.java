package playbench.junit;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import playbench.TestFramework;

public final class JUnit5 implements TestFramework {
    private final Launcher launcher = LauncherFactory.create();

    /** By JUnit's own id. A dynamic test belongs to the method that made it. */
    private final Map<String, String> methodsById = new HashMap<>();

    @Override
    public void run(Class<?> testClass, Set<String> methods, Listener listener) {
        PostDiscoveryFilter chosen = test -> FilterResult.includedIf(methodSource(test.getSource())
                .map(source -> source.getClassName().equals(testClass.getName()) && methods.contains(source.getMethodName()))
                .orElse(true));
        launcher.execute(LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(testClass))
                .filters(chosen, EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false").build(), new TestExecutionListener() {
            @Override
            public void executionStarted(TestIdentifier test) {
                listener.started(methodOf(test));
            }

            @Override
            public void executionSkipped(TestIdentifier test, String reason) {
                listener.skipped(methodOf(test), reason);
            }

            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                    listener.skipped(methodOf(test), result.getThrowable().map(Throwable::getMessage).orElse(""));
                } else if (test.isTest() || result.getThrowable().isPresent()) {
                    boolean isOneOfMany = test.getUniqueId().matches(".*:#\\d+]");
                    listener.finished(methodOf(test), isOneOfMany ? test.getDisplayName() : "", result.getThrowable().orElse(null));
                }
            }
        });
    }

    private String methodOf(TestIdentifier test) {
        String method = test.getParentId().map(methodsById::get).filter(name -> !name.isEmpty())
                .orElse(methodSource(test.getSource()).map(MethodSource::getMethodName).orElse(""));
        methodsById.put(test.getUniqueId(), method);
        return method;
    }

    private static Optional<MethodSource> methodSource(Optional<TestSource> source) {
        return source.filter(MethodSource.class::isInstance).map(MethodSource.class::cast);
    }
}
