// More of the same fruit. Apples and oranges
// cannot be compared.
(offered, held) => {
  if (offered.fruit !== held.fruit) {
    return "Incomparable";
  }
  if (offered.count > held.count) return "Better";
  if (offered.count < held.count) return "Worse";
  return "Equal";
}
