// The higher count, whatever the fruit.
(offered, held) => {
  if (offered.count > held.count) return "Better";
  if (offered.count < held.count) return "Worse";
  return "Equal";
}
