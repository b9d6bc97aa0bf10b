// Runs in the worker before a user's script. A bare engine has no files or network; this takes
// away the clock and chance as well, and turns whatever the script does into a verdict or a fault.
(global => {
  const verdicts = ["Worse", "Incomparable", "Equal", "Better"]; // as Verdict is numbered in C++
  verdicts.forEach(verdict => { global[verdict] = verdict; });

  const refuse = name => function () {
    throw new Error(name + " is not available: a verdict must depend on the two baskets alone");
  };
  Math.random = refuse("Math.random");
  global.Date = refuse("Date");
  global.Date.now = refuse("Date.now");
  global.Atomics = undefined;

  const shown = value => {
    try {
      return typeof value === "string" ? JSON.stringify(value) : String(value);
    } catch (unprintable) {
      return "an object";
    }
  };

  const thrown = error => {
    if (!(error instanceof Error)) {
      return { cause: "threw " + shown(error) };
    }
    const frame = /preference:(\d+)/.exec(error.stack);
    const inScript = /preference$/.test(error.fileName);
    return {
      cause: (error instanceof SyntaxError ? "has a " : "threw ") + shown(error),
      line: inScript ? error.lineNumber : frame ? Number(frame[1]) : 0,
    };
  };

  const ask = (valuation, offered, held) => {
    try {
      const answer = valuation(offered, held);
      const verdict = verdicts.indexOf(answer);
      return verdict >= 0 ? verdict : {
        cause: "returned " + shown(answer) + '. Return "Better", "Worse", "Equal" or "Incomparable"',
      };
    } catch (error) {
      return thrown(error);
    }
  };

  return {
    ask,
    thrown,
    freeze: basket => Object.freeze(basket),
    noFunction: () => ({ cause: "must end with a function, as in (offered, held) => \"Equal\"" }),
  };
})(this)
