// More apples; failing that, more oranges.
const countOf = (fruit, basket) =>
  basket.fruit === fruit ? basket.count : 0;

(offered, held) => {
  for (const fruit of ["apples", "oranges"]) {
    const gain =
      countOf(fruit, offered) - countOf(fruit, held);
    if (gain > 0) return "Better";
    if (gain < 0) return "Worse";
  }
  return "Equal";
}
