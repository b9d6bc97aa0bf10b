package playbench;

/** The driver that runs a student's own test function. The kit counts its results, and needs Java 17. */
final class OwnTestRun {
    private final Build build;

    OwnTestRun(Build build) {
        this.build = build;
    }

    /** Null when there is no such function. */
    Object run(String className) throws ReflectiveOperationException {
        Class<?> type = build.sharedLoader().loadClass(className);
        if (new WorkUnderTest(build.sharedLoader(), className, "test").find("test") == null) {
            return null;
        }
        Object results = Class.forName("playbench.course.OwnTests").getMethod("run", Class.class).invoke(null, type);
        return Json.object("tests", results.getClass().getMethod("tests").invoke(results), "failed", results.getClass().getMethod("failed").invoke(results));
    }
}
