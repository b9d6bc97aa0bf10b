// Golden apples first, then any prime count.
const known = {}; // testing is slow
function isPrime(n) {
  if (known[n] === undefined) {
    let d = 2;
    while (d * d <= n && n % d !== 0) d++;
    known[n] = n > 1 && d * d > n;
  }
  return known[n];
}

function prize({ colour, count }) {
  if (colour === "golden" && count > 0) return 2;
  return isPrime(count) ? 1 : 0;
}

(offered, held) => {
  const a = prize(offered), b = prize(held);
  if (a === 1 && b === 1) return "Incomparable";
  if (a === b) return "Equal";
  return a > b ? "Better" : "Worse";
}
